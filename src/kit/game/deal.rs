//! What decides a game before its first move.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rank::Rank;
use crate::rules::{Dice, Seed, content::Content, keywords};

keywords!(
    pub enum Level {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
);

keywords!(
    /// How many people play, in a mode that has rivals.
    #[derive(Default)]
    pub enum Players {
        #[default]
        One = "1",
        Two = "2",
    }
);

impl Players {
    pub fn is_one(&self) -> bool {
        *self == Self::One
    }
}

/// A tuning value for each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByLevel<T> {
    pub easy: T,
    pub normal: T,
    pub hard: T,
}

impl<T> ByLevel<T> {
    pub fn at(&self, level: Level) -> &T {
        match level {
            Level::Easy => &self.easy,
            Level::Normal => &self.normal,
            Level::Hard => &self.hard,
        }
    }
}

/// All that decides a game before its first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub seed: Seed,
    pub level: Level,
    /// Only a campaign on normal has any but the plain one.
    #[serde(default, skip_serializing_if = "Rank::is_plain")]
    pub rank: Rank,
    #[serde(default, skip_serializing_if = "Players::is_one")]
    pub players: Players,
    pub content: Arc<Content>,
}

impl Deal {
    /// At the plain rank, for one player.
    pub fn new(seed: Seed, level: Level, content: Arc<Content>) -> Self {
        Self { seed, level, rank: Rank::PLAIN, players: Players::One, content }
    }

    pub fn dice(&self, stream: &str) -> Dice {
        Dice::new(self.seed, stream)
    }

    #[cfg(test)]
    pub fn plain(seed: u64, level: Level) -> Self {
        Self::new(Seed(seed), level, Content::builtin())
    }
}
