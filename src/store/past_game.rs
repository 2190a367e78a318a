//! What a migration hands over when it takes a game out of a save.

use serde::Deserialize;

use crate::play::Replay;

/// A game that was replaced or has ended, and that is to be filed as a replay.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct PastGame {
    /// Which of its scope's games it was, from 1.
    pub number: u32,
    pub replay: Replay,
}
