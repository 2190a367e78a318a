//! The Arena's rules: draft a small army against raids that can be seen coming.

mod aid;
mod army;
mod battle;
mod censors;
mod cost;
mod dare;
mod deal;
mod forecast;
mod market;
mod message;
mod muster;
mod mustering;
mod night;
mod orders;
mod oversight;
mod perk;
mod pieces;
mod raid;
mod raiders;
mod reckoning;
mod scroll;
mod staging;
mod stalls;
#[cfg(test)]
mod tests;
mod town;
mod tuning;
mod undo;
mod wrapping;

use std::sync::Arc;

pub use battle::{Battle, BattleResult, Defender, Strike, Who};
pub use cost::Cost;
pub use forecast::{Aftermath, Forecasts};
use market::Stock;
pub use market::{Offer, Ware};
pub use message::{Command, Due, Event, Reason, Refusal, Speech};
pub use muster::{Measure, Muster};
pub use oversight::March;
pub use perk::{Edge, Perk, When};
pub use pieces::{Champion, Company, Duty, Gate, Support, Tag, Unit};
pub use raid::{Leader, Raid, Raids, Rank, Rule, Tactic, Warlord};
pub use raiders::Raiders;
pub use reckoning::WorstNight;
pub use scroll::{Clause, Firing, Force, Reading, Way};
use serde::{Deserialize, Serialize};
pub use staging::Staging;
pub use town::Town;
pub use tuning::{Mason, Recruits, SavedTuning, TUNING};

use crate::{
    kit::game::{DAYS, Deal, Minigame, Progress, tuning},
    rules::{Amount, Invalid, Timestamp, checked_serde, require},
};

pub const MAX_OFFERS: usize = 6;
/// The most units that any tuning can give a gate. There is a letter for each.
pub const MAX_ROOM: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub town: Town,
}

/// The town that the player sees, and the raids and markets that are still hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct ArenaGame {
    town: Town,
    /// The nights after tomorrow, and the markets after today.
    raids: Vec<Arc<Raids>>,
    markets: Vec<Arc<[Offer]>>,
    /// What a fresh market is drawn from.
    stock: Arc<Stock>,
}
checked_serde!(ArenaGame);

impl ArenaGame {
    pub fn town(&self) -> &Town {
        &self.town
    }

    /// How tough the raiders are on each night from tonight on. It is the same for every raid, and no secret.
    pub fn toughness(&self) -> impl Iterator<Item = Amount> {
        let toughest = |raids: &Arc<Raids>| {
            raids.iter().flatten().map(|it| it.toughness).max().unwrap_or(Amount::ONE)
        };
        let rise = self.town.dare.as_ref().map_or(Amount::ONE, |dare| dare.rise);
        let in_sight = [&self.town.tonight, &self.town.tomorrow].map(toughest);
        let later = self.raids.iter().map(move |raids| toughest(raids) * rise);
        in_sight.into_iter().chain(later).take(usize::from(DAYS + 1 - self.town.day))
    }

    pub fn town_mut(&mut self) -> &mut Town {
        &mut self.town
    }

    fn validate(&self) -> Result<(), Invalid> {
        let days_left = usize::from(DAYS - self.town.day);
        require!(self.markets.len() == days_left);
        require!(self.raids.len() == days_left.saturating_sub(1));
        require!(self.markets.iter().all(|market| market.len() <= MAX_OFFERS));
        require!(self.town.warlord.guard.leader.is_some());
        Ok(())
    }
}

impl Minigame for ArenaGame {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.town.check(command)
    }

    fn apply(&mut self, command: &Command, _: Timestamp) -> Result<Vec<Event>, Refusal> {
        let events = self.town.obey(command)?;
        if *command == Command::Restock {
            self.town.renew_market(self.stock.market(self.town.day, self.town.restocks));
        }
        Ok(if *command == Command::Next { self.end_day() } else { events })
    }

    fn moves(&self) -> Vec<Command> {
        self.town.moves()
    }

    fn view(&self) -> View {
        View { town: self.town.clone() }
    }

    fn progress(&self) -> Progress {
        self.town.progress()
    }

    fn needs_attention(&self) -> bool {
        self.town.misplaced().is_some() || self.town.could_fell() || self.town.is_stingy()
    }
}
