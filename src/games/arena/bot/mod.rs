//! The Arena's players: a greedy one, and the planner that gives the hints.

mod worth;

use super::game::{ArenaGame, BattleResult, Command, Company, Gate, Reason, Town, View};
use crate::{
    kit::{bot::Strategy, game::DAYS},
    rules::{Amount, Name, arena::Formation},
};

/// A smaller gain is not worth an order. It also keeps the planner from going round in circles.
const LEAST_GAIN: f64 = 0.02;

/// The planner buys a fresh market if that leaves it this much, which is the price of a good unit.
const SPARE_COINS: Amount = Amount::whole(45);
/// On the last day coins have no other use, and a small horde is worth looking for.
const LAST_COINS: Amount = Amount::whole(15);

/// What a planner may hire, to measure what mixing is worth.
#[derive(Clone, Debug, PartialEq)]
pub enum Restriction {
    Race(Name),
    Formation(Formation),
}

impl Restriction {
    fn allows(&self, company: &Company) -> bool {
        match self {
            Self::Race(race) => company.race == *race,
            Self::Formation(formation) => {
                company.troop.formation == *formation || company.is_general()
            }
        }
    }
}

impl Strategy for ArenaGame {
    type Reason = Reason;

    /// Brings tonight's forecast down, then spends what is left on the strongest unit for sale.
    fn greedy(View { town }: &View) -> Command {
        let cost = |trial: &Trial| (trial.after.loss(), town.purse() - trial.after.purse());
        let best = trials(town, |_| true).into_iter().min_by_key(cost);
        let saving = best.filter(|trial| trial.after.loss() < town.loss());
        saving.map(|trial| trial.order).or_else(|| splurge(town)).unwrap_or(Command::Next)
    }

    fn plan(view: &View) -> (Command, Reason) {
        plan_among(&view.town, |_| true)
    }
}

/// The planner's next move, when it may only hire some of what is on sale. It keeps its kit.
pub fn plan_within(view: &View, restriction: &Restriction) -> (Command, Reason) {
    plan_among(&view.town, |company| restriction.allows(company))
}

/// The planner's valuation of the wall, the army and the purse, in points of wall.
pub fn worth(view: &View) -> f64 {
    worth::worth(&view.town)
}

/// The town once the planner has given every order that it can without a fresh market.
pub fn made_ready(mut town: Town) -> Town {
    while let (order, _) = plan_among(&town, |_| true)
        && !matches!(order, Command::Next | Command::Restock)
        && let Ok(after) = town.after(&order)
    {
        town = after;
    }
    town
}

/// An order, and the town as it would leave it.
struct Trial {
    order: Command,
    /// The purchase that the order makes room for, which `after` includes.
    then: Option<(usize, Gate)>,
    after: Town,
}

/// Every order that could do some good by itself, then every way to move a unit out and hire in its place.
fn trials(town: &Town, allowed: impl Fn(&Company) -> bool) -> Vec<Trial> {
    // Each trial copies the town, which is cheaper with nothing to undo.
    let mut town = town.clone();
    town.settle();
    let allowed_offers = town.offers().filter(|(_, offer)| offer.company().is_some_and(&allowed));
    let hires: Vec<_> = allowed_offers.map(|(number, _)| number).collect();
    let spare = Gate::EACH.into_iter().find(|gate| town.has_room(*gate));
    let is_useful = |order: &Command| match order {
        Command::Buy { offer, .. } | Command::Join { offer, .. } => hires.contains(offer),
        Command::Replace { offer, .. } => {
            let needs_the_sale = town.offer(*offer).is_ok_and(|it| town.needs_a_sale(it));
            hires.contains(offer) && (spare.is_none() || needs_the_sale)
        }
        Command::Bind { .. } | Command::Move { .. } | Command::Swap { .. } => true,
        Command::Rest { .. } | Command::Dismiss { .. } | Command::Mend => true,
        Command::Aim | Command::Restock | Command::Undo | Command::Next => false,
    };
    let mut trials = vec![];
    for order in town.moves().into_iter().filter(is_useful) {
        if let Ok(after) = town.after(&order) {
            trials.push(Trial { order, then: None, after });
        }
    }
    if let Some(spare) = spare {
        trials.extend(trials_making_room(&town, spare, &hires));
    }
    trials
}

/// Each way to move a unit from a full gate to the spare one, and hire in its place.
fn trials_making_room(town: &Town, spare: Gate, hires: &[usize]) -> Vec<Trial> {
    let mut trials = vec![];
    for unit in town.units().iter().filter(|unit| !town.has_room(unit.gate)) {
        let order = Command::Move { unit: unit.tag, gate: spare };
        let Ok(cleared) = town.after(&order) else { continue };
        for &offer in hires {
            if let Ok(after) = cleared.after(&Command::Buy { offer, gate: unit.gate }) {
                trials.push(Trial { order, then: Some((offer, unit.gate)), after });
            }
        }
    }
    trials
}

fn for_hire(town: &Town) -> impl Iterator<Item = (usize, &Company)> {
    town.affordable().filter_map(|(number, offer)| Some((number, offer.company()?)))
}

/// Hires the strongest company on sale for the gate that is most threatened tomorrow.
fn splurge(town: &Town) -> Option<Command> {
    let strength = |company: &Company| company.troop.power().strength;
    let (offer, company) = for_hire(town).max_by_key(|(_, company)| strength(company))?;
    let threat = |gate: &Gate| town.tomorrow(*gate).map(|raid| raid.damage * raid.troop.heads());
    let gate = Gate::EACH.into_iter().filter(|gate| town.has_room(*gate)).max_by_key(threat)?;
    let fights = strength(company) > company.troop.power().protection && !company.is_general();
    (fights && town.day() < DAYS).then_some(Command::Buy { offer, gate })
}

/// The order of the trial that adds most worth, or the end of the day if none adds any.
fn plan_among(town: &Town, allowed: impl Fn(&Company) -> bool) -> (Command, Reason) {
    let mut most = worth::worth(town);
    let mut best = None;
    for trial in trials(town, allowed) {
        if let Some(worth) = worth::worth_above(&trial.after, most + LEAST_GAIN) {
            most = worth;
            best = Some(trial);
        }
    }
    match best {
        Some(trial) => (trial.order, explain(town, &trial)),
        None => wind_up(town),
    }
}

/// What is left to do once no unit can be hired or placed better.
fn wind_up(town: &Town) -> (Command, Reason) {
    let loss = town.loss();
    if worth::should_aim(town) != town.is_aimed()
        && let Ok(after) = town.after(&Command::Aim)
    {
        return (Command::Aim, explain(town, &Trial { order: Command::Aim, then: None, after }));
    }
    let is_last_day = town.day() == DAYS;
    let wanted = if is_last_day { LAST_COINS } else { SPARE_COINS };
    let can_spare = town.restock_price().is_some_and(|price| town.purse() >= price + wanted);
    let is_won = is_last_day && loss.is_zero() && town.fells_leader();
    if can_spare && !is_won {
        (Command::Restock, Reason::SpareCoins)
    } else if let Some(sale) = (is_last_day && !is_won).then(|| idle_unit(town)).flatten() {
        (sale.order, explain(town, &sale))
    } else if town.cost().is_nothing() {
        (Command::Next, Reason::Ready)
    } else if loss.is_zero() {
        (Command::Next, Reason::Endures { cost: town.cost() })
    } else {
        (Command::Next, Reason::CutsLosses { loss })
    }
}

/// The sale of a unit that makes no difference, if it brings a coin.
fn idle_unit(town: &Town) -> Option<Trial> {
    let worth = worth::worth(town);
    town.units().iter().find_map(|unit| {
        let order = Command::Dismiss { unit: unit.tag };
        let after = town.after(&order).ok()?;
        let is_idle = after.purse() > town.purse() && worth::worth(&after) >= worth;
        is_idle.then_some(Trial { order, then: None, after })
    })
}

fn explain(town: &Town, Trial { order, then, after }: &Trial) -> Reason {
    if let Some((offer, gate)) = *then {
        return Reason::MakesRoom { offer, gate };
    }
    if *order == Command::Mend {
        return Reason::Mends;
    }
    if let Some((gate, leader)) = town.leader()
        && !town.fells_leader()
        && after.aftermath_if(gate, worth::should_aim(after)).outcome.felled
    {
        return Reason::Fells { rank: leader.rank };
    }
    let total = |town: &Town, part: fn(BattleResult) -> Amount| -> Amount {
        Gate::EACH.into_iter().map(|gate| part(town.forecast(gate))).sum()
    };
    let wounds = |town| total(town, |outcome| outcome.wounds);
    let stolen = |town| total(town, |outcome| outcome.stolen);
    if after.loss() < town.loss() {
        return Reason::SavesWall { wall: town.loss() - after.loss() };
    }
    if let Command::Rest { unit } = *order
        && let Ok(unit) = after.unit(unit)
        && unit.resting
    {
        return Reason::Recovers { vitality: after.recovery(unit) };
    }
    if let Command::Dismiss { .. } = order
        && after.purse() > town.purse()
    {
        return Reason::Sells { coins: after.purse() - town.purse() };
    }
    if stolen(after) < stolen(town) {
        return Reason::SavesCoins { coins: stolen(town) - stolen(after) };
    }
    if wounds(after) < wounds(town) {
        return Reason::SparesWounds;
    }
    if let Command::Buy { gate, .. } | Command::Move { gate, .. } = *order
        && town.tomorrow(gate).is_some()
    {
        return Reason::Tomorrow { gate };
    }
    Reason::LaterNights
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::arena::game::Event,
        kit::{
            bot::Bot,
            game::{Deal, Level, Minigame},
        },
        rules::{Dice, Seed, Timestamp},
    };

    #[test]
    fn the_planner_outlasts_the_other_bots() {
        let score = |bot: Bot, seed| {
            let mut game = ArenaGame::deal(&Deal::plain(seed, Level::Normal));
            bot.play_out(&mut game, &mut Dice::new(Seed(seed), "test")).unwrap();
            game.progress().score
        };
        let total = |bot| (1..=4).map(|seed| score(bot, seed)).sum::<Amount>();
        assert!([Bot::Idle, Bot::Random, Bot::Greedy, Bot::Planner].map(total).is_sorted());
    }

    #[test]
    fn a_restricted_planner_hires_nothing_else() {
        let orc = Name::literal("orc");
        let mut game = ArenaGame::deal(&Deal::plain(3, Level::Normal));
        while !game.progress().over {
            let (command, _) = plan_within(&game.view(), &Restriction::Race(orc.clone()));
            for event in game.apply(&command, Timestamp::default()).unwrap() {
                assert!(!matches!(event, Event::Bought { race, .. } if race != orc));
            }
        }
    }
}
