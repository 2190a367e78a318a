//! The Minigames mode: four games open at once, each with its own calendar and score.

use serde::{Deserialize, Serialize};

use super::message::{Command, Event, Refusal};
use crate::{
    games::{colony::ColonyGame, minigames::Minigames},
    kit::game::{Attempt, Deal, Scope, Tab, wrap},
    rules::Timestamp,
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
        if let Some(next) = command.next_attempt(self.attempt(tab)) {
            let seed = next.seed;
            self.deal_as(tab, next)?;
            return Ok(vec![Event::Dealt { scope: Scope::Tab(tab), seed }]);
        }
        match command {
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

    /// Puts an attempt, before its first move, in the place of a tab's game.
    pub(super) fn deal_as(&mut self, tab: Tab, attempt: Attempt) -> Result<(), Refusal> {
        let deal = Deal { seed: attempt.seed, ..self.deal.clone() };
        if tab == Tab::Colony {
            self.games.colony = ColonyGame::named(&deal, attempt.variant, &attempt.pets)?;
        } else {
            self.games.redeal(tab, &deal);
        }
        self.attempts[tab as usize] = Attempt { begun: false, ..attempt };
        Ok(())
    }
}
