//! What is kept between games.

mod bests;
mod collection;
mod companion;
mod ranks;
mod streak;

pub use bests::{Standing, over_all_four};
pub use collection::{Collection, Resident, on_file};
pub use companion::Companion;
pub use ranks::{highest_open, newly_opened};
pub use streak::{Moment, PuzzleRecord, streak};

use crate::play::Score;

/// All of it, as the screen has read it.
#[derive(Default)]
pub struct Profile {
    /// Oldest first.
    pub scores: Vec<Score>,
    pub collection: Collection,
    pub companion: Option<Companion>,
    /// None while it is being read.
    pub puzzles: Option<PuzzleRecord>,
}

impl Profile {
    pub fn set_scores(&mut self, scores: Vec<Score>) {
        self.collection = Collection::of(&scores);
        self.scores = scores;
    }

    /// Where the companion is in the garden.
    pub fn companions_place(&self) -> Option<usize> {
        let companion = self.companion.as_ref()?;
        self.collection.garden.iter().position(|resident| *resident == companion.resident)
    }

    /// The history runs from the latest.
    pub fn past_game(&self, row: usize) -> Option<&Score> {
        self.scores.iter().nth_back(row)
    }
}
