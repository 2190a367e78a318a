//! What the player sees.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bounty, Commission, FamilyId, LetterOutcome, Loss, Place, Puzzle, Rates};
use crate::{
    kit::game::Progress,
    rules::{Amount, Date},
};

/// Where one of yesterday's movers turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub family: FamilyId,
    pub place: Place,
    /// None for a letter that stayed in the sack.
    pub outcome: Option<LetterOutcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub progress: Progress,
    pub puzzle: Puzzle,
    pub rates: Rates,
    /// The days on which the post comes. The street is quiet on the others.
    pub post_days: Vec<u8>,
    /// The points of a perfect day.
    pub day_worth: Amount,
    /// The points of the day being played, so far.
    pub today: Amount,
    /// The points of each day that has ended.
    pub days: Vec<Amount>,
    /// The answers of the last day that ended.
    pub yesterday: Vec<Answer>,
    /// The puzzles of the post days that have ended, as they were left.
    pub past: Vec<Arc<Puzzle>>,
    /// Only the campaign has one.
    pub commission: Option<Commission>,
    /// Only the daily puzzle has one.
    pub date: Option<Date>,
    /// Whether the daily puzzle's lines to share must say so.
    pub is_practice: bool,
    /// A lesson has no points.
    pub is_lesson: bool,
}

impl View {
    pub fn is_quiet(&self) -> bool {
        !self.post_days.contains(&self.progress.day)
    }

    pub fn next_post(&self) -> Option<u8> {
        self.post_days.iter().copied().find(|day| *day > self.progress.day)
    }

    /// What the day earns if nothing more goes wrong.
    pub fn within_reach(&self) -> Amount {
        self.puzzle.within_reach(self.day_worth, self.rates)
    }

    pub fn losses(&self) -> Vec<Loss> {
        self.past.iter().flat_map(|puzzle| puzzle.losses(self.day_worth, self.rates)).collect()
    }

    pub fn has_hard_letters(&self) -> bool {
        self.commission.is_some_and(|it| it.hard_letters.is_some())
    }

    /// What a family's letter would win, if it were delivered now.
    pub fn bounty(&self, family: FamilyId) -> Option<Bounty> {
        let hard = self.commission?.hard_letters?;
        let family = self.puzzle.street.cast(family)?;
        let bounties = [(hard.rare, Bounty::Rare), (hard.leaf, Bounty::Leaf)];
        bounties.into_iter().find(|(own, _)| *own == family).map(|(_, bounty)| bounty)
    }
}
