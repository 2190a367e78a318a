//! A rune on a weapon: a kind from the content, its number, and what is left of it.

use serde::{Deserialize, Serialize};

use super::{FULL_VITALITY, Power};
use crate::rules::{
    Amount, Invalid, Name,
    content::{Boost, Content, Health, Number, RuneKind, RuneRule, Wear},
};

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

/// Each full step of this much vitality lost is a wound.
pub const WOUND: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Rune {
    kind: RuneKind,
    n: Option<Amount>,
    /// The blows or days that it has had, unless its number counts them down.
    spent: u32,
}

/// A pack's rune carries its rule, so that a weapon is whole without the content.
#[derive(Serialize, Deserialize)]
struct Stored {
    kind: Name,
    n: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<RuneRule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spent: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRune {
    NeedsNumber { kind: RuneKind },
    TakesNoNumber { kind: RuneKind },
    NotAboveZero { kind: RuneKind },
    NotWhole { kind: RuneKind },
}

impl Rune {
    pub fn new(kind: RuneKind, n: Option<Amount>) -> Result<Self, BadRune> {
        let rule = kind.rule();
        match n {
            None if rule.takes_number() => Err(BadRune::NeedsNumber { kind }),
            Some(_) if !rule.takes_number() => Err(BadRune::TakesNoNumber { kind }),
            Some(Amount::ZERO) => Err(BadRune::NotAboveZero { kind }),
            Some(n) if rule.lasts_n() && !n.is_whole() => Err(BadRune::NotWhole { kind }),
            Some(_) | None => Ok(Self { kind, n, spent: 0 }),
        }
    }

    /// Those that packs added, as they are dealt, each with its price.
    pub fn of_packs(content: &Content) -> impl Iterator<Item = (Self, Amount)> {
        let entries = content.added_runes().iter();
        entries.filter_map(|entry| Some((Self::new(entry.kind(), entry.n).ok()?, entry.price)))
    }

    #[cfg(test)]
    pub fn named(name: &str, n: Option<u32>) -> Self {
        Self::new(RuneKind::builtin(name).unwrap(), n.map(Amount::whole)).unwrap()
    }

    pub fn kind(self) -> RuneKind {
        self.kind
    }

    pub fn rule(self) -> &'static RuneRule {
        self.kind.rule()
    }

    pub fn n(self) -> Option<Amount> {
        self.n
    }

    pub fn value(self, number: Number) -> Amount {
        match number {
            Number::N => self.n.unwrap_or_default(),
            Number::Fixed(amount) => amount,
        }
    }

    /// The blows or the days that it has left. None for one that lasts for ever.
    pub fn left(self) -> Option<(Wear, Amount)> {
        let (wear, life) = self.rule().lasts?;
        Some((wear, self.value(life) - Amount::whole(self.spent)))
    }

    /// What the rune does to strength and to protection, for a wielder who has `lost` that much vitality.
    pub fn changes(self, lost: Amount) -> (Change, Change) {
        let acts = match self.rule().when {
            None => true,
            Some(Health::Unhurt) => lost.is_zero(),
            Some(Health::Hurt) => !lost.is_zero(),
            Some(Health::BelowHalf) => lost + lost > FULL_VITALITY,
        };
        if acts { self.changes_when_acting(lost) } else { (Change::Keep, Change::Keep) }
    }

    pub fn changes_when_acting(self, lost: Amount) -> (Change, Change) {
        let change = |boost| match boost {
            None => Change::Keep,
            Some(Boost::Add(number)) => Change::Add(self.value(number)),
            Some(Boost::Times(number)) => Change::Multiply(self.value(number)),
            Some(Boost::AddPerWound(number)) => {
                Change::Add(self.value(number) * (lost.floor() / WOUND))
            }
        };
        (change(self.rule().strength), change(self.rule().protection))
    }

    /// What the rune makes of a weapon's figures.
    pub fn improve(self, power: Power, lost: Amount) -> Power {
        changed(power, self.changes(lost))
    }

    /// The most that it could ever leave them at. One that lowers a figure may stop acting.
    pub(super) fn improve_at_most(self, power: Power) -> Power {
        let acting = changed(power, self.changes_when_acting(FULL_VITALITY));
        if self.rule().is_steady() {
            return acting;
        }
        Power {
            strength: acting.strength.max(power.strength),
            protection: acting.protection.max(power.protection),
        }
    }

    /// What is left of the rune after one blow or one day.
    pub(super) fn after(mut self, wear: Wear) -> Option<Self> {
        let Some((_, left)) = self.left().filter(|(own, _)| *own == wear) else {
            return Some(self);
        };
        if self.rule().lasts_n() && !self.rule().boosts_by_n() {
            self.n = Some(left - Amount::ONE);
        } else {
            self.spent = self.spent.saturating_add(1);
        }
        (left > Amount::ONE).then_some(self)
    }
}

fn changed(power: Power, (strength, protection): (Change, Change)) -> Power {
    Power {
        strength: strength.apply(power.strength),
        protection: protection.apply(power.protection),
    }
}

impl From<Rune> for Stored {
    fn from(Rune { kind, n, spent }: Rune) -> Self {
        let rule = (!kind.is_builtin()).then(|| *kind.rule());
        Self { kind: kind.name().clone(), n, rule, spent: (spent > 0).then_some(spent) }
    }
}

impl TryFrom<Stored> for Rune {
    type Error = Invalid;

    fn try_from(Stored { kind, n, rule, spent }: Stored) -> Result<Self, Invalid> {
        let kind = match rule {
            Some(rule) => RuneKind::new(kind, rule),
            None => RuneKind::builtin(kind.as_str()).ok_or(Invalid("a known rune"))?,
        };
        let fresh = Self::new(kind, n).map_err(|_| Invalid("a number that suits the rune"))?;
        Ok(Self { spent: spent.unwrap_or(0), ..fresh })
    }
}
