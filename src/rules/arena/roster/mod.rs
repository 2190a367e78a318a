//! Who and what is in the arena, and the links between them.

mod stored;
mod vacating;

use std::iter::successors;

use imbl::{OrdMap, Vector};
use serde::{Deserialize, Serialize};

use super::{Body, FULL_VITALITY, Fighter, Forged, Group, Thing, Unit, UnitId, Weapon, WeaponId};
use crate::rules::{Amount, Name};

/// The most fighters and groups, counted together.
pub const MAX_UNITS: usize = 200_000;
pub const MAX_WEAPONS: usize = 10_000;

/// The collections are persistent, so a snapshot to save or undo costs next to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored")]
pub struct Roster {
    /// A removed unit leaves its place vacant, so that the others need not be numbered again.
    units: Vector<Option<Unit>>,
    weapons: Vector<Forged>,
    #[serde(skip)]
    names: OrdMap<Name, Thing>,
}

impl Roster {
    fn with_names(units: Vector<Option<Unit>>, weapons: Vector<Forged>) -> Self {
        let mut roster = Self { units, weapons, names: OrdMap::new() };
        let units = roster.units().map(|(id, unit)| (unit.name.clone(), Thing::Unit(id)));
        let weapons = roster.weapons().map(|(id, forged)| (forged.name.clone(), Thing::Weapon(id)));
        roster.names = units.chain(weapons).collect();
        roster
    }

    pub fn find(&self, name: &Name) -> Option<Thing> {
        self.names.get(name).copied()
    }

    pub fn name(&self, thing: Thing) -> &Name {
        match thing {
            Thing::Unit(id) => &self.unit(id).name,
            Thing::Weapon(id) => &self.forged(id).name,
        }
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        self.units[id.0].as_ref().expect("no id leads to a vacant place")
    }

    pub fn forged(&self, id: WeaponId) -> &Forged {
        &self.weapons[id.0]
    }

    pub fn unit_count(&self) -> usize {
        self.names.len() - self.weapons.len()
    }

    /// Every unit, in the order made.
    pub fn units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        let places = self.units.iter().enumerate();
        places.filter_map(|(index, place)| Some((UnitId(index), place.as_ref()?)))
    }

    /// The units that are in no group.
    pub fn free_units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units().filter(|(_, unit)| unit.group.is_none())
    }

    /// The forged weapons, in the order made.
    pub fn weapons(&self) -> impl ExactSizeIterator<Item = (WeaponId, &Forged)> {
        self.weapons.iter().enumerate().map(|(index, forged)| (WeaponId(index), forged))
    }

    /// A group's members, in the order they joined.
    pub fn members<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        // Members mostly lie side by side, and reading on is three times quicker than looking each up.
        let mut places = self.units.iter();
        let mut next_place = 0;
        group.members.iter().filter_map(move |id| {
            if id.0 != next_place {
                places = self.units.focus().narrow(id.0..).into_iter();
            }
            next_place = id.0 + 1;
            Some((*id, places.next()?.as_ref()?))
        })
    }

    /// The group that a unit is in, then the army that this group is in.
    pub fn groups_around(&self, id: UnitId) -> impl Iterator<Item = UnitId> {
        successors(self.unit(id).group, |group| self.unit(*group).group)
    }

    pub fn in_hand<'a>(&'a self, fighter: &'a Fighter) -> &'a Weapon {
        match fighter.forged {
            Some(id) => &self.forged(id).weapon,
            None => &fighter.own,
        }
    }

    /// Each fighter's own weapon, then each forged one, after the thing that keeps it.
    pub(super) fn all_weapons(&self) -> impl Iterator<Item = (Thing, &Weapon)> {
        let own = self.units().filter_map(|(id, unit)| Some((id.into(), &unit.as_fighter()?.own)));
        own.chain(self.weapons().map(|(id, forged)| (id.into(), &forged.weapon)))
    }

    /// The fighter who holds a forged weapon, unless it has fallen.
    pub fn standing_wielder(&self, forged: &Forged) -> Option<(UnitId, &Fighter)> {
        let id = forged.wielder?;
        let fighter = self.unit(id).as_fighter()?;
        fighter.stands().then_some((id, fighter))
    }

    /// The vitality that a forged weapon's vengeful runes go by.
    pub fn wielder_vitality(&self, forged: &Forged) -> Amount {
        self.standing_wielder(forged).map_or(FULL_VITALITY, |(_, fighter)| fighter.vitality)
    }

    /// Adds a unit, as the last member of its group if it has one.
    pub(super) fn add_unit(&mut self, unit: Unit) -> UnitId {
        let id = UnitId(self.units.len());
        let group = unit.group;
        self.names.insert(unit.name.clone(), Thing::Unit(id));
        self.units.push_back(Some(unit));
        if let Some(group) = group.and_then(|group| self.group_mut(group)) {
            group.members.push_back(id);
        }
        id
    }

    pub(super) fn add_weapon(&mut self, name: &Name, weapon: Weapon) {
        let id = WeaponId(self.weapons.len());
        self.names.insert(name.clone(), Thing::Weapon(id));
        self.weapons.push_back(Forged { name: name.clone(), weapon, wielder: None });
    }

    pub(super) fn join(&mut self, member: UnitId, group: UnitId) {
        if let Some(unit) = &mut self.units[member.0] {
            unit.group = Some(group);
        }
        if let Some(group) = self.group_mut(group) {
            group.members.push_back(member);
        }
    }

    /// Puts a forged weapon in a fighter's hand, and takes it from whoever held it.
    pub(super) fn arm(&mut self, id: UnitId, weapon: WeaponId) {
        self.disarm(id);
        if let Some(former) = self.forged(weapon).wielder {
            self.disarm(former);
        }
        self.weapons[weapon.0].wielder = Some(id);
        if let Some(fighter) = self.fighter_mut(id) {
            fighter.forged = Some(weapon);
        }
    }

    /// Sends a fighter back to its own weapon.
    pub(super) fn disarm(&mut self, id: UnitId) {
        if let Some(weapon) = self.fighter_mut(id).and_then(|fighter| fighter.forged.take()) {
            self.weapons[weapon.0].wielder = None;
        }
    }

    /// A forged weapon, or a fighter's own. A group has none.
    pub(super) fn weapon_mut(&mut self, keeper: Thing) -> Option<&mut Weapon> {
        match keeper {
            Thing::Weapon(id) => Some(&mut self.weapons[id.0].weapon),
            Thing::Unit(id) => self.fighter_mut(id).map(|fighter| &mut fighter.own),
        }
    }

    pub(super) fn fighter_mut(&mut self, id: UnitId) -> Option<&mut Fighter> {
        match &mut self.units[id.0].as_mut()?.body {
            Body::Fighter(fighter) => Some(fighter),
            Body::Group(_) => None,
        }
    }

    fn group_mut(&mut self, id: UnitId) -> Option<&mut Group> {
        match &mut self.units[id.0].as_mut()?.body {
            Body::Fighter(_) => None,
            Body::Group(group) => Some(group),
        }
    }
}
