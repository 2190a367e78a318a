//! What is known of a scored game besides its state.

use serde::{Deserialize, Serialize};

use super::earnings::Practice;
use crate::rules::{Name, Seed, colony::Variant};

/// Raised whenever a seed and the same commands would give another result.
pub const RULES: u32 = 3;

/// One attempt at a scored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The version of the rules that dealt it. Whichever that was, it is played by today's.
    pub rules: u32,
    pub seed: Seed,
    /// Whether the player has made a move.
    pub begun: bool,
    #[serde(flatten)]
    pub practice: Practice,
    /// The player's own names for a colony.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pets: Vec<Name>,
    /// The colony's game, in the Minigames.
    pub variant: Variant,
    /// The score in the friend's code that it was opened with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<u8>,
}

impl Attempt {
    pub fn on(seed: Seed) -> Self {
        Self {
            rules: RULES,
            seed,
            begun: false,
            practice: Practice::NO,
            pets: vec![],
            variant: Variant::default(),
            to_beat: None,
        }
    }

    pub fn make_practice(&mut self, why: Practice) {
        self.practice = self.practice.and(why);
    }

    /// The attempt that `new` starts.
    pub fn following(&self) -> Self {
        Self { variant: self.variant, ..Self::on(self.seed.following()) }
    }

    /// The attempt that `again` starts. It is practice, because the seed's secrets are known.
    pub fn again(&self) -> Self {
        Self {
            practice: Practice::SEEN,
            pets: self.pets.clone(),
            variant: self.variant,
            to_beat: self.to_beat,
            ..Self::on(self.seed)
        }
    }

    /// The attempt that choosing a colony starts. Until the first move, it keeps its seed.
    pub fn with_colony(&self, variant: Variant, pets: Vec<Name>) -> Self {
        if self.begun {
            Self { pets, variant, ..self.following() }
        } else {
            Self { pets, variant, practice: self.practice, ..Self::on(self.seed) }
        }
    }
}
