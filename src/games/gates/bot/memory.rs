//! The battles that the planner has already fought. An order changes two gates at most, so most of them come up again.

use std::{array, collections::HashMap};

use super::army::Sketch;
use crate::{
    games::gates::game::{Battle, Gate, MAX_ROOM, Outcome, Town, Unit, Who},
    rules::{Amount, arena::FULL_VITALITY},
};

/// One unit in one state of health and arms, wherever it stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id(u32);

/// The units of one gate.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Squad([Option<Id>; MAX_ROOM]);

impl Squad {
    pub fn members(self) -> impl Iterator<Item = Id> + Clone {
        self.0.into_iter().flatten()
    }
}

impl FromIterator<Id> for Squad {
    fn from_iter<Ids: IntoIterator<Item = Id>>(ids: Ids) -> Self {
        let mut ids = ids.into_iter().fuse();
        Self(array::from_fn(|_| ids.next()))
    }
}

/// All that today's orders can change about tonight's battle at one gate.
#[derive(PartialEq, Eq, Hash)]
struct Posting {
    squad: Squad,
    is_camped: [bool; MAX_ROOM],
    is_resting: [bool; MAX_ROOM],
    is_aimed: bool,
    /// Only where thieves come.
    purse: Option<Amount>,
}

#[derive(Clone, Copy)]
pub struct Night {
    pub outcome: Outcome,
    pub survivors: Squad,
}

/// Tomorrow's battle at one gate.
#[derive(Clone, Copy)]
pub struct Rehearsal {
    pub posted: Squad,
    /// In wall, or in coins against thieves.
    pub harm: f64,
    pub survivors: Squad,
}

/// It only holds for towns that differ by today's orders.
#[derive(Default)]
pub struct Memory {
    units: Vec<(Unit, Sketch)>,
    nights: [HashMap<Posting, Night>; 3],
    rehearsals: [HashMap<Squad, Rehearsal>; 3],
}

impl Memory {
    pub fn sketch(&self, id: Id) -> Sketch {
        self.units[id.0 as usize].1
    }

    pub fn tonight(&mut self, town: &Town, gate: Gate, is_aimed: bool) -> Night {
        let mut posting = Posting {
            squad: town.garrison(gate).map(|unit| self.identify(unit)).collect(),
            is_camped: Default::default(),
            is_resting: Default::default(),
            is_aimed,
            purse: town.tonight(gate).filter(|raid| raid.steals()).map(|_| town.purse()),
        };
        for (place, unit) in town.garrison(gate).enumerate() {
            posting.is_camped[place] = unit.camp == Some(gate);
            posting.is_resting[place] = unit.resting;
        }
        if let Some(night) = self.nights[gate as usize].get(&posting) {
            return *night;
        }
        let aftermath = town.aftermath_if(gate, is_aimed);
        let survivors = aftermath.units.iter().map(|unit| self.identify(unit)).collect();
        let night = Night { outcome: aftermath.outcome, survivors };
        self.nights[gate as usize].insert(posting, night);
        night
    }

    pub fn tomorrow(&mut self, town: &Town, gate: Gate, posted: Squad) -> Rehearsal {
        if town.tomorrow(gate).is_none() {
            return Rehearsal { posted, harm: 0.0, survivors: posted };
        }
        if let Some(rehearsal) = self.rehearsals[gate as usize].get(&posted) {
            return *rehearsal;
        }
        let rehearsal = self.rehearse(town, gate, posted);
        self.rehearsals[gate as usize].insert(posted, rehearsal);
        rehearsal
    }

    /// It counts on today's wall, so that one gate's battle does not depend on the others'.
    fn rehearse(&mut self, town: &Town, gate: Gate, posted: Squad) -> Rehearsal {
        let units = posted.members().map(|id| &self.units[id.0 as usize].0);
        let Some(mut battle) = town.next_battle_with(gate, units, town.wall()) else {
            return Rehearsal { posted, harm: 0.0, survivors: posted };
        };
        let outcome = battle.fight(|_| ());
        let harm = (threat(&battle, &outcome) - outcome.held.to_f64()).max(0.0);
        let survivors = posted.members().filter_map(|id| self.survivor(id, &battle)).collect();
        Rehearsal { posted, harm, survivors }
    }

    fn survivor(&mut self, id: Id, battle: &Battle) -> Option<Id> {
        let (unit, _) = &self.units[id.0 as usize];
        let troop = battle.defender(Who::Unit(unit.tag)).filter(|troop| troop.stands())?;
        if *troop == unit.company.troop {
            return Some(id);
        }
        let mut worn = unit.clone();
        worn.company.troop = troop.clone();
        Some(self.add(worn))
    }

    fn identify(&mut self, unit: &Unit) -> Id {
        // Few units share a letter and a vitality, and those are quick to compare.
        let mark = |unit: &Unit| (unit.tag, unit.company.troop.vitality());
        let is_same = |other: &Unit| mark(other) == mark(unit) && other.company == unit.company;
        match self.units.iter().position(|(other, _)| is_same(other)) {
            Some(place) => Id(place as u32),
            None => self.add(unit.clone()),
        }
    }

    fn add(&mut self, unit: Unit) -> Id {
        let sketch = Sketch::of(&unit.company);
        self.units.push((unit, sketch));
        Id(self.units.len() as u32 - 1)
    }
}

/// Counts a wounded raider in part, since tomorrow's market may finish it off.
fn threat(Battle { raid, .. }: &Battle, outcome: &Outcome) -> f64 {
    if outcome.through == 0 {
        return 0.0;
    }
    let whole = raid.troop.vitality().to_f64() / FULL_VITALITY.to_f64();
    raid.damage.to_f64() * (whole + f64::from(outcome.through)) / 2.0
}
