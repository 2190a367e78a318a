//! A first-time player: heads for the most gold for each step, fights what can be beaten, and goes home when laden, hurt or late.

use super::{numbered, salve, walk};
use crate::{
    games::hero::game::{Aim, Command, DIE, Find, Site, Spot, Thing, View, power},
    rules::arena::Weapon,
};

/// Hit points at which it starts to worry.
const HURT: u8 = 35;
/// Kilograms of room at which the bag looks full.
const FULL: u32 = 3;
/// What anything but treasure looks to be worth, in gold.
const CURIOSITY: u32 = 3;
/// The steps that it keeps in hand when it judges whether it can get home in time.
const SPARE_STEPS: u16 = 2;

pub fn choose(view: &View) -> Command {
    if view.hp == 0 {
        return Command::Next;
    }
    let chosen = use_gear(view).or_else(|| match view.foe() {
        Some(foe) if !view.forecast(foe).won => Some(Command::Flee),
        Some(_) => (view.steps > 0).then_some(Command::Fight),
        None => rummage(view).or_else(|| walk(view, target(view)?)),
    });
    chosen.unwrap_or(Command::Next)
}

/// Wields a mightier weapon, binds a rune that the town does not want, or applies a salve when hurt.
fn use_gear(view: &View) -> Option<Command> {
    let might = |weapon: &Weapon| {
        let power = power(weapon, view.hp);
        power.strength + power.protection
    };
    let better = numbered(&view.bag).find(|(_, find)| match &find.thing {
        Thing::Weapon(spare) => might(spare) > might(&view.weapon),
        Thing::Rune(rune) => !view.town_takes_gear() && view.weapon.clone().improve(*rune).is_ok(),
        Thing::Treasure { .. } | Thing::Salve | Thing::Parcel(_) => false,
    });
    if let Some((number, _)) = better {
        return Some(Command::Use(number));
    }
    salve(view).filter(|_| view.hp <= HURT)
}

/// Digs while the odds are better than even, takes treasure, and lets a spare weapon go to make room for it.
fn rummage(view: &View) -> Option<Command> {
    if view.here()?.spadework.is_some() && view.steps > 0 {
        return Some(Command::Dig);
    }
    let next = view.here()?.next_dig();
    let looks_safe = next.is_some_and(|layer| layer.risk * 2 < DIE);
    let can_bear_it = view.steps >= view.tuning.dig_steps.into() && view.hp > view.tuning.cave_in;
    if looks_safe && can_bear_it {
        return Some(Command::Dig);
    }
    let treasures = numbered(view.ground()).filter(|(_, find)| find.gold() > 0);
    let (number, richest) = treasures.max_by_key(|(_, find)| find.gold())?;
    if view.has_room_for(richest) {
        return Some(Command::Pick(number));
    }
    let spare = numbered(&view.bag).find(|(_, it)| matches!(it.thing, Thing::Weapon(_)));
    spare.map(|(number, _)| Command::Leave(number))
}

fn target(view: &View) -> Option<&Spot> {
    let gate = view.spot(view.gate);
    let has_parcel = view.bag.iter().any(|find| find.errand().is_some());
    let is_laden = has_parcel || (view.room() <= FULL && view.carried() > 0);
    if view.hp <= HURT || (is_laden && gate.is_some()) {
        return gate;
    }
    let is_in_time = |spot: &&Spot| spot.steps + spot.back + SPARE_STEPS <= view.steps_left();
    let lure_a_step = |spot: &Spot| lure(view, spot) * 1000 / (u32::from(spot.steps) + 1);
    let tempting = view.spots.iter().filter(is_in_time).filter(|spot| lure_a_step(spot) > 0);
    tempting.max_by_key(|spot| lure_a_step(spot)).or(gate)
}

/// What a spot looks to be worth, in gold.
fn lure(view: &View, spot: &Spot) -> u32 {
    match spot.aim {
        Aim::Gate => 0,
        Aim::Lookout { .. } => 1,
        Aim::Site => view.site(spot.at).map_or(1, |site| site_lure(view, site, spot.steps)),
    }
}

fn site_lure(view: &View, site: &Site, steps: u16) -> u32 {
    if let Some(duel) = view.forecast_at(site.at)
        && (!duel.won || steps + duel.steps > view.steps)
    {
        return 0;
    }
    let worth = |find: &Find| match &find.thing {
        Thing::Treasure { .. } => find.gold(),
        Thing::Parcel(errand) => errand.worth.into(),
        Thing::Weapon(spare) if spare.runes().is_empty() => 0,
        Thing::Weapon(_) | Thing::Rune(_) | Thing::Salve => CURIOSITY,
    };
    let finds: u32 = site.finds.iter().filter(|find| view.has_room_for(find)).map(worth).sum();
    let first_dig = site.next_dig();
    let may_hold = first_dig.is_some_and(|layer| layer.risk < DIE);
    let errand = site.errand.as_ref().map_or(0, |errand| errand.worth.into());
    finds + errand + if may_hold || site.spadework.is_some() { CURIOSITY } else { 0 }
}
