//! The arithmetic of a blow, for anything that fights.

use std::{iter::Sum, ops};

use serde::{Deserialize, Serialize};

use crate::rules::{Amount, keywords};

pub const FULL_VITALITY: Amount = Amount::whole(100);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Power {
    pub strength: Amount,
    pub protection: Amount,
}

impl Power {
    /// What fatigue leaves of it, to a fighter with this much vitality.
    pub fn tired(self, vitality: Amount) -> Self {
        let tire = |figure: Amount| figure.share(vitality.hundredths(), FULL_VITALITY.hundredths());
        Self { strength: tire(self.strength), protection: tire(self.protection) }
    }
}

impl ops::Add for Power {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            strength: self.strength + other.strength,
            protection: self.protection + other.protection,
        }
    }
}

impl ops::Mul<Amount> for Power {
    type Output = Self;
    fn mul(self, factor: Amount) -> Self {
        Self { strength: self.strength * factor, protection: self.protection * factor }
    }
}

impl Sum for Power {
    fn sum<I: Iterator<Item = Self>>(powers: I) -> Self {
        powers.fold(Self::default(), ops::Add::add)
    }
}

keywords!(
    pub enum Formation {
        Horde = "horde",
        Battalion = "battalion",
        Army = "army",
    }
);

impl Formation {
    /// It applies to the sum of the standing members' figures.
    pub fn multiplier(self) -> Amount {
        Amount::from_hundredths(match self {
            Self::Horde => 75,
            Self::Battalion => 150,
            Self::Army => 100,
        })
    }

    /// What it costs to raise, from the sum of its first members' costs.
    pub fn cost(self, members: Amount) -> Amount {
        let percent = match self {
            Self::Horde => 75,
            Self::Battalion => 100,
            Self::Army => 120,
        };
        members * Amount::from_hundredths(percent)
    }
}

/// One blow's sum: `strength − protection → damage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    pub strength: Amount,
    /// The target's protection as it counts: halved against invisible weapons.
    pub protection: Amount,
}

impl Blow {
    pub fn new(attacker: Power, invisible: bool, target: Power) -> Self {
        let protection = if invisible { target.protection.share(1, 2) } else { target.protection };
        Self { strength: attacker.strength, protection }
    }

    /// The damage is never negative, and may be more than the target has left to lose.
    pub fn damage(self) -> Amount {
        self.strength - self.protection
    }
}
