//! A tamagoshi, as its gate sees it.

use super::tuning::Tuning;
use crate::{
    games::gates::Gate,
    rules::{Amount, Name},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mascot {
    pub gate: Gate,
    pub name: Name,
    pub dead: bool,
    /// Whether the player guessed its kind.
    pub known: bool,
}

impl Mascot {
    /// The last one alive, whom the neighbours look after.
    pub fn lone(mascots: &[Self]) -> Option<&Self> {
        let mut living = mascots.iter().filter(|mascot| !mascot.dead);
        living.next().filter(|_| living.next().is_none())
    }

    /// What it multiplies its gate's strength by.
    pub fn boost(&self, tuning: &Tuning) -> Amount {
        match (self.dead, self.known) {
            (true, _) => tuning.boost.memorial,
            (false, true) => tuning.boost.known,
            (false, false) => tuning.boost.living,
        }
    }
}
