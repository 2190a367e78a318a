//! Seeded dice, saved with the game.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Seeds that the game picks stay below this, so that they are short enough to type.
    pub const SHORT: u32 = 1_000_000;

    /// A daily's seed is its date, written `yyyyMMdd`.
    pub fn of_date(date: NaiveDate) -> Self {
        let year = u64::from(date.year().unsigned_abs());
        Self(year * 10_000 + u64::from(date.month() * 100 + date.day()))
    }

    /// A daily's date, as `yyyy-MM-dd`.
    pub fn as_date(self) -> String {
        format!("{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }

    /// The seed of the game that follows this one.
    pub fn following(self) -> Self {
        Self(Dice::new(self, "following").below(Self::SHORT).into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each named stream of a seed is independent of the others.
    pub fn new(seed: Seed, stream: &str) -> Self {
        // The seed and the name are mixed by FNV-1a, which is the same on every system.
        let mut hash = FNV_OFFSET;
        for byte in seed.0.to_le_bytes().into_iter().chain(stream.bytes()) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        Self(Xoshiro256PlusPlus::seed_from_u64(hash))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to `sides − 1`. Every roll comes through here: rand's own range sampling changes between versions.
    pub fn below(&mut self, sides: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(sides)) >> 64) as u32
    }

    /// Both ends are included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low).saturating_add(1))
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }

    pub fn pick_weighted<'a, T>(
        &mut self,
        choices: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let roll = self.below(choices.iter().map(&weight).fold(0, u32::saturating_add));
        let mut passed = 0_u32;
        for choice in choices {
            passed = passed.saturating_add(weight(choice));
            if roll < passed {
                return Some(choice);
            }
        }
        None
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worked out apart from this code, from the definitions of FNV-1a, SplitMix64 and xoshiro256++.
    #[test]
    fn a_seed_gives_the_same_rolls_on_every_system_and_in_every_version() {
        let mut dice = Dice::new(Seed(42), "hero");
        assert_eq!(dice.bits(), 16_145_927_085_435_465_930);
        assert_eq!([(); 6].map(|()| dice.between(5, 200)), [53, 182, 131, 175, 56, 49]);
        let mut cards = [1, 2, 3, 4, 5];
        dice.shuffle(&mut cards);
        assert_eq!(cards, [5, 2, 1, 3, 4]);
    }
}
