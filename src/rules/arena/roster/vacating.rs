//! Takes things out of the roster, and leaves no link to them.

use imbl::Vector;

use super::Roster;
use crate::rules::arena::{Body, UnitId, WeaponId};

impl Roster {
    /// Removes a unit with all its members. Ids are not to be trusted afterwards.
    pub(in crate::rules::arena) fn remove_unit(&mut self, id: UnitId) {
        if let Some(group) = self.unit(id).group.and_then(|group| self.group_mut(group))
            && let Some(place) = group.members.index_of(&id)
        {
            group.members.remove(place);
        }
        self.vacate(id);
        let vacant = self.units.len() - self.unit_count();
        if vacant > self.unit_count() {
            self.close_ranks();
        }
    }

    pub(in crate::rules::arena) fn remove_weapon(&mut self, id: WeaponId) {
        if let Some(wielder) = self.forged(id).wielder {
            self.disarm(wielder);
        }
        let removed = self.weapons.remove(id.0);
        self.names.remove(&removed.name);
        // Each later weapon has moved up one place.
        for moved in (id.0..self.weapons.len()).map(WeaponId) {
            let forged = &self.weapons[moved.0];
            self.names.insert(forged.name.clone(), moved.into());
            if let Some(fighter) = forged.wielder.and_then(|wielder| self.fighter_mut(wielder)) {
                fighter.forged = Some(moved);
            }
        }
    }

    fn vacate(&mut self, id: UnitId) {
        self.disarm(id);
        let Some(unit) = self.units[id.0].take() else { return };
        self.names.remove(&unit.name);
        if let Body::Group(group) = unit.body {
            for member in group.members {
                self.vacate(member);
            }
        }
    }

    /// Numbers the units again with no vacant place, so that the roster cannot grow for ever.
    fn close_ranks(&mut self) {
        let mut new_ids = vec![UnitId(0); self.units.len()];
        for (index, (old, _)) in self.units().enumerate() {
            new_ids[old.0] = UnitId(index);
        }
        let renumbered = |old: UnitId| new_ids[old.0];

        let mut units = Vector::new();
        for (_, unit) in self.units() {
            let mut unit = unit.clone();
            unit.group = unit.group.map(renumbered);
            if let Body::Group(group) = &mut unit.body {
                group.members = group.members.iter().copied().map(renumbered).collect();
            }
            units.push_back(Some(unit));
        }
        let mut weapons = self.weapons.clone();
        for forged in weapons.iter_mut() {
            forged.wielder = forged.wielder.map(renumbered);
        }
        *self = Self::with_names(units, weapons);
    }
}
