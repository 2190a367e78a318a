//! Dusk, and the dawn that follows.

use std::sync::Arc;

use super::{
    Gates,
    battle::{Defender, Who},
    message::{Event, Speech},
    pieces::{Gate, Night},
    town::Town,
};
use crate::kit::game::DAYS;

impl Town {
    /// Fights at each gate in turn, until the wall falls.
    fn dusk(&mut self, events: &mut Vec<Event>) {
        let mut night = Night::default();
        for gate in Gate::EACH {
            if self.wall.is_zero() {
                break;
            }
            let Some(mut battle) = self.battle(gate) else { continue };
            events.push(Event::Assault { gate, battle: Box::new(battle.clone()) });
            let outcome = battle.fight(|strike| events.push(Event::Struck { gate, strike }));
            self.wall -= outcome.loss;
            self.earn(outcome.bounty);
            night.losses[gate as usize] = Some(outcome.loss);
            night.slain += outcome.slain;
            events.push(Event::Fought { gate, outcome, wall: self.wall });
            for defender in battle.line {
                events.extend(self.stand_down(gate, defender));
            }
        }
        self.units.retain(|unit| unit.company.troop.stands());
        for unit in &mut self.units {
            unit.camp = Some(unit.gate);
        }
        night.wall = self.wall;
        self.nights = self.nights.iter().copied().chain([night]).collect();
        self.settle();
    }

    /// Keeps what the battle did to a defender, and says so if it fell.
    fn stand_down(&mut self, gate: Gate, Defender { who, company }: Defender) -> Option<Event> {
        let fell = !company.troop.stands();
        if let Who::Unit(unit) = who {
            self.change(unit, |unit| unit.company = company);
            return fell.then_some(Event::WipedOut { unit });
        }
        let champion = self.supports[gate as usize].champion.as_mut()?;
        champion.vitality = company.troop.vitality();
        champion.weapon = company.troop.weapon;
        fell.then(|| Event::ChampionFell { name: champion.name.clone() })
    }

    /// What the warlord has to say at this point of the siege, if anything.
    pub fn speech(&self) -> Option<Speech> {
        if self.over {
            return Some(if self.wall.is_zero() { Speech::Triumph } else { Speech::Defeat });
        }
        match self.day {
            1 => Some(Speech::Challenge),
            4 => Some(Speech::Taunt),
            7 => Some(Speech::Threat),
            DAYS => Some(Speech::Arrival),
            _ => None,
        }
    }
}

impl Gates {
    pub(super) fn end_day(&mut self) -> Vec<Event> {
        let town = &mut self.town;
        let mut events = vec![];
        let purse_at_dusk = town.purse;
        town.dusk(&mut events);
        town.tonight = std::mem::take(&mut town.tomorrow);
        town.sold = Default::default();
        if town.wall.is_zero() || town.day == DAYS {
            town.over = true;
            town.tonight = Arc::default();
            town.market = Arc::default();
            events.push(Event::Ended { night: town.day, wall: town.wall });
        } else {
            town.day += 1;
            town.earn(town.tuning.wage);
            town.market = self.markets.remove(0);
            if !self.raids.is_empty() {
                town.tomorrow = self.raids.remove(0);
            }
            events.push(Event::Dawn { day: town.day, income: town.purse - purse_at_dusk });
        }
        if let Some(speech) = town.speech() {
            events.push(Event::Spoke { warlord: town.warlord.id.clone(), speech });
        }
        events
    }
}
