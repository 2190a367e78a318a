//! Dusk, and the dawn that follows.

use std::sync::Arc;

use super::{
    ArenaGame,
    battle::{Battle, BattleResult},
    forecast::Aftermath,
    message::{Event, Speech},
    pieces::{Gate, NightRecord},
    raid::Rank,
    town::Town,
};
use crate::{kit::game::DAYS, rules::Amount};

impl Town {
    /// Fights at each gate in turn, until the wall falls, and returns the coins stolen.
    fn dusk(&mut self, events: &mut Vec<Event>) -> Amount {
        self.settle();
        // Every gate fights as it was forecast, whatever has just happened at the others.
        let before = self.clone();
        let mut night = NightRecord::default();
        let mut stolen = Amount::ZERO;
        for gate in Gate::EACH {
            if self.wall.is_zero() {
                break;
            }
            let perks = before.acting(gate).into_iter().cloned();
            events.extend(perks.map(|perk| Event::Perked { gate, perk }));
            let aftermath = before.aftermath(gate);
            if let Some(battle) = before.battle(gate) {
                let outcome = self.fight(gate, battle, events);
                night.note(gate, outcome.into());
                night.slain += outcome.slain;
                stolen += outcome.stolen;
            }
            self.stand_down(gate, aftermath, events);
        }
        if let Some((_, leader)) = before.leader()
            && !before.fells_leader()
            && !self.wall.is_zero()
        {
            events.push(Event::Withdrew { rank: leader.rank, warlord: self.warlord.id.clone() });
        }
        night.wall = self.wall;
        self.nights = self.nights.iter().copied().chain([night]).collect();
        stolen
    }

    fn fight(&mut self, gate: Gate, mut battle: Battle, events: &mut Vec<Event>) -> BattleResult {
        events.push(Event::Assault { gate, battle: Box::new(battle.clone()) });
        let mut outcome = battle.fight(|strike| events.push(Event::Struck { gate, strike }));
        // The wall cannot lose more than is left of it.
        outcome.loss = outcome.loss.min(self.wall);
        self.wall -= outcome.loss;
        self.earn(outcome.bounty);
        events.push(Event::Fought { gate, outcome, wall: self.wall });
        if let Some(leader) = battle.raid.leader.filter(|_| outcome.felled) {
            self.warlord_fell |= leader.rank == Rank::Warlord;
            let warlord = self.warlord.id.clone();
            events.push(Event::Felled { rank: leader.rank, warlord, ransom: leader.ransom });
        }
        outcome
    }

    /// Keeps what the night did to a gate's defenders, and says who fell.
    fn stand_down(&mut self, gate: Gate, aftermath: Aftermath, events: &mut Vec<Event>) {
        if let Some(champion) = &mut self.supports[gate as usize].champion
            && let Some(company) = aftermath.champion
        {
            champion.vitality = company.troop.vitality();
            champion.weapon = company.troop.weapon;
            if champion.vitality.is_zero() {
                events.push(Event::ChampionFell { name: champion.name.clone() });
            }
        }
        let posted = self.garrison(gate).map(|unit| unit.tag);
        let fallen = posted.filter(|tag| aftermath.units.iter().all(|unit| unit.tag != *tag));
        events.extend(fallen.map(|unit| Event::WipedOut { unit }));
        self.units.retain(|unit| unit.gate != gate);
        for unit in aftermath.units {
            self.enrol(unit);
        }
    }

    /// What the warlord has to say at this point of the siege, if anything.
    pub fn speech(&self) -> Option<Speech> {
        if self.over {
            let beaten = if self.warlord_fell { Speech::Fall } else { Speech::Defeat };
            return Some(if self.wall.is_zero() { Speech::Triumph } else { beaten });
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

impl ArenaGame {
    pub(super) fn end_day(&mut self) -> Vec<Event> {
        let mut events = vec![];
        let purse_at_dusk = self.town.purse;
        let stolen = self.town.dusk(&mut events);
        self.seal_the_dare();
        let town = &mut self.town;
        town.tonight = std::mem::take(&mut town.tomorrow);
        town.aimed = false;
        town.restocks = 0;
        if town.wall.is_zero() || town.day == DAYS {
            town.over = true;
            town.tonight = Arc::default();
            town.scroll = Arc::default();
            town.open_market(vec![]);
            events.push(Event::Ended { night: town.day, wall: town.wall });
        } else {
            town.day += 1;
            town.earn(town.tuning.wage);
            town.open_market(self.markets.remove(0).to_vec());
            if !self.raids.is_empty() {
                town.tomorrow = self.raids.remove(0);
            }
            events.push(Event::Dawn { day: town.day, income: town.purse - purse_at_dusk });
        }
        // What thieves do not find in the purse, they take from the wage.
        town.purse -= stolen;
        if let Some(speech) = town.speech() {
            events.push(Event::Spoke { warlord: town.warlord.id.clone(), speech });
        }
        events
    }
}
