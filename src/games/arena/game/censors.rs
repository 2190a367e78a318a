//! The censors of a campaign's last nights. Each strikes out one place of the scroll, at its own gate.

use std::sync::Arc;

use super::{ArenaGame, pieces::Gate, town::Town};
use crate::rules::{Dice, Name};

impl ArenaGame {
    /// Gives one to every raid from a night on. No two of a night take the same place.
    /// The first place is spared, since every multiplier rests on what is added there.
    pub fn send_censors(&mut self, first_night: u8, places: u8, dice: &mut Dice) {
        let Town { day, tonight, tomorrow, .. } = &mut self.town;
        let nights = (*day..).zip([tonight, tomorrow].into_iter().chain(&mut self.raids));
        for (_, raids) in nights.filter(|(night, _)| *night >= first_night) {
            let mut places = Vec::from_iter(1..places);
            dice.shuffle(&mut places);
            for raid in Arc::make_mut(raids).iter_mut().flatten() {
                raid.censor = places.pop();
            }
        }
    }
}

impl Town {
    /// The charter that tonight's censor strikes out at a gate, if its place holds one with a figure.
    pub fn censored(&self, gate: Gate) -> Option<&Name> {
        let place = self.tonight(gate)?.censor?;
        let clause = self.scroll.iter().find(|clause| clause.places[0] == Some(place))?;
        Some(&clause.source)
    }
}
