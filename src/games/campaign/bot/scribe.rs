//! The planner's orders about the scroll: what to write and where, what to buy for it, and whether to dare.

use super::{habit::Habit, outlook::Outlook, style::Style};
use crate::{
    games::{
        arena,
        campaign::game::{Charter, DRAFT, Link, Order, Reason, Scroll, View},
    },
    kit::game::{DAYS, Family},
};

/// A stamp is worth as much as multiplying one night's strength by this.
const STAMP: f64 = 1.3;
/// A rare charter takes the turn of a common one, so only this share of what it adds is the prize's.
const EDGE_OF_A_RARE: f64 = 0.5;

/// One way to write a charter. Places count from 0.
#[derive(Clone, Copy)]
struct Writing {
    given_up: Option<usize>,
    place: usize,
    worth: f64,
}

fn without(scroll: &Scroll, place: Option<usize>) -> Scroll {
    let mut left = scroll.clone();
    if let Some(place) = place {
        left.charters.remove(place);
    }
    left
}

fn best<T>(all: impl Iterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    all.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

struct Scribe<'a> {
    outlook: Outlook<'a>,
    scroll: &'a Scroll,
    habit: Option<Habit>,
}

impl<'a> Scribe<'a> {
    fn new(view: &'a View, style: Style) -> Self {
        Self { outlook: Outlook::of(view), scroll: &view.council.scroll, habit: style.habit }
    }

    fn worth(&self, scroll: &Scroll) -> f64 {
        if self.habit != Some(Habit::NoSynergy) {
            return self.outlook.worth(scroll);
        }
        let of = |charters| self.outlook.worth(&Scroll { charters, kin: usize::MAX, ..*scroll });
        let blank = of(vec![]);
        scroll.charters.iter().map(|charter| of(vec![charter.clone()]) - blank).sum()
    }

    /// The best place for a charter, once another is given up.
    fn placed(&self, charter: &Charter, given_up: Option<usize>) -> Option<Writing> {
        let left = without(self.scroll, given_up);
        let mut charter = charter.clone();
        let leaves = given_up.map_or(0, |place| self.scroll.charters[place].leaves);
        (0..leaves).for_each(|_| charter.gild());
        let last = left.charters.len();
        let first = if self.habit == Some(Habit::NoOrder) { last } else { 0 };
        let written = |place| {
            let mut scroll = left.clone();
            scroll.write(charter.clone(), place);
            (place, self.outlook.worth(&scroll), scroll)
        };
        let (place, _, scroll) = best((first..=last).map(written), |(_, worth, _)| *worth)?;
        Some(Writing { given_up, place, worth: self.worth(&scroll) })
    }

    fn writing(&self, charter: &Charter) -> Option<Writing> {
        if let Some(place) = self.scroll.place_of(&charter.law.id) {
            let worth = self.worth_gilded(place)?;
            return Some(Writing { given_up: None, place, worth });
        }
        if !self.scroll.is_full() {
            return self.placed(charter, None);
        }
        let ways = (0..self.scroll.places).filter_map(|place| self.placed(charter, Some(place)));
        best(ways, |way| way.worth)
    }

    /// None where the charter takes no more gold.
    fn worth_gilded(&self, place: usize) -> Option<f64> {
        self.scroll.charters[place].takes_gold().then(|| {
            let mut scroll = self.scroll.clone();
            scroll.charters[place].gild();
            self.worth(&scroll)
        })
    }

    /// With the worth that it would leave.
    fn best_gilding(&self) -> Option<(Order, f64)> {
        let gilded = |place| Some((Order::Gild(place + 1), self.worth_gilded(place)?));
        best((0..self.scroll.charters.len()).filter_map(gilded), |(_, worth)| *worth)
    }

    /// What the rare charter at stake would add, and what a gold leaf would.
    fn prizes(&self, view: &View) -> (f64, f64) {
        let now = self.worth(self.scroll);
        let writing = view.council.stake.as_ref().and_then(|rare| self.writing(rare));
        let of_the_rare = writing.map_or(0.0, |way| way.worth - now).max(0.0);
        (EDGE_OF_A_RARE * of_the_rare, self.best_gilding().map_or(0.0, |(_, worth)| worth - now))
    }

    /// The place of the charter that would be missed least, and by how much.
    fn weakest(&self) -> Option<(usize, f64)> {
        let now = self.worth(self.scroll);
        let missed = |place| (place, now - self.worth(&without(self.scroll, Some(place))));
        best((0..self.scroll.charters.len()).map(missed), |(_, missed)| -missed)
    }

    /// What the best of a draft should add, from all the charters that it might hold.
    fn hope_of_a_draft(&self, view: &View) -> f64 {
        let day = view.progress.day;
        let now = self.worth(self.scroll);
        let given_up = self.weakest().filter(|_| self.scroll.is_full()).map(|(place, _)| place);
        let could_come =
            |it: &&Charter| !it.rare && it.is_in_season(day) && !self.scroll.holds(&it.law.id);
        let all = Charter::all_in(&view.content);
        let tried = all.iter().filter(could_come).filter_map(|it| self.placed(it, given_up));
        let mut gains: Vec<_> = tried.map(|way| (way.worth - now).max(0.0)).collect();
        gains.sort_by(f64::total_cmp);
        let none_above = |rank: usize| (rank as f64 / gains.len() as f64).powi(DRAFT as i32);
        (0..).zip(&gains).map(|(rank, gain)| gain * (none_above(rank + 1) - none_above(rank))).sum()
    }
}

pub fn draft(view: &View, style: Style) -> Option<(Order, Reason)> {
    let council = &view.council;
    if council.today.offer.is_empty() || style.habit == Some(Habit::NoCharter) {
        return None;
    }
    let scribe = Scribe::new(view, style);
    let ways = (1..).zip(&council.today.offer).filter_map(|(n, it)| Some((n, scribe.writing(it)?)));
    let (number, Writing { given_up, place, worth }) = best(ways, |(_, way)| way.worth)?;
    if worth < scribe.worth(&council.scroll) + scribe.outlook.coins(council.tuning.prices.pass) {
        return Some((Order::Pass, Reason::NothingBetter));
    }
    if view.reprint(number - 1).is_none()
        && view.after(&Order::Widen).is_ok()
        && is_worth_widening(view, &scribe)
    {
        return Some((Order::Widen, Reason::StrongestScroll));
    }
    let order = match given_up {
        Some(other) if other != place => Order::Sell(other + 1),
        _ => Order::Charter { number, place: Some(place + 1) },
    };
    Some((order, Reason::StrongestScroll))
}

fn is_worth_widening(view: &View, scribe: &Scribe) -> bool {
    let price = scribe.outlook.coins(view.council.tuning.prices.place);
    scribe.scroll.is_full() && scribe.weakest().is_some_and(|(_, missed)| missed > price)
}

/// Once the day's coins are in: a gilding, a better order of the charters, or another draft.
pub fn purchase(view: &View, style: Style) -> Option<(Order, Reason)> {
    let council = &view.council;
    if style.habit == Some(Habit::NoCharter) {
        return None;
    }
    let scribe = Scribe::new(view, style);
    if council.can_gild() {
        return Some((scribe.best_gilding()?.0, Reason::StrongestScroll));
    }
    let can_pay = view.is_open(Link::Purchases) && council.draft_price() <= view.town.purse();
    let buys = || scribe.hope_of_a_draft(view) > scribe.outlook.coins(council.draft_price());
    let order = better_order(view, &scribe, style)
        .or_else(|| (can_pay && buys()).then_some(Order::Redraft));
    Some((order?, Reason::StrongestScroll))
}

fn better_order(
    view: &View,
    Scribe { outlook, scroll, .. }: &Scribe,
    style: Style,
) -> Option<Order> {
    // Against censors, the steward moves charters by the exact forecasts.
    let is_held_back = !style.allows(&Order::Move { from: 1, to: 2 });
    if view.council.stamps == 0 || is_held_back || view.is_open(Link::Censors) {
        return None;
    }
    let places = || 0..scroll.charters.len();
    let moves = places().flat_map(|from| places().map(move |to| (from, to)));
    let tried = moves.map(|(from, to)| {
        let mut moved = Scroll::clone(scroll);
        moved.shift(from, to);
        (Order::Move { from: from + 1, to: to + 1 }, outlook.worth(&moved))
    });
    let (order, worth) = best(tried, |(_, worth)| *worth)?;
    (worth > outlook.worth(scroll) + STAMP.ln()).then_some(order)
}

/// The hard letter whose prize would add most.
pub fn first_letter(view: &View, style: Style) -> Option<Family> {
    let hard = view.council.today.hard_letters?;
    let (of_the_rare, of_the_leaf) = Scribe::new(view, style).prizes(view);
    Some(if of_the_leaf > of_the_rare { hard.leaf } else { hard.rare })
}

/// It dares when the gates can be made to hold, and the prize is worth the tougher nights.
pub fn dare(view: &View, style: Style) -> Option<(Order, Reason)> {
    let council = &view.council;
    let is_allowed = !view.town.is_dared() && style.allows(&Order::Dare);
    let dared = view.after(&Order::Dare).ok().filter(|_| is_allowed)?;
    let pays = || {
        let scribe = Scribe::new(view, style);
        let (of_the_rare, of_the_leaf) = scribe.prizes(view);
        of_the_rare + of_the_leaf > scribe.outlook.factor(council.dare_rise().to_f64())
    };
    let holds = || {
        let ready = arena::bot::made_ready(dared);
        ready.cost().is_nothing() && ready.fells_leader() >= view.town.fells_leader()
    };
    let is_wise = || view.town.loss().is_zero() && (view.progress.day == DAYS || pays()) && holds();
    (style.habit == Some(Habit::AlwaysDare) || is_wise()).then_some((Order::Dare, Reason::CanHold))
}
