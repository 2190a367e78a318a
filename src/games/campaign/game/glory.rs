//! Glory: points for strength to spare on the last night, so that the strongest town still has something to play for.

use serde::{Deserialize, Serialize};

use crate::{
    games::arena::{Gate, Town},
    rules::Amount,
};

/// The first step takes a strength of `from` at every raided gate, and each of the others twice the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Glory {
    pub from: Amount,
    /// The points for a step.
    pub each: Amount,
    pub steps: u8,
}

impl Glory {
    /// The raided gate that counts, with its strength. It is the weakest, so that massing at one is no answer.
    pub fn weakest(town: &Town) -> (Amount, Gate) {
        let raided = Gate::EACH.into_iter().filter(|gate| town.tonight(*gate).is_some());
        let strengths = raided.map(|gate| (town.reading(gate).total(), gate));
        strengths
            .min_by_key(|(strength, _)| *strength)
            .unwrap_or((Amount::ZERO, town.warlord().gate))
    }

    pub fn earned_by(self, town: &Town) -> Amount {
        self.points(Self::weakest(town).0)
    }

    fn thresholds(self) -> impl Iterator<Item = Amount> {
        std::iter::successors(Some(self.from), |it| Some(*it * 2)).take(self.steps.into())
    }

    fn points(self, might: Amount) -> Amount {
        self.thresholds().filter(|step| *step <= might).map(|_| self.each).sum()
    }

    pub fn most(self) -> Amount {
        self.each * u32::from(self.steps)
    }

    /// The strength that the next step takes. None at the top.
    pub fn next(self, might: Amount) -> Option<Amount> {
        self.thresholds().find(|step| *step > might)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_doubling_is_a_step_up_to_the_last() {
        let glory = Glory { from: Amount::whole(100), each: Amount::whole(2), steps: 3 };
        let mights = [99, 100, 399, 400, 9000].map(Amount::whole);
        assert_eq!(mights.map(|it| glory.points(it).floor()), [0, 2, 4, 6, 6]);
        let next = mights.map(|it| glory.next(it).map(Amount::floor));
        assert_eq!(next, [Some(100), Some(200), Some(400), None, None]);
    }
}
