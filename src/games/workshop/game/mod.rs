//! The base rules with nothing withheld.

pub mod arena;
pub mod heroes;
pub mod mail;
mod message;
#[cfg(test)]
mod tests;

use heroes::Heroes;
pub use message::{Empty, Event, NoColony};
use serde::{Deserialize, Serialize};

use crate::{
    games::colony::ColonyGame,
    kit::game::{AnyCommand, Applied, Deal, Minigame, RULES, Restart, Scope, Tab, wrap},
    rules::{Dice, Name, Timestamp, arena::Arena, mail::PostOffice},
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

    /// A refusal changes nothing.
    pub fn carry_out(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        match (command.scope(), command.get()) {
            (Scope::Tab(Tab::Colony), Some(Restart::Found(names))) => self.found_colony(names),
            // The colony's own rules say why it needs names.
            (Scope::Tab(Tab::Colony), Some(Restart::New(_))) => self.found_colony(&[]),
            (Scope::Tab(Tab::Colony), _) => {
                wrap(self.colony.as_mut().ok_or(NoColony)?.apply(command.own()?, now))
            }
            (Scope::Tab(Tab::Hero), _) => wrap(self.heroes.apply(command.own()?, now)),
            (Scope::Tab(Tab::Arena), _) => {
                wrap(arena::apply(&mut self.arena, &self.deal.content, command.own()?))
            }
            (Scope::Tab(Tab::Mail), _) => wrap(mail::apply(&mut self.office, command.own()?)),
            (Scope::Town, _) => {
                command.own::<Empty>()?;
                // It is left as a script finds it, with the same dice.
                *self = Self::new(self.deal.clone());
                Ok(vec![Event::Emptied.into()])
            }
        }
    }

    fn found_colony(&mut self, names: &[Name]) -> Applied {
        let kinds = self.deal.content.kinds();
        self.colony = Some(ColonyGame::start(names, kinds, &mut self.colony_dice)?);
        Ok(vec![Event::Founded(names.to_vec()).into()])
    }

    pub fn arena_view(&self) -> arena::View {
        arena::View::new(self.arena.clone(), self.deal.content.clone())
    }
}
