//! What a charter adds or multiplies, and what that depends on.

use std::{ops::Range, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::trigger::Trigger;
use crate::{
    games::arena::{Measure, When},
    rules::{Amount, Keyword, keywords},
};

/// A figure of `base`, and `each` more `per` something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Sum {
    pub base: Amount,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub each: Amount,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per: Option<Per>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<Condition>,
    /// How a trigger is counted, if not from the charter's writing and upwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trend: Option<Trend>,
    /// What takes its count back to nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost_on: Option<Trigger>,
}

fn is_zero(amount: &Amount) -> bool {
    amount.is_zero()
}

/// What a sum counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Per {
    Deed(Trigger),
    AtTheGate(Measure),
    InTown(Holding),
}

keywords!(
    /// What can be counted on the scroll or in town, which is the same at every gate.
    pub enum Holding {
        EmptyPlace = "empty-place",
        CharterLeft = "charter-left",
        CharterRight = "charter-right",
        /// Another charter of its own build.
        Kin = "kin",
        Build = "build",
        Adder = "adder",
        AdderBeside = "adder-beside",
        Leaf = "leaf",
        Stamp = "stamp",
        /// Alive, and named rightly.
        NamedPet = "named-pet",
        HeroHealth = "health",
    }
);

/// What must be so for a sum to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Condition {
    AtTheGate(When),
    InTown(Standing),
}

keywords!(
    /// Where a charter must stand, or the hero.
    pub enum Standing {
        First = "first",
        Third = "third",
        Last = "last",
        BesideKin = "beside-kin",
        AfterMultiplier = "after-multiplier",
        BeforeAdder = "before-adder",
        HeroOut = "out-of-town",
    }
);

keywords!(
    pub enum Trend {
        /// The figure falls, until it changes nothing.
        Fades = "fades",
        /// What happened before the charter was written counts too.
        SinceDayOne = "since-day-one",
    }
);

keywords!(
    /// Which other charters one acts on.
    pub enum Reach {
        Left = "left",
        Right = "right",
        AllRight = "all-right",
        Beside = "beside",
        First = "first",
    }
);

/// Reads an enum whose cases each hold a keyword. Unlike serde's own way, a mistake lists the choices.
macro_rules! read_as_one_of {
    ($type:ty: $($case:ident($inner:ty)),+) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                static KNOWN: LazyLock<Vec<&str>> = LazyLock::new(|| {
                    [$(Vec::from_iter(<$inner>::ALL.iter().map(|it| it.keyword()))),+].concat()
                });
                let word = String::deserialize(deserializer)?;
                let plain = word.trim().replace('_', "-");
                let found = None$(.or_else(|| <$inner>::find(&plain).map(Self::$case)))+;
                found.ok_or_else(|| D::Error::unknown_variant(&word, &KNOWN))
            }
        }
    };
}
read_as_one_of!(Per: Deed(Trigger), AtTheGate(Measure), InTown(Holding));
read_as_one_of!(Condition: AtTheGate(When), InTown(Standing));

impl Sum {
    pub fn trigger(&self) -> Option<Trigger> {
        if let Some(Per::Deed(trigger)) = self.per { Some(trigger) } else { None }
    }

    /// Whether it has a count of its own, which rises.
    pub fn grows(&self) -> bool {
        self.trigger().is_some() && self.trend.is_none()
    }
}

impl Reach {
    /// Places count from 0. It never reaches its own.
    pub fn from(self, place: usize, written: usize) -> impl Iterator<Item = usize> {
        let span: Range<usize> = match self {
            Self::Left => place.saturating_sub(1)..place,
            Self::Right => place..place + 2,
            Self::AllRight => place..written,
            Self::Beside => place.saturating_sub(1)..place + 2,
            Self::First => 0..1,
        };
        span.filter(move |other| *other != place && *other < written)
    }
}
