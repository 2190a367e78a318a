//! Reads a roster from a save, and checks that its links agree with each other.

use imbl::Vector;
use serde::Deserialize;

use super::{MAX_UNITS, MAX_WEAPONS, Roster};
use crate::rules::{
    Invalid,
    arena::{FULL_VITALITY, Forged, MAX_GROUP, Unit, UnitId},
    require,
};

#[derive(Deserialize)]
pub(super) struct Stored {
    units: Vector<Option<Unit>>,
    weapons: Vector<Forged>,
}

impl TryFrom<Stored> for Roster {
    type Error = Invalid;

    fn try_from(stored: Stored) -> Result<Self, Invalid> {
        let roster = Self::with_names(stored.units, stored.weapons);
        let units = roster.units().count();
        let weapons = roster.weapons.len();
        require!(units <= MAX_UNITS && weapons <= MAX_WEAPONS);
        require!(roster.names.len() == units + weapons);
        roster.check_fighters()?;
        roster.check_groups()?;
        roster.check_weapons()?;
        Ok(roster)
    }
}

impl Roster {
    /// An id that was read from a file may lead nowhere.
    fn stored_unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.get(id.0)?.as_ref()
    }

    fn check_fighters(&self) -> Result<(), Invalid> {
        for (id, unit) in self.units() {
            let Some(fighter) = unit.as_fighter() else { continue };
            require!(fighter.vitality <= FULL_VITALITY);
            if let Some(weapon) = fighter.forged {
                let wielder = self.weapons.get(weapon.0).and_then(|forged| forged.wielder);
                require!(wielder == Some(id));
            }
        }
        Ok(())
    }

    fn check_groups(&self) -> Result<(), Invalid> {
        let mut listed_by = vec![None; self.units.len()];
        for (id, unit) in self.units() {
            let Some(group) = unit.as_group() else { continue };
            require!((1..=MAX_GROUP).contains(&group.members.len()));
            let may_be_member = |member: &Unit| group.admits(member) && member.owner == unit.owner;
            for member in &group.members {
                require!(self.stored_unit(*member).is_some_and(may_be_member));
                require!(listed_by[member.0].is_none());
                listed_by[member.0] = Some(id);
            }
        }
        require!(self.units().all(|(id, unit)| unit.group == listed_by[id.0]));
        Ok(())
    }

    fn check_weapons(&self) -> Result<(), Invalid> {
        for (id, forged) in self.weapons() {
            let Some(wielder) = forged.wielder else { continue };
            let fighter = self.stored_unit(wielder).and_then(Unit::as_fighter);
            require!(fighter.is_some_and(|fighter| fighter.forged == Some(id)));
        }
        Ok(())
    }
}
