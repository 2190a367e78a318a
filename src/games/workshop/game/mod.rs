//! The base rules with nothing withheld.

pub mod arena;
pub mod heroes;
pub mod mail;
#[cfg(test)]
mod tests;

use heroes::Heroes;
use serde::{Deserialize, Serialize};

use crate::{
    games::colony::{self, ColonyGame},
    kit::game::{Deal, RULES, Tab},
    rules::{Dice, Name, arena::Arena, mail::PostOffice},
};

/// The four tabs share nothing, not even their dice, so one can be undone alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Workshop {
    /// The version of the rules that it was opened under.
    pub rules: u32,
    pub deal: Deal,
    pub heroes: Heroes,
    pub arena: Arena,
    pub colony: Option<ColonyGame>,
    colony_dice: Dice,
    pub office: PostOffice,
}

impl Workshop {
    pub fn new(deal: Deal) -> Self {
        let heroes = Heroes::new(deal.dice("hero"));
        let arena = Arena::new(deal.dice("arena"));
        Self {
            rules: RULES,
            heroes,
            arena,
            colony: None,
            colony_dice: deal.dice("colony"),
            office: PostOffice::default(),
            deal,
        }
    }

    /// Leaves it as a script finds it, with the same dice.
    pub fn empty(&mut self) {
        *self = Self::new(self.deal.clone());
    }

    pub fn found_colony(&mut self, names: &[Name]) -> Result<(), colony::Refusal> {
        let kinds = self.deal.content.kinds();
        self.colony = Some(ColonyGame::start(names, kinds, &mut self.colony_dice)?);
        Ok(())
    }

    pub fn arena_view(&self) -> arena::View {
        arena::View::new(self.arena.clone(), self.deal.content.clone())
    }

    /// Puts one tab back as it was. The colony cannot be: its rolls have been seen.
    pub fn restore(&mut self, tab: Tab, earlier: Self) {
        match tab {
            Tab::Hero => self.heroes = earlier.heroes,
            Tab::Arena => self.arena = earlier.arena,
            Tab::Mail => self.office = earlier.office,
            Tab::Colony => {}
        }
    }
}
