//! Energy and fun: how they rise and fall, and the mood that shows.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::rules::{Dice, content::Treat, keywords};

pub const STARTS: RangeInclusive<u8> = 3..=5;
pub const MAXIMA: RangeInclusive<u8> = 5..=9;
pub const ALERTS: RangeInclusive<u8> = 3..=5;
/// What a meal or a playtime adds.
pub const ROLLS: RangeInclusive<u8> = 1..=3;
/// The highest level at which a tamagoshi is desperate.
pub const DESPERATE: u8 = 2;

keywords!(
    pub enum Need {
        Energy = "energy",
        Fun = "fun",
    }
);
keywords!(
    pub enum Mood {
        Desperate = "desperate",
        Asking = "asking",
        Fine = "fine",
        Full = "full",
    }
);

impl Need {
    pub const BOTH: [Self; 2] = [Self::Energy, Self::Fun];

    pub fn other(self) -> Self {
        match self {
            Self::Energy => Self::Fun,
            Self::Fun => Self::Energy,
        }
    }
}

impl Treat {
    /// The gauge that it raises.
    pub fn need(self) -> Need {
        if Self::DISHES.contains(&self) { Need::Energy } else { Need::Fun }
    }
}

impl Mood {
    pub fn wants_care(self) -> bool {
        self <= Self::Asking
    }
}

/// One value for each gauge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByNeed<T> {
    pub energy: T,
    pub fun: T,
}

impl<T> ByNeed<T> {
    pub fn from_fn(mut value: impl FnMut(Need) -> T) -> Self {
        Self { energy: value(Need::Energy), fun: value(Need::Fun) }
    }
}

impl<T> Index<Need> for ByNeed<T> {
    type Output = T;
    fn index(&self, need: Need) -> &T {
        match need {
            Need::Energy => &self.energy,
            Need::Fun => &self.fun,
        }
    }
}

impl<T> IndexMut<Need> for ByNeed<T> {
    fn index_mut(&mut self, need: Need) -> &mut T {
        match need {
            Need::Energy => &mut self.energy,
            Need::Fun => &mut self.fun,
        }
    }
}

/// One number of a range, both ends included.
pub fn roll(range: RangeInclusive<u8>, dice: &mut Dice) -> u8 {
    dice.between((*range.start()).into(), (*range.end()).into()) as u8
}

/// The three numbers that are rolled for a gauge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gauge {
    pub start: u8,
    pub max: u8,
    pub alert: u8,
}

impl Gauge {
    /// With a start that is so much higher, short of full.
    pub fn ahead_by(self, more: u8) -> Self {
        Self { start: self.start.saturating_add(more).min(self.max - 1).max(self.start), ..self }
    }

    pub(super) fn roll(dice: &mut Dice) -> Self {
        Self { start: roll(STARTS, dice), max: roll(MAXIMA, dice), alert: roll(ALERTS, dice) }
    }

    /// Whether a living tamagoshi could have this level.
    pub(super) fn holds(self, level: u8) -> bool {
        (1..=self.max).contains(&level)
    }

    pub fn mood(self, level: u8) -> Mood {
        if level <= DESPERATE {
            Mood::Desperate
        } else if level <= self.alert {
            Mood::Asking
        } else if level == self.max {
            Mood::Full
        } else {
            Mood::Fine
        }
    }
}
