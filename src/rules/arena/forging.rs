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

    /// Adds a rune to a forged weapon, or to the one in a fighter's hand.
    pub fn improve(&mut self, name: &Name, rune: Rune) -> Result<Event, Refusal> {
        let thing = self.find(name)?;
        let (keeper, vitality) = match thing {
            Thing::Weapon(id) => (thing, self.roster.wielder_vitality(self.roster.forged(id))),
            Thing::Unit(_) => {
                let (_, fighter) = self.find_fighter(name)?;
                (fighter.forged.map_or(thing, Thing::Weapon), fighter.vitality)
            }
        };
        let name = self.name_of(thing);
        let Some(weapon) = self.roster.weapon_mut(keeper) else {
            return Err(Refusal::NotAFighter { name });
        };
        weapon.improve(rune).map_err(Refusal::Overload)?;
        Ok(Event::Improved { name, rune, power: weapon.power(vitality, false) })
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
