//! A finished Picnic, set up again for the planner to play.

use std::sync::OnceLock;

use crate::rules::{Amount, colony::Colony};

#[derive(Debug)]
pub struct Rematch {
    start: Colony,
    score: OnceLock<Option<Amount>>,
}

impl PartialEq for Rematch {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
    }
}

impl Eq for Rematch {}

impl Rematch {
    pub(super) fn of(colony: &Colony) -> Self {
        Self { start: colony.reborn(), score: OnceLock::new() }
    }

    /// It is played once, however often the ending is shown.
    pub fn score(&self, play: impl FnOnce(Colony) -> Option<Amount>) -> Option<Amount> {
        *self.score.get_or_init(|| play(self.start.clone()))
    }
}
