//! What a position is worth, in points of wall: tonight exactly, tomorrow nearly, the rest by rule of thumb.

use std::cmp::Reverse;

use super::{
    army::army,
    memory::{Id, Memory, Night, Rehearsal, Squad},
};
use crate::{
    games::gates::game::{Gate, Outcome, Raid, Rank, Town},
    kit::game::DAYS,
    rules::Amount,
};

/// Tomorrow's market can still undo some of tomorrow's loss.
const TOMORROW: f64 = 0.9;
/// What a coin saves of the wall on each night to come.
const COIN: f64 = 0.055;
/// What a fallen wall costs, which is more than anything else can gain.
const DEFEAT: f64 = 1000.0;

/// Weighs towns that differ only by today's orders.
#[derive(Default)]
pub struct Judge {
    memory: Memory,
}

impl Judge {
    pub fn worth(&mut self, town: &Town) -> f64 {
        let wall = town.wall().to_f64();
        if town.progress().over {
            return wall + if town.warlord_fell() { town.tuning().prize.to_f64() } else { 0.0 };
        }
        let aimed_gate = town.leader().map(|(gate, _)| gate).filter(|_| self.should_aim(town));
        let nights = Gate::EACH.map(|it| self.memory.tonight(town, it, aimed_gate == Some(it)));
        let mut worth = wall;
        let mut coins = town.purse().to_f64();
        for (gate, Night { outcome, .. }) in Gate::EACH.into_iter().zip(&nights) {
            worth += prize_won(town, gate, outcome) - outcome.loss.to_f64();
            coins += outcome.bounty.to_f64() - outcome.stolen.to_f64();
        }
        if nights.iter().map(|night| night.outcome.loss).sum::<Amount>() >= town.wall() {
            worth -= DEFEAT;
        }
        if town.day() < DAYS {
            worth += self.later(town, nights.map(|night| night.survivors)) + coin(town) * coins;
        }
        worth
    }

    /// Whether the defenders do better to strike tonight's leader first. A position is worth its better choice.
    pub fn should_aim(&mut self, town: &Town) -> bool {
        let Some((gate, _)) = town.leader() else { return false };
        let others = Gate::EACH.into_iter().filter(|other| *other != gate);
        let elsewhere = others.map(|other| self.memory.tonight(town, other, false).outcome.loss);
        let wall = town.wall() - elsewhere.sum();
        let mut value = |is_aimed| {
            let Night { outcome, survivors } = self.memory.tonight(town, gate, is_aimed);
            let units = army(survivors.members().map(|id| (gate, self.memory.sketch(id))));
            let later = nights_left(town) * units + coin(town) * outcome.bounty.to_f64();
            (outcome.loss < wall, prize_won(town, gate, &outcome) - outcome.loss.to_f64() + later)
        };
        value(true) > value(false)
    }

    /// What tonight's survivors save from tomorrow on, once each that can march, the strongest first,
    /// has gone where tomorrow needs it most.
    fn later(&mut self, town: &Town, survivors: [Squad; 3]) -> f64 {
        let mut rehearsals = Gate::EACH.map(|gate| {
            let members = survivors[gate as usize].members();
            let camped = members.filter(|id| self.memory.sketch(*id).is_slow).collect();
            self.memory.tomorrow(town, gate, camped)
        });
        let everyone = survivors.into_iter().flat_map(Squad::members);
        let mut quick: Vec<_> = everyone.filter(|id| !self.memory.sketch(*id).is_slow).collect();
        quick.sort_by_key(|id| {
            let sketch = self.memory.sketch(*id);
            (sketch.is_general, Reverse(sketch.strength))
        });
        let mut units = vec![];
        for id in quick {
            match self.best_reinforced(town, &rehearsals, id) {
                Some((gate, joined)) => rehearsals[gate as usize] = joined,
                None => units.push((Gate::North, id)),
            }
        }
        let mut loss = 0.0;
        for (gate, rehearsal) in Gate::EACH.into_iter().zip(rehearsals) {
            loss += rate(town, gate) * rehearsal.harm;
            units.extend(rehearsal.survivors.members().map(|id| (gate, id)));
        }
        let sketches = units.into_iter().map(|(gate, id)| (gate, self.memory.sketch(id)));
        (nights_left(town) - 1.0) * army(sketches) - TOMORROW * loss
    }

    /// The rehearsal in which one more unit saves most, if it saves anything.
    fn best_reinforced(
        &mut self,
        town: &Town,
        rehearsals: &[Rehearsal; 3],
        unit: Id,
    ) -> Option<(Gate, Rehearsal)> {
        let mut best = None;
        let mut most_saved = 0.0;
        for (gate, rehearsal) in Gate::EACH.into_iter().zip(rehearsals) {
            let posted = rehearsal.posted.members();
            let rate = rate(town, gate);
            if rate * rehearsal.harm <= most_saved || posted.clone().count() >= town.tuning().room {
                continue;
            }
            let joined = self.memory.tomorrow(town, gate, posted.chain([unit]).collect());
            let saved = rate * (rehearsal.harm - joined.harm);
            if saved > most_saved {
                most_saved = saved;
                best = Some((gate, joined));
            }
        }
        best
    }
}

fn nights_left(town: &Town) -> f64 {
    f64::from(DAYS - town.day())
}

/// What a coin in tomorrow's purse is worth.
fn coin(town: &Town) -> f64 {
    nights_left(town) * COIN
}

/// What a point of tomorrow's harm at a gate is worth.
fn rate(town: &Town, gate: Gate) -> f64 {
    if town.tomorrow(gate).is_some_and(Raid::steals) { coin(town) } else { 1.0 }
}

fn prize_won(town: &Town, gate: Gate, outcome: &Outcome) -> f64 {
    let is_warlord = town.tonight(gate).and_then(Raid::rank) == Some(Rank::Warlord);
    if outcome.felled && is_warlord { town.tuning().prize.to_f64() } else { 0.0 }
}
