//! Who may strike whom, and where the damage falls.

use super::{Arena, Blow, Event, Power, Refusal, UnitId, Wear};
use crate::rules::{Amount, Name};

impl Arena {
    /// The blow that an attack would strike.
    pub fn forecast(&self, attacker: UnitId, target: UnitId) -> Result<Blow, Refusal> {
        self.check_sides(attacker, target)?;
        let attack = self.power_if_standing(attacker)?;
        let defence = self.power_if_standing(target)?;
        Ok(Blow::new(attack, self.roster.is_invisible(attacker), defence))
    }

    pub fn attack(&mut self, attacker: &Name, target: &Name) -> Result<Vec<Event>, Refusal> {
        let (attacker, _) = self.find_unit(attacker)?;
        let (target, _) = self.find_unit(target)?;
        let blow = self.forecast(attacker, target)?;
        let struck =
            Event::Struck { attacker: self.name_of(attacker), target: self.name_of(target), blow };
        let mut events = vec![struck];
        events.extend(self.wound(target, blow.damage()));
        events.extend(self.wear_weapons_of(attacker));
        Ok(events)
    }

    /// Nobody strikes itself, a group that it is in, or one of its own members.
    pub fn check_sides(&self, attacker: UnitId, target: UnitId) -> Result<(), Refusal> {
        if attacker == target {
            return Err(Refusal::StrikesItself { name: self.name_of(attacker) });
        }
        self.check_outside(target, attacker)?;
        self.check_outside(attacker, target)
    }

    fn check_outside(&self, member: UnitId, group: UnitId) -> Result<(), Refusal> {
        if self.roster.groups_around(member).any(|around| around == group) {
            let member = self.name_of(member);
            return Err(Refusal::SameSide { member, group: self.name_of(group) });
        }
        Ok(())
    }

    fn power_if_standing(&self, id: UnitId) -> Result<Power, Refusal> {
        let figures = self.roster.figures(self.roster.unit(id), self.fatigue);
        if !figures.stands() {
            return Err(Refusal::Fallen { name: self.name_of(id) });
        }
        Ok(figures.power)
    }

    /// What one fighter cannot absorb passes to the next. The event tells who fell, if any did.
    fn wound(&mut self, target: UnitId, mut damage: Amount) -> Option<Event> {
        let mut wounded = vec![];
        let mut fallen = 0;
        let mut anyone_stands = false;
        for (id, fighter) in self.roster.standing_fighters(target) {
            wounded.push((id, fighter.vitality - damage));
            if damage < fighter.vitality {
                anyone_stands = true;
                break;
            }
            damage -= fighter.vitality;
            fallen += 1;
        }
        for (id, vitality) in wounded {
            if let Some(fighter) = self.roster.fighter_mut(id) {
                fighter.vitality = vitality;
            }
        }
        let name = self.name_of(target);
        if !anyone_stands {
            return Some(Event::Fell { name });
        }
        (fallen > 0).then_some(Event::LostFighters { name, count: fallen })
    }

    fn wear_weapons_of(&mut self, attacker: UnitId) -> Vec<Event> {
        let mut keepers = vec![];
        for (id, fighter) in self.roster.standing_fighters(attacker) {
            if self.roster.in_hand(fighter).wears_with(Wear::Blow) {
                keepers.push(fighter.keeper(id));
            }
        }
        self.wear_down(&keepers, Wear::Blow)
    }
}
