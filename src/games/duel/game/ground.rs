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
    /// No unit is stronger than this, before fury and the last round.
    Marsh { most: Amount },
    /// Each unit that stands heals this much as a round begins.
    Spring { care: Amount },
    /// A unit that is not exposed adds this share of its protection to its neighbours'.
    Ramparts { share: Amount },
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
            Self::Spring { .. } => "spring",
            Self::Ramparts { .. } => "ramparts",
            Self::Sands => "sands",
            Self::Eclipse { .. } => "eclipse",
        }
    }

    /// What a unit's own figures come to here, whatever the round and its neighbours.
    pub fn bounded(self, power: Power) -> Power {
        let Self::Marsh { most } = self else { return power };
        Power { strength: power.strength.min(most), ..power }
    }

    pub(super) fn care(self) -> Amount {
        if let Self::Spring { care } = self { care } else { Amount::ZERO }
    }
}
