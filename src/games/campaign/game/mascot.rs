//! A tamagoshi, as its gate sees it.

use super::tuning::Tuning;
use crate::{
    games::arena::{Gate, Perk, When},
    rules::Name,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mascot {
    pub gate: Gate,
    pub name: Name,
    pub dead: bool,
    /// Its kind, if the player named it rightly.
    pub kind: Option<Name>,
    /// Whether its one try was wasted, and its knack with it.
    pub misnamed: bool,
}

impl Mascot {
    /// The last one alive, whom the neighbours look after.
    pub fn lone(mascots: &[Self]) -> Option<&Self> {
        let mut living = mascots.iter().filter(|mascot| !mascot.dead);
        living.next().filter(|_| living.next().is_none())
    }

    /// The rule that it gives its gate, for as long as it lives.
    pub fn knack(&self, tuning: &Tuning) -> Option<Perk> {
        let kind = self.kind.as_ref().filter(|_| !self.dead)?;
        let knack = tuning.knack(kind)?;
        Some(Perk { source: knack.id.clone(), edge: knack.edge, when: When::Always })
    }

    /// The gate to its right, or from the last the first.
    pub fn next_gate(&self) -> Gate {
        Gate::EACH[(self.gate as usize + 1) % Gate::EACH.len()]
    }
}
