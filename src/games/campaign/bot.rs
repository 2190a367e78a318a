//! Players of the campaign: each tab's own, and a steward for the links between them.

use super::game::{Campaign, Command, Order, Reason, Refusal, View};
use crate::{
    games::{
        gates::{self, Town, bot::worth},
        minigames,
    },
    kit::{
        bot::Bot,
        game::{DAYS, Deal, Progress, Scope, Tab},
    },
    rules::{Amount, Dice, Timestamp},
};

/// The tabs that fill the purse come before the one that spends it.
const ROUNDS: [Tab; 4] = [Tab::Mail, Tab::Colony, Tab::Hero, Tab::Arena];
// These three are in points of wall.
const LEAST_GAIN: f64 = 0.05;
const STAMP: f64 = 2.0;
const HIT_POINT: f64 = 0.03;
/// A first-time player sends for the mason once the wall looks this bad.
const WORRYING_WALL: Amount = Amount::whole(60);

/// The planner's next move. A tab with nothing left to do hands over to the others.
pub fn advise(campaign: &Campaign, scope: Scope) -> (Command, Reason) {
    let others = ROUNDS.into_iter().filter(|tab| scope != Scope::Tab(*tab));
    let mut tabs = scope.tab().into_iter().chain(others);
    if let Some((command, reason)) = tabs.find_map(|tab| plan_on(campaign, tab)) {
        return (Command::OnTab(command), Reason::OnTab(reason));
    }
    match steward(&campaign.view(), None) {
        Some((order, reason)) => (order.into(), reason),
        None => (Command::Next, Reason::AllDone),
    }
}

fn plan_on(campaign: &Campaign, tab: Tab) -> Option<(minigames::Command, minigames::Reason)> {
    minigames::bot::plan(&campaign.games().view(tab)).filter(|(command, _)| !command.ends_the_day())
}

fn allowed(view: &View, without: Option<Tab>) -> impl Iterator<Item = (Order, Town)> {
    view.options().filter(move |(order, _)| Some(order.tab()) != without)
}

/// What an order uses up besides coins, in points of wall. `town` is as the order leaves it.
fn cost(view: &View, order: Order, town: &Town) -> f64 {
    let council = &view.council;
    match order {
        _ if view.progress.day == DAYS => 0.0,
        Order::Guard(Some(gate)) if council.guard.is_none() => {
            let hit_points = view.champion.as_ref().map_or(Amount::ZERO, |hero| hero.vitality);
            HIT_POINT * town.forecast(gate).wounds.min(hit_points).to_f64()
        }
        Order::Guard(_) => 0.0,
        // With no room for the next stamp, this one is free.
        _ if council.stamps == council.tuning.most_stamps => 0.0,
        Order::Forge { .. } | Order::Heal | Order::Mend => STAMP,
    }
}

/// The order that adds most to the town's worth, beyond what it uses up.
fn steward(view: &View, without: Option<Tab>) -> Option<(Order, Reason)> {
    let value = |town: &Town| worth(&gates::View { town: town.clone() });
    let now = value(&view.town);
    let gains = allowed(view, without)
        .map(|(order, town)| (value(&town) - now - cost(view, order, &town), order, town));
    let (_, order, town) =
        gains.filter(|(gain, ..)| *gain > LEAST_GAIN).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let saved = (town.wall() + view.town.loss()) - (view.town.wall() + town.loss());
    let reason =
        if saved.is_zero() { Reason::LaterNights } else { Reason::SavesWall { wall: saved } };
    Some((order, reason))
}

/// Whatever lowers tonight's forecast most, then any find for the forge, then the mason if the wall looks bad.
fn greedy_steward(view: &View, without: Option<Tab>) -> Option<Order> {
    let choices: Vec<_> =
        allowed(view, without).map(|(order, town)| (town.loss(), order)).collect();
    let safest = choices.iter().min_by_key(|(loss, _)| *loss);
    let best = safest.filter(|(loss, _)| *loss < view.town.loss());
    let is_wanted = |(loss, order): &&(Amount, Order)| match order {
        Order::Forge { .. } => *loss <= view.town.loss(),
        Order::Mend => view.town.wall() < WORRYING_WALL,
        Order::Guard(_) | Order::Heal => false,
    };
    best.or_else(|| choices.iter().find(is_wanted)).map(|(_, order)| *order)
}

/// Plays a whole campaign, kept out of one tab if asked. The planner makes the moves that its hints would give.
pub fn play(bot: Bot, deal: &Deal, without: Option<Tab>) -> Result<Progress, Refusal> {
    let mut player = Player {
        bot,
        without,
        campaign: Campaign::new(deal.clone(), false),
        dice: deal.dice("bot"),
    };
    while !player.campaign.progress().over {
        player.play_a_day()?;
    }
    Ok(player.campaign.progress())
}

struct Player {
    bot: Bot,
    without: Option<Tab>,
    campaign: Campaign,
    dice: Dice,
}

impl Player {
    fn play_a_day(&mut self) -> Result<(), Refusal> {
        match self.bot {
            Bot::Idle => {}
            Bot::Random => self.play_at_random()?,
            Bot::Greedy | Bot::Planner => self.make_the_rounds()?,
        }
        self.play(&Command::Next)
    }

    fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        self.campaign.apply(command, Timestamp::default()).map(drop)
    }

    /// Stops when it draws the day's end.
    fn play_at_random(&mut self) -> Result<(), Refusal> {
        loop {
            let mut moves = self.campaign.moves(Scope::Town);
            moves.retain(|command| {
                self.without.is_none_or(|tab| command.scope() != Scope::Tab(tab))
            });
            match self.dice.pick(&moves) {
                None | Some(Command::Next) => return Ok(()),
                Some(command) => self.play(command)?,
            }
        }
    }

    fn make_the_rounds(&mut self) -> Result<(), Refusal> {
        for tab in ROUNDS {
            self.finish(tab)?;
        }
        while let Some(order) = self.next_order() {
            self.play(&order.into())?;
            // An order changes the gates, and no other tab.
            self.finish(Tab::Arena)?;
        }
        Ok(())
    }

    fn finish(&mut self, tab: Tab) -> Result<(), Refusal> {
        while let Some(command) = self.next_on(tab) {
            self.play(&Command::OnTab(command))?;
        }
        Ok(())
    }

    fn next_on(&self, tab: Tab) -> Option<minigames::Command> {
        if self.without == Some(tab) {
            None
        } else if self.bot == Bot::Planner {
            plan_on(&self.campaign, tab).map(|(command, _)| command)
        } else {
            let view = self.campaign.games().view(tab);
            minigames::bot::greedy(&view).filter(|command| !command.ends_the_day())
        }
    }

    fn next_order(&self) -> Option<Order> {
        let view = self.campaign.view();
        if self.bot == Bot::Planner {
            steward(&view, self.without).map(|(order, _)| order)
        } else {
            greedy_steward(&view, self.without)
        }
    }
}
