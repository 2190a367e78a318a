//! A short street whose moves and gossip are written down, for a lesson.

use serde::Deserialize;

use super::{Clue, Letter, Lot, MailGame, Puzzle, Street, TUNING, setter::Draft};
use crate::{
    kit::game::{Deal, tuning},
    rules::{Name, mail::DoorNumber},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staging {
    lots: Vec<Lot>,
    families: Vec<Name>,
    /// Where each lives before the first day.
    homes: Vec<DoorNumber>,
    /// Nobody moves after these.
    days: Vec<StagedDay>,
}

/// Every family moves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StagedDay {
    homes: Vec<DoorNumber>,
    clues: Vec<Clue>,
}

impl StagedDay {
    pub(super) fn draft(&self, quiet: &Puzzle) -> Draft {
        let sack = quiet.street.families().map(Letter::to).collect();
        let puzzle = Puzzle { sack, clues: self.clues.clone(), ..quiet.clone() };
        Draft { puzzle, homes: self.homes.iter().copied().map(Some).collect() }
    }
}

impl MailGame {
    pub fn staged(deal: &Deal, staging: &Staging) -> Self {
        let street = Street::new(staging.lots.clone(), staging.families.clone());
        let book = staging.homes.iter().copied().map(Some).collect();
        let mut tuning: super::Tuning = tuning(TUNING);
        tuning.post_days.truncate(staging.days.len());
        let mut game = Self::on_street(street, book, tuning, deal.level, deal.dice("round"));
        game.staged = staging.days.clone();
        game.dawn();
        game
    }
}
