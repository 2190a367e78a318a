//! The planner's day, one stop after another. Each move depends only on what the player can see.

use super::{habit::Habit, mascots, scribe, steward, style::Style};
use crate::{
    games::{
        campaign::game::{Campaign, Command, Council, Link, Order, Reason, Trigger},
        colony,
        hero::{self, bot::Curfew},
        mail, minigames,
    },
    kit::game::{Advice, Minigame, Scope, Tab},
    rules::{Keyword, Name, content::Treat},
};

/// From this day the hero is wanted at the gates.
const LAST_STRETCH: u8 = 9;

/// One part of the planner's day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Draft,
    Tab(Tab),
    Favour,
    Services,
    Purchases,
    Dare,
}

impl Stop {
    /// What fills the purse comes before what spends it, and a favour is chosen once the gates show their need.
    pub const DAY: [Self; 9] = [
        Self::Draft,
        Self::Tab(Tab::Mail),
        Self::Tab(Tab::Colony),
        Self::Tab(Tab::Hero),
        Self::Purchases,
        Self::Tab(Tab::Arena),
        Self::Favour,
        Self::Services,
        Self::Dare,
    ];
}

/// The planner's next move. A tab with nothing left to do hands over to the rest of the day.
pub fn advise(campaign: &Campaign, scope: Scope) -> Advice {
    let mut stops = scope.tab().map(Stop::Tab).into_iter().chain(Stop::DAY);
    let planned = stops.find_map(|stop| plan(campaign, stop, Style::default()));
    planned.unwrap_or_else(|| Advice::new(Command::Next, Reason::AllDone))
}

pub fn plan(campaign: &Campaign, stop: Stop, style: Style) -> Option<Advice> {
    let ordered = |(order, reason): (Order, Reason)| Advice::new(order, reason);
    let advice = match stop {
        Stop::Draft => scribe::draft(&campaign.view(), style).map(ordered),
        Stop::Purchases => scribe::purchase(&campaign.view(), style).map(ordered),
        Stop::Dare => scribe::dare(&campaign.view(), style).map(ordered),
        Stop::Favour => steward::favour(&campaign.view(), style).map(ordered),
        Stop::Services => steward::service(&campaign.view(), style).map(ordered),
        Stop::Tab(tab) if style.without == Some(tab) => None,
        Stop::Tab(Tab::Hero) => walk(campaign, style),
        Stop::Tab(Tab::Colony) => tend(campaign),
        Stop::Tab(Tab::Mail) => deliver(campaign, style),
        Stop::Tab(Tab::Arena) => minigames::bot::advise(campaign.games(), Tab::Arena),
    };
    advice.filter(|advice| !advice.command.ends_the_day())
}

/// A hard letter first.
fn deliver(campaign: &Campaign, style: Style) -> Option<Advice> {
    let hard_letter = scribe::first_letter(&campaign.view(), style);
    match hard_letter.and_then(|it| mail::bot::deliver_first(&campaign.games().mail.view(), it)) {
        Some(command) => Some(Advice::new(command, Reason::HardLetter)),
        None => minigames::bot::advise(campaign.games(), Tab::Mail),
    }
}

/// The hero's own plan, cut short on the days when the gates may need a guard.
fn walk(campaign: &Campaign, style: Style) -> Option<Advice> {
    let view = campaign.view();
    let may_guard = view.is_open(Link::Guard) && style.habit != Some(Habit::NeverGuard);
    if may_guard && style.habit == Some(Habit::Parked) && view.helpers.champion.is_some() {
        return None;
    }
    let is_wanted = view.progress.day >= LAST_STRETCH
        || view.council.guard_price() == 0
        || style.habit.is_some_and(Habit::always_guards);
    let curfew = if may_guard && is_wanted { Curfew::Dusk } else { Curfew::None };
    let (command, reason) = hero::bot::plan(&campaign.games().hero.view(), curfew);
    Some(Advice::new(command, reason))
}

/// The colony's own plan, but with the dish or toy that a law rewards, unless a life is at stake.
fn tend(campaign: &Campaign) -> Option<Advice> {
    let colony = campaign.games().colony.view();
    if colony.progress.over {
        return None;
    }
    let (command, reason) = colony::bot::Planner::QUICK.plan(&colony);
    let can_wait = !matches!(reason, colony::Reason::Rescue { .. });
    let view = campaign.view();
    if can_wait && let Some((command, reason)) = mascots::cheer(&view, &colony, &command) {
        return Some(Advice::new(command, reason));
    }
    match rewarded_serving(&command, &colony, &view.council).filter(|_| can_wait) {
        Some((command, law)) => Some(Advice::new(command, Reason::Feeds { law })),
        None => Some(Advice::new(command, reason)),
    }
}

fn rewarded_serving(
    planned: &colony::Command,
    colony: &colony::View,
    council: &Council,
) -> Option<(colony::Command, Name)> {
    let name = planned.pet()?;
    let usual = planned.treat()?;
    let rewarding = |treat: Treat| {
        let served = Trigger::find(treat.keyword())?;
        council.laws().find(|law| law.is_fed_by(served)).cloned()
    };
    if rewarding(usual).is_some() {
        return None;
    }
    let mut basket = colony.basket(usual.need()).into_iter();
    basket
        .find_map(|treat| Some((colony::Command::serve(name.clone(), treat), rewarding(treat)?.id)))
}
