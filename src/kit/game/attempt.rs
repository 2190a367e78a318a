//! What is known of a scored game besides its state.

use serde::{Deserialize, Serialize};

use crate::rules::{Name, Seed};

/// Raised whenever a seed and the same commands would give another result.
pub const RULES: u32 = 1;

/// One attempt at a scored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub seed: Seed,
    /// Whether the player has made a move.
    pub begun: bool,
    /// Whether a hint or a retried night keeps it from setting a best score.
    pub helped: bool,
    /// The player's own names for a colony.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pets: Vec<Name>,
}

impl Attempt {
    pub fn on(seed: Seed) -> Self {
        Self { seed, begun: false, helped: false, pets: vec![] }
    }
}
