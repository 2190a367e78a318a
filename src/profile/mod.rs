//! What is kept between games.

mod bests;
mod collection;
mod companion;
mod friendship;
mod ranks;
mod streak;

pub use bests::{Standing, over_all_four};
pub use collection::{Collection, Resident, on_file};
pub use companion::{Companion, Deed, Temper};
pub use friendship::{Friendship, Gift};
pub use ranks::{highest_open, newly_opened, won_by};
pub use streak::{Moment, PuzzleRecord, streak};

use crate::{
    play::Score,
    rules::{Date, Name},
};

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
        // The others only hold a pet that was a gift.
        self.scores.retain(|score| score.mode.is_scored());
    }

    /// Where the companion is in the garden.
    pub fn companions_place(&self) -> Option<usize> {
        let companion = self.companion.as_ref()?;
        self.collection.garden.iter().position(|resident| *resident == companion.resident)
    }

    /// What a pet of the garden is called now.
    pub fn name_of<'a>(&'a self, resident: &'a Resident) -> &'a Name {
        self.companion.as_ref().map_or(&resident.pet.name, |it| it.name_of(resident))
    }

    pub fn friendship(&self) -> Friendship {
        self.companion.as_ref().map(Companion::friendship).unwrap_or_default()
    }

    /// The days since the last visit or finished game before today, if they were many.
    pub fn long_absence(&self, today: Date) -> Option<i64> {
        let visits = self.companion.iter().flat_map(Companion::visits).copied();
        let seen = visits.chain(self.scores.iter().map(|score| score.at.date()));
        let days = today.days_since(seen.filter(|date| *date < today).max()?);
        (days >= friendship::TUNING.long_absence).then_some(days)
    }

    /// The history runs from the latest.
    pub fn past_game(&self, row: usize) -> Option<&Score> {
        self.scores.iter().nth_back(row)
    }
}
