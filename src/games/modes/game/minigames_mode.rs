//! The Minigames mode: four games open at once, each with its own calendar and score.

use serde::{Deserialize, Serialize};

use super::message::{Command, Event, Refusal};
use crate::{
    games::{minigames::Minigames, nursery::Nursery},
    kit::game::{Attempt, Deal, Scope, Tab, wrap},
    rules::{Name, Seed, Timestamp},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MinigamesMode {
    pub(super) deal: Deal,
    pub(super) games: Minigames,
    attempts: [Attempt; 4],
}

impl MinigamesMode {
    pub fn new(deal: Deal) -> Self {
        Self { games: Minigames::deal(&deal), attempts: [deal.seed; 4].map(Attempt::on), deal }
    }

    pub fn attempt(&self, tab: Tab) -> &Attempt {
        &self.attempts[tab as usize]
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let tab = command.scope().tab().ok_or(Refusal::NotInThisMode)?;
        let attempt = self.attempt(tab);
        match command {
            Command::New(_) => self.redeal(tab, attempt.seed.following(), vec![]),
            Command::Again(_) => self.redeal(tab, attempt.seed, attempt.pets.clone()),
            // Until the first move, naming the colony keeps the seed that was asked for.
            Command::Found(names) if !attempt.begun => {
                self.redeal(tab, attempt.seed, names.clone())
            }
            Command::Found(names) => self.redeal(tab, attempt.seed.following(), names.clone()),
            Command::Hinted(_) if self.games.progress(tab).over => Err(Refusal::Over),
            Command::Hinted(_) => {
                self.attempts[tab as usize].helped = true;
                Ok(vec![])
            }
            Command::Minigame(command) => {
                let events = wrap::<_, Refusal>(self.games.apply(command, now))?;
                self.attempts[tab as usize].begun = true;
                Ok(events)
            }
            _ => Err(Refusal::NotInThisMode),
        }
    }

    fn redeal(&mut self, tab: Tab, seed: Seed, pets: Vec<Name>) -> Result<Vec<Event>, Refusal> {
        let deal = Deal { seed, ..self.deal.clone() };
        if pets.is_empty() {
            self.games.redeal(tab, &deal);
        } else {
            self.games.nursery = Nursery::named(&deal, &pets)?;
        }
        let old = self.attempt(tab);
        // A hint about this very game still helps when it is dealt again.
        let helped = old.helped && old.seed == seed;
        self.attempts[tab as usize] = Attempt { pets, helped, ..Attempt::on(seed) };
        Ok(vec![Event::Dealt { scope: Scope::Tab(tab), seed }])
    }
}
