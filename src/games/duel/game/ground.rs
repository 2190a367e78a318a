//! Where a duel is fought. Each ground bends one rule, alike for both armies.

use serde::{Deserialize, Serialize};

use crate::rules::{Amount, arena::Power};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case", deny_unknown_fields)]
pub enum Ground {
    /// It bends nothing.
    #[default]
    Meadow,
    /// A unit reaches only the lanes nearest to its own.
    Bridges,
    /// No unit is stronger than this, before the last round.
    Marsh { most: Amount },
    /// A unit that strikes is exposed too.
    Sands,
    /// Strength is multiplied by this in the first round.
    Eclipse { first: Amount },
}

impl Ground {
    /// Its name in the messages.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Bridges => "bridges",
            Self::Marsh { .. } => "marsh",
            Self::Sands => "sands",
            Self::Eclipse { .. } => "eclipse",
        }
    }

    pub fn lasts_into(self, round: u8) -> bool {
        round <= 1 || !matches!(self, Self::Eclipse { .. })
    }

    /// What a unit's own figures come to here, whatever the round and its neighbours.
    pub fn bounded(self, power: Power) -> Power {
        let Self::Marsh { most } = self else { return power };
        Power { strength: power.strength.min(most), ..power }
    }
}
