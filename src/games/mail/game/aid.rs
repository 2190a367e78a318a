//! What the campaign asks of the Mail game. It knows only the town's families, and passes over any stranger.

use super::{Fate, Letter, LetterOutcome, MailGame, Solver};
use crate::{kit::game::Family, rules::Amount};

/// What the town pays for a day's post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commission {
    /// For each letter delivered at the first knock.
    pub coins: Amount,
    /// Whose letter wins a prize if it is delivered before any other is tried. None once one has been.
    pub hard_letter: Option<Family>,
}

impl MailGame {
    /// The family whose door takes most reasoning: the last that deductions place, one delivery after another.
    pub fn hardest(&self) -> Option<Family> {
        let mut puzzle = self.puzzle.clone();
        let mut last = None;
        while let Some(step) = Solver::new(&puzzle).explain().pop() {
            let place = step.left.single()?;
            let letter = puzzle.sack.iter_mut().find(|letter| letter.family == step.family)?;
            letter.fate = Some(Fate { place, outcome: LetterOutcome::Clean, by_office: false });
            last = Some(step.family);
        }
        self.puzzle.street.cast(last?)
    }

    /// Whether no letter has gone astray today.
    pub fn is_flawless(&self) -> bool {
        self.puzzle.is_flawless()
    }

    /// The days on which the post comes, from today on, unless today's sack is empty.
    pub fn posts_to_come(&self) -> Vec<u8> {
        let first = self.day() + u8::from(self.puzzle.is_done());
        self.tuning.post_days.iter().copied().filter(|day| *day >= first).collect()
    }

    /// The families who opened their door at the first knock today.
    pub fn reached(&self) -> Vec<Family> {
        let is_reached = |letter: &&Letter| {
            letter
                .fate
                .is_some_and(|fate| fate.outcome == LetterOutcome::Clean && fate.place.is_some())
        };
        let letters = self.puzzle.sack.iter().filter(is_reached);
        letters.filter_map(|letter| self.puzzle.street.cast(letter.family)).collect()
    }

    pub fn is_post_day(&self) -> bool {
        self.tuning.post_days.contains(&self.day())
    }

    /// Whether the post came today, and the sack is now empty.
    pub fn is_finished(&self) -> bool {
        self.is_post_day() && self.puzzle.is_done()
    }
}
