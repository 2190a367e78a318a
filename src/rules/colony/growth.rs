//! How a pet of the Picnic grows, and the form that its upbringing gives it.

use serde::{Deserialize, Serialize};

use super::{
    appetite::Cause,
    gauge::{DESPERATE, Need},
    pet::Life,
};
use crate::rules::keywords;

keywords!(
    /// An egg hatches when it is first served, or else on the first night. It is a baby while the nights are easy.
    pub enum Stage {
        Egg = "egg",
        Baby = "baby",
        Child = "child",
        Grown = "grown",
    }
);
keywords!(
    /// A pet takes the first that fits.
    pub enum Form {
        Radiant = "radiant",
        Pampered = "pampered",
        Friendly = "friendly",
        Hardy = "hardy",
        Gentle = "gentle",
    }
);

/// How a pet has been raised so far. The player has seen all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Upbringing {
    pub was_desperate: bool,
    /// How often it was served a favourite.
    pub favourites: usize,
    /// How many of the others' servings it shared in.
    pub shares: usize,
    /// How often its own serving lifted it out of despair.
    pub recoveries: usize,
}

/// What it takes to be pampered, friendly and hardy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormTerms {
    pub favourites: usize,
    pub shares: usize,
    pub recoveries: usize,
}

impl Upbringing {
    pub fn of(life: &Life) -> Self {
        let mut upbringing = Self::default();
        for (day, dawn) in (1..).zip(&life.dawns) {
            for need in Need::BOTH {
                let mut level = dawn[need];
                upbringing.was_desperate |= level <= DESPERATE;
                for change in life.changes_on(day, need) {
                    upbringing.count(change.cause, level, change.level);
                    level = change.level;
                }
            }
        }
        upbringing
    }

    fn count(&mut self, cause: Cause, before: u8, after: u8) {
        self.was_desperate |= after <= DESPERATE;
        match cause {
            Cause::Served { bonus, .. } => {
                self.favourites += usize::from(bonus > 0);
                self.recoveries += usize::from(before <= DESPERATE && after > DESPERATE);
            }
            Cause::Shared { .. } => self.shares += 1,
            Cause::Neighbour | Cause::Gift { .. } | Cause::Fright { .. } => {}
        }
    }

    pub fn form(self, terms: FormTerms) -> Form {
        if !self.was_desperate {
            Form::Radiant
        } else if self.favourites >= terms.favourites {
            Form::Pampered
        } else if self.shares >= terms.shares {
            Form::Friendly
        } else if self.recoveries >= terms.recoveries {
            Form::Hardy
        } else {
            Form::Gentle
        }
    }
}
