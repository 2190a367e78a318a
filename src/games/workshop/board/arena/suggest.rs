//! What the forms suggest. Each suggestion is one that the rules would accept, if any is.

use crate::{
    games::workshop::game::arena::View,
    kit::board::MAX_OPTIONS,
    rules::{
        Amount, Name,
        arena::{Refusal, UnitId},
        content::Race,
    },
};

/// No worked example uses these names, so that each example can be followed as it is written.
pub type Names = [&'static str; 5];
pub const FIGHTERS: Names = ["Aldric", "Brunhild", "Caillou", "Durga", "Esteban"];
pub const GROUPS: Names = ["Loups", "Tonnerre", "Sangliers", "Corbeaux", "Marteaux"];
pub const WEAPONS: Names = ["Almace", "Joyeuse", "Hauteclaire", "Courtain", "Murgleis"];
const PLAYERS: Names = ["Gauvain", "Viviane", "Perceval", "Iseut", "Tristan"];

pub fn thing_name(view: &View, names: Names) -> Name {
    let roster = view.roster();
    let things = roster.unit_count() + roster.weapons().len();
    unused(names, things, |name| roster.find(name).is_none())
}

pub fn player_name(view: &View) -> Name {
    let players = view.arena.players();
    unused(PLAYERS, players.all().len(), |name| players.find(name).is_none())
}

/// Once the plain names are all taken, the first of them gets a number.
fn unused(names: Names, first_number: usize, is_unused: impl Fn(&Name) -> bool) -> Name {
    let stem = Name::literal(names[0]);
    let numbered = (first_number..).map(|number| stem.numbered(number));
    let found = names.map(Name::literal).into_iter().chain(numbered).find(is_unused);
    found.unwrap_or(stem)
}

/// The place of the first race for which the selected player can pay this `cost`.
pub fn race(view: &View, cost: impl Fn(&Race) -> Amount) -> Option<usize> {
    let purse = view.arena.players().selected().purse;
    view.content.races().iter().position(|race| cost(race) <= purse)
}

/// The units that a form offers as targets. Whole units come before the members of groups.
pub fn targets(view: &View, attacker: UnitId) -> impl Iterator<Item = UnitId> {
    let members = view.roster().units().filter(|(_, unit)| unit.group.is_some());
    let units = view.free_units().chain(members.map(|(id, _)| id));
    units.filter(move |id| *id != attacker).take(MAX_OPTIONS)
}

/// A unit that can be struck, and if possible one of another player's.
pub fn target(view: &View, attacker: UnitId) -> Option<UnitId> {
    let owner = view.roster().unit(attacker).owner;
    let others = view.arena.players().all().filter(|(id, _)| *id != owner);
    let theirs = others.flat_map(|(id, _)| view.units_of(id)).copied().take(MAX_OPTIONS);
    theirs.chain(targets(view, attacker)).find(|target| view.blow(attacker, *target).is_some())
}

/// A forged weapon that no standing fighter holds.
pub fn weapon(view: &View) -> Option<&Name> {
    let roster = view.roster();
    let mut weapons = roster.weapons().take(MAX_OPTIONS).map(|(_, forged)| forged);
    weapons.find(|forged| roster.standing_wielder(forged).is_none()).map(|forged| &forged.name)
}

/// A group, and a unit that is to join it.
#[derive(Clone, Copy)]
pub struct Enlistment {
    pub group: UnitId,
    pub member: UnitId,
}

/// A group for the unit to join, or else a member for it to take. With neither, the error is why not.
pub fn enlistment(view: &View, unit: UnitId) -> Result<Enlistment, Option<Refusal>> {
    let roster = view.roster();
    let groups = view.groups().iter().take(MAX_OPTIONS);
    let mut pairs: Vec<_> = groups.map(|&group| Enlistment { group, member: unit }).collect();
    if roster.unit(unit).as_group().is_some() {
        let members = view.free_units().take(MAX_OPTIONS);
        pairs.extend(members.map(|member| Enlistment { group: unit, member }));
    }
    let mut reason = None;
    for pair in pairs.into_iter().filter(|pair| pair.group != pair.member) {
        match view.arena.check_enlisting(roster.unit(pair.group), roster.unit(pair.member)) {
            Ok(()) => return Ok(pair),
            // This is the nearest miss, as everything but the owner is right.
            Err(refusal @ Refusal::OtherOwner { .. }) => reason = Some(refusal),
            Err(refusal) => reason = reason.or(Some(refusal)),
        }
    }
    Err(reason)
}
