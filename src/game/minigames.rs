//! The Minigames mode: four games open at once, each with its own calendar and score.

use serde::{Deserialize, Serialize};

use super::{
    Command, Deal, Event, Minigame, Quartet, Refusal, Tab, gates::Gates, nursery::Nursery,
    outskirts::Outskirts, quartet::on_tab, round::Round,
};
use crate::rules::{Name, Seed, Timestamp};

/// One attempt at a scored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub seed: Seed,
    /// Whether the player has made a move.
    pub begun: bool,
    /// Whether a hint or a retried night keeps it from setting a best score.
    pub helped: bool,
    /// The player's own names for a colony.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pets: Vec<Name>,
}

impl Attempt {
    pub fn on(seed: Seed) -> Self {
        Self { seed, begun: false, helped: false, pets: vec![] }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Minigames {
    pub(super) deal: Deal,
    pub(super) games: Quartet,
    attempts: [Attempt; 4],
}

impl Minigames {
    pub fn new(deal: Deal) -> Self {
        let (outskirts, gates) = (Outskirts::deal(&deal), Gates::deal(&deal));
        let games =
            Quartet { outskirts, gates, nursery: Nursery::deal(&deal), round: Round::deal(&deal) };
        Self { games, attempts: [deal.seed; 4].map(Attempt::on), deal }
    }

    pub fn attempt(&self, tab: Tab) -> &Attempt {
        &self.attempts[tab as usize]
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let tab = command.tab().ok_or(Refusal::NotInThisMode)?;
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
            _ => {
                self.games.apply(command, now).inspect(|_| self.attempts[tab as usize].begun = true)
            }
        }
    }

    fn redeal(&mut self, tab: Tab, seed: Seed, pets: Vec<Name>) -> Result<Vec<Event>, Refusal> {
        let deal = Deal { seed, ..self.deal.clone() };
        if pets.is_empty() {
            on_tab!(&mut self.games, tab, |game| *game = Minigame::deal(&deal));
        } else {
            self.games.nursery = Nursery::named(&deal, &pets)?;
        }
        let old = self.attempt(tab);
        // A hint about this very game still helps when it is dealt again.
        let helped = old.helped && old.seed == seed;
        self.attempts[tab as usize] = Attempt { pets, helped, ..Attempt::on(seed) };
        Ok(vec![Event::Dealt { tab: Some(tab), seed }])
    }
}
