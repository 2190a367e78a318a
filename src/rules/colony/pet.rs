//! One tamagoshi: how it was born, and what has happened to it since.

use serde::{Deserialize, Serialize};

use super::{
    appetite::{Appetite, Cause, Weather},
    gauge::{ByNeed, DESPERATE, Gauge, Mood, Need},
    growth::{Upbringing, Wish},
};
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
    /// The nights that a late egg spends out of sight. They count in its age, and take nothing from it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub nights_away: u8,
    pub life: Life,
}

fn is_zero(nights: &u8) -> bool {
    *nights == 0
}

/// What has happened to a pet. It is written down as it happens, so that later rules cannot change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Life {
    pub age: u8,
    pub state: State,
    /// The levels of each morning that it has seen, today's included.
    pub dawns: Vec<ByNeed<u8>>,
    /// All that has befallen it by day, in order.
    pub changes: Vec<Change>,
    /// The gauges that it died of.
    pub ran_out: Vec<Need>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wish: Option<Wish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// From 1.
    pub day: u8,
    pub need: Need,
    pub cause: Cause,
    /// The level that followed.
    pub level: u8,
}

/// A gauge through one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    pub dawn: u8,
    /// After all that the day brought it, if it brought anything.
    pub tended: Option<u8>,
}

impl Levels {
    pub fn latest(self) -> u8 {
        self.tended.unwrap_or(self.dawn)
    }
}

impl Life {
    fn newborn(gauges: ByNeed<Gauge>) -> Self {
        let dawns = vec![ByNeed::from_fn(|need| gauges[need].start)];
        Self { age: 0, state: State::Alive, dawns, changes: vec![], ran_out: vec![], wish: None }
    }

    pub fn changes_on(&self, day: u8, need: Need) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(move |change| change.day == day && change.need == need)
    }

    /// How many meals, or playtimes, it had on a day.
    pub fn servings_on(&self, day: u8, need: Need) -> usize {
        let is_serving = |change: &&Change| matches!(change.cause, Cause::Served { .. });
        self.changes_on(day, need).filter(is_serving).count()
    }

    pub fn upbringing(&self) -> Upbringing {
        let mut upbringing = Upbringing::default();
        for (day, dawn) in (1..).zip(&self.dawns) {
            for need in Need::BOTH {
                let mut level = dawn[need];
                upbringing.was_desperate |= level <= DESPERATE;
                for change in self.changes_on(day, need) {
                    upbringing.count(change.cause, level, change.level);
                    level = change.level;
                }
            }
        }
        upbringing
    }

    /// Each day that it has seen, today included.
    pub fn levels(&self) -> Vec<ByNeed<Levels>> {
        let days = (1..=GROWN_AGE).take(self.dawns.len());
        days.map(|day| ByNeed::from_fn(|need| self.levels_on(day, need))).collect()
    }

    fn levels_on(&self, day: u8, need: Need) -> Levels {
        let dawn = self.dawns[usize::from(day) - 1][need];
        Levels { dawn, tended: self.changes_on(day, need).last().map(|change| change.level) }
    }
}

impl Pet {
    pub(super) fn newborn(name: Name, kind: usize, look: usize, gauges: ByNeed<Gauge>) -> Self {
        Self { name, kind, look, gauges, nights_away: 0, life: Life::newborn(gauges) }
    }

    /// The same pet on the morning that it turns up, after so many nights.
    pub(super) fn found_after(&self, nights_away: u8) -> Self {
        let mut life = Life { age: nights_away, ..Life::newborn(self.gauges) };
        life.dawns = life.dawns.repeat(usize::from(nights_away) + 1);
        Self { nights_away, life, ..self.clone() }
    }

    pub fn is_alive(&self) -> bool {
        self.life.state == State::Alive
    }

    /// None once it has left.
    pub fn moods(&self) -> Option<ByNeed<Mood>> {
        self.is_alive().then(|| ByNeed::from_fn(|need| self.gauges[need].mood(self.level(need))))
    }

    /// Where a gauge stands now, or stood on its last evening.
    pub fn level(&self, need: Need) -> u8 {
        self.life.levels_on(self.life.dawns.len() as u8, need).latest()
    }

    /// Has something befall a living pet, and returns the mood that follows.
    pub(super) fn undergo(&mut self, kind: &PetKind, need: Need, cause: Cause) -> Mood {
        let gauge = self.gauges[need];
        let level = Appetite::of(kind, need).after(cause, self.level(need), gauge.max);
        self.life.changes.push(Change { day: self.life.age + 1, need, cause, level });
        gauge.mood(level)
    }

    /// Takes a living pet through one night.
    pub(super) fn sleep(&mut self, kind: &PetKind, weather: Weather) {
        let night = self.life.age + 1;
        let levels = ByNeed::from_fn(|need| {
            Appetite::of(kind, need).after_night(self.level(need), night, weather)
        });
        let ran_out: Vec<Need> = Need::BOTH.into_iter().filter(|need| levels[*need] == 0).collect();
        self.life.age = night;
        if self.life.age == GROWN_AGE {
            self.life.state = State::Grown;
        } else if ran_out.is_empty() {
            self.life.dawns.push(levels);
        } else {
            self.life.state = State::Dead;
            self.life.ran_out = ran_out;
        }
    }
}
