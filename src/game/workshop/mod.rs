//! The base rules with nothing withheld.

pub mod arena;
pub mod heroes;
pub mod mail;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Command, Deal, Event, Minigame, Refusal, Tab, View, nursery::Nursery, wrap};
use crate::rules::{Dice, Name, Timestamp, arena::Arena, mail::PostOffice};
use heroes::Heroes;

/// The four tabs share nothing, not even their dice, so one can be undone alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Workshop {
    pub(super) deal: Deal,
    heroes: Heroes,
    arena: Arena,
    colony: Option<Nursery>,
    colony_dice: Dice,
    office: PostOffice,
}

impl Workshop {
    pub fn new(deal: Deal) -> Self {
        let (heroes, arena) = (Heroes::new(deal.dice("hero")), Arena::new(deal.dice("arena")));
        Self {
            heroes,
            arena,
            colony: None,
            colony_dice: deal.dice("colony"),
            office: PostOffice::default(),
            deal,
        }
    }

    pub fn colony(&self) -> Option<&Nursery> {
        self.colony.as_ref()
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Hero(command) => wrap(self.heroes.apply(command, now)),
            Command::Arena(command) => {
                wrap(arena::apply(&mut self.arena, &self.deal.content, command))
            }
            Command::Mail(command) => wrap(mail::apply(&mut self.office, command)),
            Command::Nursery(command) => {
                wrap(self.colony.as_mut().ok_or(Refusal::NoColony)?.apply(command, now))
            }
            Command::Found(names) => self.found(names),
            Command::New(Some(Tab::Colony)) => self.found(&[]),
            _ => Err(Refusal::NotInThisMode),
        }
    }

    fn found(&mut self, names: &[Name]) -> Result<Vec<Event>, Refusal> {
        self.colony =
            Some(Nursery::start(names, self.deal.content.kinds(), &mut self.colony_dice)?);
        Ok(vec![Event::Founded(names.to_vec())])
    }

    pub fn view(&self, tab: Tab) -> View {
        match tab {
            Tab::Hero => View::Hero(self.heroes.clone()),
            Tab::Arena => View::Arena(arena::View {
                arena: self.arena.clone(),
                content: self.deal.content.clone(),
            }),
            Tab::Colony => View::Nursery(self.colony.as_ref().map(Nursery::view)),
            Tab::Mail => View::Mail(self.office.clone()),
        }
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
