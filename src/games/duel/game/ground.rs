//! Where a duel is fought. Each ground bends one rule, alike for both armies.

use serde::{Deserialize, Serialize};

use super::{Field, UnitId};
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

impl Field {
    /// None where the rules are plain, and so there is nothing to tell.
    pub fn odd_ground(&self) -> Option<Ground> {
        Some(self.ground).filter(|ground| *ground != Ground::Meadow)
    }

    /// A unit's figures as they now count, unless it is exposed.
    pub fn power(&self, id: UnitId) -> Power {
        let calm = self.ground.bounded(self.unit(id).troop.power());
        let finale = if self.is_last_round() { self.terms.finale } else { Amount::ONE };
        let own = Power { strength: calm.strength * self.army(id.side).fury * finale, ..calm };
        match self.ground {
            Ground::Eclipse { first } if self.round == 1 => {
                Power { strength: own.strength * first, ..own }
            }
            Ground::Ramparts { share } => {
                Power { protection: own.protection + self.cover(id) * share, ..own }
            }
            _ => own,
        }
    }

    /// The protection of a unit's neighbours that are not exposed.
    fn cover(&self, id: UnitId) -> Amount {
        let covers = self
            .units(id.side)
            .filter(|(other, unit)| other.place.abs_diff(id.place) == 1 && !unit.is_exposed);
        covers.map(|(_, unit)| unit.troop.power().protection).sum()
    }

    /// The enemies that a unit could strike. There is one as long as any stands.
    pub fn targets(&self, attacker: UnitId) -> impl Iterator<Item = UnitId> {
        let lanes_to = move |target: UnitId| target.place.abs_diff(attacker.place);
        let enemies = move || self.standing(attacker.side.other());
        let reach = match self.ground {
            Ground::Bridges => enemies().map(lanes_to).min().unwrap_or(0).max(1),
            _ => usize::MAX,
        };
        enemies().filter(move |target| lanes_to(*target) <= reach)
    }
}
