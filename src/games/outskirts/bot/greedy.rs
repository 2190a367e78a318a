//! A first-time player: heads for the most gold for each step, fights what can be beaten, and goes home when laden, hurt or late.

use super::{numbered, salve, walk};
use crate::{
    games::outskirts::game::{Aim, Command, DIE, Find, Spot, Thing, View, power},
    rules::arena::Weapon,
};

/// Hit points at which it starts to worry.
const HURT: u8 = 35;
/// Kilograms of room at which the bag looks full.
const FULL: u32 = 3;
/// What anything but treasure looks to be worth, in gold.
const CURIOSITY: u32 = 3;

pub fn choose(view: &View) -> Command {
    if view.hp == 0 {
        return Command::Next;
    }
    let chosen = gear(view).or_else(|| match view.foe() {
        Some(foe) if !view.forecast(foe).won => Some(Command::Flee),
        Some(_) => (view.steps > 0).then_some(Command::Fight),
        None => rummage(view).or_else(|| walk(view, target(view)?)),
    });
    chosen.unwrap_or(Command::Next)
}

fn gear(view: &View) -> Option<Command> {
    let might = |weapon: &Weapon| {
        let power = power(weapon, view.hp);
        power.strength + power.protection
    };
    let better = numbered(&view.bag).find(|(_, find)| match &find.thing {
        Thing::Weapon(spare) => might(spare) > might(&view.weapon),
        Thing::Rune(rune) => {
            view.terms.worth.is_none() && view.weapon.clone().improve(*rune).is_ok()
        }
        _ => false,
    });
    better
        .map(|(number, _)| Command::Use(number))
        .or_else(|| salve(view).filter(|_| view.hp <= HURT))
}

/// Digs while the odds are better than even, takes treasure, and lets a spare weapon go to make room for it.
fn rummage(view: &View) -> Option<Command> {
    let next = view.here()?.cache.as_ref().and_then(|cache| cache.odds().next());
    if next.is_some_and(|layer| layer.risk * 2 < DIE)
        && view.steps >= view.terms.dig_steps.into()
        && view.hp > view.terms.cave_in
    {
        return Some(Command::Dig);
    }
    let (number, find) =
        numbered(view.ground()).filter(|(_, it)| it.gold() > 0).max_by_key(|(_, it)| it.gold())?;
    if u32::from(find.weight) <= view.room() {
        return Some(Command::Pick(number));
    }
    let spare = numbered(&view.bag).find(|(_, it)| matches!(it.thing, Thing::Weapon(_)));
    spare.map(|(number, _)| Command::Leave(number))
}

fn target(view: &View) -> Option<&Spot> {
    let gate = view.spots.iter().find(|spot| spot.aim == Aim::Gate);
    let laden = view.room() <= FULL && view.carried() > 0;
    if view.hp <= HURT || laden && gate.is_some() {
        return gate;
    }
    let in_time = view.spots.iter().filter(|spot| spot.steps + spot.back + 2 <= view.steps_left());
    let rated = in_time.map(|spot| (lure(view, spot) * 1000 / (u32::from(spot.steps) + 1), spot));
    rated.filter(|(rate, _)| *rate > 0).max_by_key(|(rate, _)| *rate).map(|(_, spot)| spot).or(gate)
}

fn lure(view: &View, spot: &Spot) -> u32 {
    let Some(site) = view.site(spot.at).filter(|_| spot.aim == Aim::Site) else {
        return u32::from(spot.aim != Aim::Gate);
    };
    if let Some(forecast) = site.foe.as_ref().map(|foe| view.forecast(foe))
        && (!forecast.won || spot.steps + forecast.steps > view.steps)
    {
        return 0;
    }
    let worth = |find: &Find| match &find.thing {
        _ if u32::from(find.weight) > view.room() => 0,
        Thing::Treasure { .. } => find.gold(),
        Thing::Weapon(spare) if spare.runes().is_empty() => 0,
        _ => CURIOSITY,
    };
    let promising = site.cache.iter().flat_map(|cache| cache.odds().next()).any(|it| it.risk < DIE);
    site.finds.iter().map(worth).sum::<u32>() + if promising { CURIOSITY } else { 0 }
}
