//! The hero as a character of the base rules, whom the player can name and take to the Workshop.

use super::{Event, HeroGame, Refusal};
use crate::rules::{Name, Timestamp, hero::Sheet};

/// It is no move: it costs nothing, and no rule reads the name.
#[derive(Clone, Debug, PartialEq)]
pub struct Rename(pub Name);

impl HeroGame {
    pub fn may_rename(&self) -> Result<(), Refusal> {
        if self.over { Err(Refusal::Over) } else { Ok(()) }
    }

    pub fn rename(&mut self, Rename(name): &Rename) -> Result<Vec<Event>, Refusal> {
        self.may_rename()?;
        let old = self.hero.rename(name.clone());
        Ok(vec![Event::Renamed { old, new: name.clone() }])
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::from(&self.hero)
    }

    /// A deal knows no clock, so the journal's first entries wait for this.
    pub fn date_journal(&mut self, now: Timestamp) {
        self.hero.date_journal(now);
    }
}
