//! What the campaign asks of the Mail game. It knows only the town's families, and passes over any stranger.

use serde::{Deserialize, Serialize};

use super::{Fate, Letter, LetterOutcome, MailGame, Solver};
use crate::{kit::game::Family, rules::Amount};

/// What the town pays for a day's post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commission {
    /// For each letter delivered at the first knock.
    pub coins: Amount,
    /// None once any letter has been tried.
    pub hard_letters: Option<HardLetters>,
}

/// The two letters that win a prize, if delivered before any other is tried. So only one can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HardLetters {
    pub rare: Family,
    pub leaf: Family,
}

/// What a hard letter wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounty {
    Rare,
    Leaf,
}

impl MailGame {
    /// The doors that take most reasoning: the last that deductions place, one delivery after another.
    pub fn hard_letters(&self) -> Option<HardLetters> {
        let mut puzzle = self.puzzle.clone();
        let mut placed = vec![];
        while let Some(step) = Solver::new(&puzzle).explain().pop() {
            let place = step.left.single()?;
            let letter = puzzle.sack.iter_mut().find(|letter| letter.family == step.family)?;
            letter.fate = Some(Fate { place, outcome: LetterOutcome::Clean, by_office: false });
            placed.extend(self.puzzle.street.cast(step.family));
        }
        Some(HardLetters { rare: placed.pop()?, leaf: placed.pop()? })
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
