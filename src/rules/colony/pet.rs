//! One tamagoshi: how it was born, and what has happened to it since.

use serde::{Deserialize, Serialize};

use super::gauge::{Appetite, ByNeed, Gauge, Mood, Need};
use crate::rules::{Name, content::PetKind, keywords};

pub const GROWN_AGE: u8 = 10;

keywords!(
    pub enum State {
        Alive = "alive",
        Dead = "dead",
        Grown = "grown",
    }
);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pet {
    pub name: Name,
    /// Its place among the colony's kinds.
    pub kind: usize,
    /// Any number. It picks a body and a coat, and has nothing to do with the kind.
    pub look: usize,
    pub gauges: ByNeed<Gauge>,
    pub life: Life,
}

/// What has happened to a pet. It is written down as it happens, so that later rules cannot change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Life {
    pub age: u8,
    pub state: State,
    /// Each day that it has seen, today included.
    pub days: Vec<ByNeed<Levels>>,
    /// The gauges that it died of.
    pub ran_out: Vec<Need>,
}

/// A gauge through one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levels {
    pub dawn: u8,
    /// After the day's care, if it got any.
    pub tended: Option<u8>,
}

impl Levels {
    fn at_dawn(dawn: u8) -> Self {
        Self { dawn, tended: None }
    }

    pub fn latest(self) -> u8 {
        self.tended.unwrap_or(self.dawn)
    }
}

impl Life {
    pub(super) fn newborn(gauges: ByNeed<Gauge>) -> Self {
        let first_day = ByNeed::from_fn(|need| Levels::at_dawn(gauges[need].start));
        Self { age: 0, state: State::Alive, days: vec![first_day], ran_out: vec![] }
    }
}

impl Pet {
    pub fn is_alive(&self) -> bool {
        self.life.state == State::Alive
    }

    /// None once it has left.
    pub fn moods(&self) -> Option<ByNeed<Mood>> {
        self.is_alive().then(|| ByNeed::from_fn(|need| self.gauges[need].mood(self.level(need))))
    }

    /// Gives a living pet today's care, and returns the mood that follows.
    pub(super) fn tend(&mut self, kind: &PetKind, need: Need, roll: u8) -> Mood {
        let gauge = self.gauges[need];
        let level = Appetite::of(kind, need).after_care(self.level(need), gauge.max, roll);
        self.life.days[usize::from(self.life.age)][need].tended = Some(level);
        gauge.mood(level)
    }

    /// Takes a living pet through one night.
    pub(super) fn sleep(&mut self, kind: &PetKind) {
        let levels = ByNeed::from_fn(|need| Appetite::of(kind, need).after_night(self.level(need)));
        let ran_out: Vec<Need> = Need::BOTH.into_iter().filter(|need| levels[*need] == 0).collect();
        self.life.age += 1;
        if self.life.age == GROWN_AGE {
            self.life.state = State::Grown;
        } else if ran_out.is_empty() {
            self.life.days.push(ByNeed::from_fn(|need| Levels::at_dawn(levels[need])));
        } else {
            self.life.state = State::Dead;
            self.life.ran_out = ran_out;
        }
    }

    /// Where a living pet's gauge stands now.
    fn level(&self, need: Need) -> u8 {
        self.life.days[usize::from(self.life.age)][need].latest()
    }
}
