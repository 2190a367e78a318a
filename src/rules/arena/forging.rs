//! Forging weapons, handing them out, and the runes that they gain and lose.

use super::{Arena, Event, MAX_WEAPONS, Refusal, Rune, Thing, UnitId, Weapon, WeaponId, Wear};
use crate::rules::{
    Name,
    content::{Content, Entry},
};

impl Arena {
    pub fn forge(&mut self, content: &Content, kind: &Name, name: &Name) -> Result<Event, Refusal> {
        let Some(kind) = content.weapon(kind) else {
            let known = Entry::names(content.weapons());
            return Err(Refusal::UnknownWeaponKind { word: kind.clone(), known });
        };
        self.require_unused(name)?;
        if self.roster.weapons().len() >= MAX_WEAPONS {
            return Err(Refusal::TooManyWeapons { limit: MAX_WEAPONS });
        }
        self.roster.add_weapon(name, Weapon::new(kind));
        Ok(Event::Forged { name: name.clone(), kind: kind.name.clone() })
    }

    /// Gives a fighter a forged weapon, or with `None` its own again.
    pub fn equip(&mut self, fighter: &Name, weapon: Option<&Name>) -> Result<Event, Refusal> {
        let (id, fighter) = self.find_fighter(fighter)?;
        let name = self.name_of(id);
        let Some(weapon) = weapon else {
            let kind = fighter.own.kind().clone();
            self.roster.disarm(id);
            return Ok(Event::Unequipped { name, kind });
        };
        let weapon = self.weapon_free_for(id, weapon)?;
        self.roster.arm(id, weapon);
        Ok(Event::Equipped { name, weapon: self.name_of(weapon) })
    }

    /// Adds a rune to a forged weapon, to the one in a fighter's hand, or to those of a group.
    pub fn improve(&mut self, name: &Name, rune: Rune) -> Result<Event, Refusal> {
        let thing = self.find(name)?;
        let (keeper, vitality) = match thing {
            Thing::Weapon(id) => (thing, self.roster.wielder_vitality(self.roster.forged(id))),
            Thing::Unit(id) => {
                let Some(fighter) = self.roster.unit(id).as_fighter() else {
                    return self.improve_group(id, rune);
                };
                (fighter.keeper(id), fighter.vitality)
            }
        };
        let name = self.name_of(thing);
        let Some(weapon) = self.roster.weapon_mut(keeper) else {
            return Err(Refusal::NotAFighter { name });
        };
        weapon.improve(rune).map_err(Refusal::Overload)?;
        Ok(Event::Improved { name, rune, power: weapon.power(vitality, false) })
    }

    /// Every standing fighter's weapon takes the rune, or none does.
    fn improve_group(&mut self, group: UnitId, rune: Rune) -> Result<Event, Refusal> {
        let name = self.name_of(group);
        let mut improved = vec![];
        for (id, fighter) in self.roster.standing_fighters(group) {
            let mut weapon = self.roster.in_hand(fighter).clone();
            if let Err(overload) = weapon.improve(rune) {
                return Err(Refusal::MemberOverload { member: self.name_of(id), overload });
            }
            improved.push((fighter.keeper(id), weapon));
        }
        let count = improved.len();
        if count == 0 {
            return Err(Refusal::Fallen { name });
        }
        for (keeper, weapon) in improved {
            if let Some(held) = self.roster.weapon_mut(keeper) {
                *held = weapon;
            }
        }
        let power = self.roster.figures(self.roster.unit(group), false).power;
        Ok(Event::GroupImproved { name, rune, count, power })
    }

    /// Ends the arena's day. Every timed rune has one day less, whether it is in a hand or not.
    pub fn end_day(&mut self) -> Vec<Event> {
        let timed = self.roster.all_weapons().filter(|(_, weapon)| weapon.wears_with(Wear::Day));
        let keepers: Vec<_> = timed.map(|(keeper, _)| keeper).collect();
        let mut events = vec![Event::DayEnded];
        events.extend(self.wear_down(&keepers, Wear::Day));
        events
    }

    /// Wears the runes of these forged weapons and fighters' own weapons, and tells which are gone.
    pub(super) fn wear_down(&mut self, keepers: &[Thing], wear: Wear) -> Vec<Event> {
        let mut events = vec![];
        for keeper in keepers {
            let Some(weapon) = self.roster.weapon_mut(*keeper) else { continue };
            for kind in weapon.wear_down(wear) {
                events.push(Event::RuneGone { name: self.name_of(*keeper), kind });
            }
        }
        events
    }

    fn weapon_free_for(&self, fighter: UnitId, name: &Name) -> Result<WeaponId, Refusal> {
        let Some(Thing::Weapon(id)) = self.roster.find(name) else {
            return Err(Refusal::NotAForgedWeapon { name: name.clone() });
        };
        if let Some((wielder, _)) = self.roster.standing_wielder(self.roster.forged(id))
            && wielder != fighter
        {
            let wielder = self.name_of(wielder);
            return Err(Refusal::Wielded { weapon: self.name_of(id), wielder });
        }
        Ok(id)
    }
}
