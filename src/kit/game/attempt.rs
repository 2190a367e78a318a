//! What is known of a scored game besides its state.

use serde::{Deserialize, Serialize};

use crate::rules::{Name, Seed};

/// Raised whenever a seed and the same commands would give another result.
pub const RULES: u32 = 2;

/// One attempt at a scored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The version of the rules that dealt it, which it keeps to its end.
    pub rules: u32,
    pub seed: Seed,
    /// Whether the player has made a move.
    pub begun: bool,
    /// Whether it is practice, which sets no best score: after a hint, say, or on a seed already seen.
    pub helped: bool,
    /// The player's own names for a colony.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pets: Vec<Name>,
}

impl Attempt {
    pub fn on(seed: Seed) -> Self {
        Self { rules: RULES, seed, begun: false, helped: false, pets: vec![] }
    }

    /// The attempt that `new` starts.
    pub fn following(&self) -> Self {
        Self::on(self.seed.following())
    }

    /// The attempt that `again` starts. It is practice, because the seed's secrets are known.
    pub fn again(&self) -> Self {
        Self { helped: true, pets: self.pets.clone(), ..Self::on(self.seed) }
    }

    /// The attempt that naming a colony starts. Until the first move, it keeps its seed.
    pub fn with_pets(&self, pets: Vec<Name>) -> Self {
        if self.begun {
            Self { pets, ..self.following() }
        } else {
            Self { pets, helped: self.helped, ..Self::on(self.seed) }
        }
    }
}
