//! The runes. A new one is a case of [`RuneKind`], and all that it does is in this file.

use serde::{Deserialize, Serialize};

use super::Power;
use crate::rules::{Amount, Invalid, checked_serde, keywords, require};

keywords!(
    pub enum RuneKind {
        Amplified = "amplified" | "amplifié" | "amplifiée",
        Warded = "warded" | "protégé" | "protégée" | "gardé" | "gardée",
        Magic = "magic" | "magique",
        Fleeting = "fleeting" | "éphémère" | "fugace",
        Timed = "timed" | "temporaire",
        Vengeful = "vengeful" | "vengeur" | "vengeresse",
        Invisible = "invisible",
    }
);

/// What uses a rune up. Its number is then how many blows or days it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wear {
    Blow,
    Day,
}

/// What a rune does to one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Keep,
    Add(Amount),
    Multiply(Amount),
}

impl Change {
    pub fn apply(self, figure: Amount) -> Amount {
        match self {
            Self::Keep => figure,
            Self::Add(amount) => figure + amount,
            Self::Multiply(factor) => figure * factor,
        }
    }
}

const DOUBLE: Change = Change::Multiply(Amount::whole(2));
/// A vengeful rune counts once for each full step of vitality lost.
pub const VENGEANCE_STEP: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Rune {
    kind: RuneKind,
    n: Option<Amount>,
}
checked_serde!(Rune);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRune {
    NeedsNumber { kind: RuneKind },
    TakesNoNumber { kind: RuneKind },
    NotAboveZero { kind: RuneKind },
    NotWhole { kind: RuneKind },
}

impl RuneKind {
    pub fn takes_number(self) -> bool {
        self != Self::Invisible
    }

    /// A rune that nothing wears lasts for ever.
    pub fn wear(self) -> Option<Wear> {
        match self {
            Self::Fleeting => Some(Wear::Blow),
            Self::Timed => Some(Wear::Day),
            Self::Amplified | Self::Warded | Self::Magic | Self::Vengeful | Self::Invisible => None,
        }
    }
}

impl Rune {
    pub fn new(kind: RuneKind, n: Option<Amount>) -> Result<Self, BadRune> {
        match n {
            None if kind.takes_number() => Err(BadRune::NeedsNumber { kind }),
            Some(_) if !kind.takes_number() => Err(BadRune::TakesNoNumber { kind }),
            Some(Amount::ZERO) => Err(BadRune::NotAboveZero { kind }),
            Some(n) if kind.wear().is_some() && n.floor() != n.ceil() => {
                Err(BadRune::NotWhole { kind })
            }
            Some(_) | None => Ok(Self { kind, n }),
        }
    }

    pub fn kind(self) -> RuneKind {
        self.kind
    }

    pub fn n(self) -> Option<Amount> {
        self.n
    }

    /// What the rune does to strength and to protection, for a wielder who has `lost` that much vitality.
    pub fn changes(self, lost: Amount) -> (Change, Change) {
        use Change::{Add, Keep, Multiply};
        let n = self.n.unwrap_or_default();
        match self.kind {
            RuneKind::Amplified => (Add(n), Keep),
            RuneKind::Warded => (Keep, Add(n)),
            RuneKind::Magic => (Multiply(n), Multiply(n)),
            RuneKind::Fleeting | RuneKind::Timed => (DOUBLE, Keep),
            RuneKind::Vengeful => (Add(n * (lost.floor() / VENGEANCE_STEP)), Keep),
            RuneKind::Invisible => (Keep, Keep),
        }
    }

    /// What the rune makes of a weapon's figures.
    pub fn improve(self, power: Power, lost: Amount) -> Power {
        let (strength, protection) = self.changes(lost);
        Power {
            strength: strength.apply(power.strength),
            protection: protection.apply(power.protection),
        }
    }

    /// What is left of the rune after one blow or one day.
    pub(super) fn after(self, wear: Wear) -> Option<Self> {
        if self.kind.wear() != Some(wear) {
            return Some(self);
        }
        let left = self.n? - Amount::ONE;
        (!left.is_zero()).then_some(Self { n: Some(left), ..self })
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(Self::new(self.kind, self.n).is_ok());
        Ok(())
    }
}
