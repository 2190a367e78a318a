//! How a day is scored, and what each kind of fault has cost.

use serde::Serialize;

use super::{Letter, LetterOutcome, Puzzle};
use crate::rules::{Amount, keywords};

/// Today's sack, and how many of its letters have been delivered at the first knock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Postage {
    pub letters: u32,
    pub clean: u32,
}

/// Percentages: of a day's points for its being perfect, and of a letter's when it is not clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rates {
    pub perfect: u8,
    pub office: u8,
    /// It applies again at each further wrong knock, and at the office after one.
    pub late: u8,
}

keywords!(
    /// What lost a letter its points. When a day has several, the first lost it the bonus too.
    pub enum Fault {
        Undelivered = "idle",
        /// A wrong knock or a wrong return, on a day when somebody had left town.
        Misled = "misled",
        WrongKnock = "slip",
        Office = "office",
        Broadcast = "broadcast",
    }
);

/// One fault, and the points that it lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub fault: Fault,
    pub points: Amount,
}

impl Rates {
    /// The percentage of its share that a letter has earned.
    fn kept_by(self, letter: &Letter) -> u64 {
        let Some(fate) = letter.fate else { return 0 };
        let office = self.office.into();
        match fate.outcome {
            LetterOutcome::Clean => 100,
            LetterOutcome::Office => office,
            LetterOutcome::Late => self.spoilt(letter, if fate.by_office { office } else { 100 }),
        }
    }

    /// What a letter's wrong knocks leave of a percentage.
    fn spoilt(self, letter: &Letter, percent: u64) -> u64 {
        (0..letter.refused.len()).fold(percent, |kept, _| kept * u64::from(self.late) / 100)
    }
}

impl Puzzle {
    pub fn postage(&self) -> Postage {
        let clean =
            self.sack.iter().filter(|letter| letter.outcome() == Some(LetterOutcome::Clean));
        Postage { letters: self.sack.len() as u32, clean: clean.count() as u32 }
    }

    /// Whether nothing has yet gone wrong today.
    pub fn is_flawless(&self) -> bool {
        let helped = self.sack.iter().any(|letter| letter.outcome() == Some(LetterOutcome::Office));
        !helped && !self.broadcast && self.sack.iter().all(|letter| letter.refused.is_empty())
    }

    /// `worth` is what a perfect day earns.
    pub(super) fn points(&self, worth: Amount, rates: Rates) -> Amount {
        if self.is_done() && self.is_flawless() {
            return worth;
        }
        let percents = self.sack.iter().map(|letter| rates.kept_by(letter)).sum();
        self.letter_points(percents, worth, rates)
    }

    /// The points if every letter that is left is delivered at the next knock.
    pub(super) fn within_reach(&self, worth: Amount, rates: Rates) -> Amount {
        if self.is_flawless() {
            return worth;
        }
        let at_best = |letter: &Letter| match letter.fate {
            Some(_) => rates.kept_by(letter),
            None => rates.spoilt(letter, 100),
        };
        self.letter_points(self.sack.iter().map(at_best).sum(), worth, rates)
    }

    /// The letters share what is left of the day once the bonus for a perfect one is set aside.
    fn letter_points(&self, percents: u64, worth: Amount, rates: Rates) -> Amount {
        let earned = percents * u64::from(100 - rates.perfect);
        worth.share(earned, self.sack.len() as u64 * 100 * 100)
    }

    /// Where the points of a day that has ended went. They add up to all that it lost.
    pub(super) fn losses(&self, worth: Amount, rates: Rates) -> Vec<Loss> {
        let mut losses = vec![];
        for letter in &self.sack {
            if let Some(fault) = self.fault_of(letter) {
                let points = self.letter_points(100 - rates.kept_by(letter), worth, rates);
                losses.push(Loss { fault, points });
            }
        }
        if self.broadcast {
            losses.push(Loss { fault: Fault::Broadcast, points: Amount::ZERO });
        }
        let counted: Amount = losses.iter().map(|loss| loss.points).sum();
        if let Some(gravest) = losses.iter_mut().min_by_key(|loss| loss.fault) {
            let of_the_others = counted - gravest.points;
            gravest.points = worth - self.points(worth, rates) - of_the_others;
        }
        losses
    }

    fn fault_of(&self, letter: &Letter) -> Option<Fault> {
        match letter.outcome() {
            None => Some(Fault::Undelivered),
            Some(LetterOutcome::Clean) => None,
            Some(LetterOutcome::Office) => Some(Fault::Office),
            Some(LetterOutcome::Late) if self.leaver => Some(Fault::Misled),
            Some(LetterOutcome::Late) => Some(Fault::WrongKnock),
        }
    }
}
