//! What the campaign asks of the Mail game. It knows only the town's families, and passes over any stranger.

use super::{FamilyId, Letter, LetterOutcome, MailGame};
use crate::{kit::game::Family, rules::Amount};

/// What a family's letter would bring, if it is delivered at the first knock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stake {
    pub family: Family,
    /// The id of a message of at most 26 columns, which may use `$n`.
    pub message: String,
    pub n: Amount,
}

impl MailGame {
    /// The families with a letter in the sack, today or on a later day. No move changes who they are.
    pub fn addressees(&self, day: u8) -> Vec<Family> {
        let mut ahead = self.clone();
        while ahead.day() < day && !ahead.is_over() {
            ahead.dusk();
        }
        if ahead.day() == day { ahead.cast_of(ahead.puzzle.movers()) } else { vec![] }
    }

    /// The families who opened their door at the first knock today.
    pub fn reached(&self) -> Vec<Family> {
        let is_reached = |letter: &&Letter| {
            letter
                .fate
                .is_some_and(|fate| fate.outcome == LetterOutcome::Clean && fate.place.is_some())
        };
        self.cast_of(self.puzzle.sack.iter().filter(is_reached).map(|letter| letter.family))
    }

    pub fn is_post_day(&self) -> bool {
        self.tuning.post_days.contains(&self.day())
    }

    /// Whether the post came today, and the sack is now empty.
    pub fn is_finished(&self) -> bool {
        self.is_post_day() && self.puzzle.is_done()
    }

    fn cast_of(&self, families: impl Iterator<Item = FamilyId>) -> Vec<Family> {
        families.filter_map(|family| self.puzzle.street.cast(family)).collect()
    }
}
