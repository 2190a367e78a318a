//! A weapon: a base kind, wrapped in runes in the order they were added.

use serde::{Deserialize, Serialize};

use super::{FULL_VITALITY, Power, Rune, RuneKind};
use crate::rules::{Amount, Invalid, Name, checked_serde, content::WeaponKind, require};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Weapon {
    kind: Name,
    base: Power,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runes: Vec<Rune>,
}
checked_serde!(Weapon);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    TooManyRunes { limit: usize },
    TooStrong { limit: Amount },
}

impl Weapon {
    pub const MAX_RUNES: usize = 32;

    pub fn new(kind: &WeaponKind) -> Self {
        let base = Power { strength: kind.strength, protection: kind.protection };
        Self { kind: kind.name.clone(), base, runes: vec![] }
    }

    pub fn kind(&self) -> &Name {
        &self.kind
    }

    pub fn base(&self) -> Power {
        self.base
    }

    pub fn runes(&self) -> &[Rune] {
        &self.runes
    }

    pub fn has(&self, kind: RuneKind) -> bool {
        self.runes.iter().any(|rune| rune.kind() == kind)
    }

    /// Its figures in the hand of a wielder with this much vitality: runes first, then fatigue.
    pub fn power(&self, vitality: Amount, fatigue: bool) -> Power {
        if self.runes.is_empty() && !fatigue {
            return self.base;
        }
        let power = self
            .runes
            .iter()
            .fold(self.base, |power, rune| rune.improve(power, FULL_VITALITY - vitality));
        let tire = |figure: Amount| figure.share(vitality.hundredths(), FULL_VITALITY.hundredths());
        if fatigue {
            Power { strength: tire(power.strength), protection: tire(power.protection) }
        } else {
            power
        }
    }

    pub fn improve(&mut self, rune: Rune) -> Result<(), Overload> {
        if self.runes.len() >= Self::MAX_RUNES {
            return Err(Overload::TooManyRunes { limit: Self::MAX_RUNES });
        }
        // A weapon is at its strongest when its wielder has lost everything.
        let most = rune.improve(self.power(Amount::ZERO, false), FULL_VITALITY);
        if most.strength.max(most.protection) > Amount::LIMIT {
            return Err(Overload::TooStrong { limit: Amount::LIMIT });
        }
        self.runes.push(rune);
        Ok(())
    }

    /// Uses up one blow of each fleeting rune.
    pub fn swing(&mut self) {
        self.runes.retain_mut(|rune| rune.after_blow().map(|left| *rune = left).is_some());
    }

    fn validate(&self) -> Result<(), Invalid> {
        let mut rebuilt = Self { kind: self.kind.clone(), base: self.base, runes: vec![] };
        require!(self.runes.iter().all(|rune| rebuilt.improve(*rune).is_ok()));
        Ok(())
    }
}
