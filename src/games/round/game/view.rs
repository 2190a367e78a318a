//! What the player sees, and how a day is scored.

use serde::{Deserialize, Serialize};

use super::{FamilyId, Letter, Outcome, Place, Puzzle, Stake};
use crate::{kit::game::Progress, rules::Amount};

/// Today's sack, and how many of its letters have been delivered at the first knock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Postage {
    pub letters: u32,
    pub clean: u32,
}

/// Where one of yesterday's movers turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub family: FamilyId,
    pub place: Place,
    /// None for a letter that stayed in the sack.
    pub outcome: Option<Outcome>,
}

/// Percentages: of a day's points for its being perfect, and of a letter's when it is not clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rates {
    pub perfect: u8,
    pub office: u8,
    pub late: u8,
}

impl Rates {
    /// The percentage of its share that a letter keeps.
    fn of(self, outcome: Outcome) -> u8 {
        match outcome {
            Outcome::Clean => 100,
            Outcome::Office => self.office,
            Outcome::Late => self.late,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub progress: Progress,
    pub puzzle: Puzzle,
    pub postage: Postage,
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
    /// Only the campaign has any.
    pub stakes: Vec<Stake>,
}

impl View {
    pub fn is_quiet(&self) -> bool {
        !self.post_days.contains(&self.progress.day)
    }

    pub fn next_post(&self) -> Option<u8> {
        self.post_days.iter().copied().find(|day| *day > self.progress.day)
    }

    pub fn stake(&self, family: FamilyId) -> Option<&Stake> {
        let family = self.puzzle.street.cast(family)?;
        self.stakes.iter().find(|stake| stake.family == family)
    }
}

impl Puzzle {
    pub(super) fn postage(&self) -> Postage {
        let clean = self.sack.iter().filter(|letter| letter.outcome() == Some(Outcome::Clean));
        Postage { letters: self.sack.len() as u32, clean: clean.count() as u32 }
    }

    /// Whether nothing has yet gone wrong today.
    pub fn is_flawless(&self) -> bool {
        let helped = self.sack.iter().any(|letter| letter.outcome() == Some(Outcome::Office));
        !helped && !self.broadcast && self.sack.iter().all(|letter| letter.refused.is_empty())
    }

    pub(super) fn points(&self, worth: Amount, rates: Rates) -> Amount {
        if self.is_done() && self.is_flawless() {
            return worth;
        }
        let mut percents = 0;
        for outcome in self.sack.iter().filter_map(Letter::outcome) {
            percents += u64::from(rates.of(outcome));
        }
        // The letters share what is left of the day once the bonus for a perfect one is set aside.
        let earned = percents * u64::from(100 - rates.perfect);
        worth.share(earned, self.sack.len() as u64 * 100 * 100)
    }
}
