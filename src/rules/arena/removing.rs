//! Removing a unit or a forged weapon, which frees its name and refunds nothing.

use super::{Arena, Event, Refusal, Thing, UnitId, WeaponId};
use crate::rules::Name;

impl Arena {
    pub fn remove(&mut self, name: &Name) -> Result<Vec<Event>, Refusal> {
        Ok(match self.find(name)? {
            Thing::Unit(id) => self.remove_unit(id),
            Thing::Weapon(id) => self.remove_weapon(id),
        })
    }

    /// A group takes its members with it, and a group that loses its last member goes too.
    fn remove_unit(&mut self, id: UnitId) -> Vec<Event> {
        let unit = self.roster.unit(id);
        let members = unit.as_group().map_or(0, |group| group.members.len());
        let mut events = vec![Event::Removed { name: unit.name.clone(), members }];
        let mut outermost = id;
        for around in self.roster.groups_around(id) {
            let group = self.roster.unit(around).as_group();
            if group.is_some_and(|group| group.members.len() > 1) {
                break;
            }
            events.push(Event::Disbanded { name: self.name_of(around) });
            outermost = around;
        }
        self.roster.remove_unit(outermost);
        events
    }

    /// Its wielder goes back to its own weapon.
    fn remove_weapon(&mut self, id: WeaponId) -> Vec<Event> {
        let mut events = vec![Event::Removed { name: self.name_of(id), members: 0 }];
        if let Some(wielder) = self.roster.forged(id).wielder
            && let Some(fighter) = self.roster.unit(wielder).as_fighter()
        {
            let kind = fighter.own.kind().clone();
            events.push(Event::Unequipped { name: self.name_of(wielder), kind });
        }
        self.roster.remove_weapon(id);
        events
    }
}
