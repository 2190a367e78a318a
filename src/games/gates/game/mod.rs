//! The Three Gates: draft a small army against raids that can be seen coming.

mod battle;
mod deal;
mod night;
mod orders;
mod pieces;
#[cfg(test)]
mod tests;
mod town;
mod tuning;

use std::sync::Arc;

pub use battle::{Battle, Defender, Outcome, Strike, Who};
pub use pieces::{
    Champion, Company, Gate, Night, Offer, Raid, Raids, Support, Tactic, Tag, Unit, Ware, Warlord,
};
use serde::{Deserialize, Serialize};
pub use town::Town;
pub use tuning::{TUNING, Terms, Tuning};

use crate::{
    kit::game::{DAYS, Deal, Minigame, Progress},
    rules::{
        Amount, Invalid, Name, Timestamp,
        arena::{Formation, Rune},
        checked_serde, keywords, require,
    },
};

pub const MAX_OFFERS: usize = 6;

/// Offers are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Buy { offer: usize, gate: Gate },
    Replace { offer: usize, unit: Tag },
    Bind { offer: usize, unit: Tag },
    Move { unit: Tag, gate: Gate },
    Swap { unit: Tag, other: Tag },
    Dismiss { unit: Tag },
    Undo,
    Next,
}

keywords!(
    pub enum Speech {
        Challenge = "challenge",
        Taunt = "taunt",
        Threat = "threat",
        Arrival = "arrival",
        Triumph = "triumph",
        Defeat = "defeat",
    }
);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Bought { unit: Tag, race: Name, formation: Formation, heads: u32, gate: Gate, price: Amount },
    Bound { unit: Tag, rune: Rune },
    Armed { unit: Tag, kind: Name },
    Moved { unit: Tag, gate: Gate, ready: bool },
    Dismissed { unit: Tag },
    Undone,
    // Each battle is an `Assault` with both sides as they stood, its blows, then `Fought`.
    Assault { gate: Gate, battle: Box<Battle> },
    Struck { gate: Gate, strike: Strike },
    Fought { gate: Gate, outcome: Outcome, wall: Amount },
    WipedOut { unit: Tag },
    ChampionFell { name: Name },
    Dawn { day: u8, income: Amount },
    Spoke { warlord: Name, speech: Speech },
    Ended { night: u8, wall: Amount },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Over,
    NoOffer { offer: usize },
    NotAUnit { offer: usize },
    NotARune { offer: usize },
    NoUnit { unit: Tag },
    PurseShort { price: Amount, purse: Amount },
    Full { gate: Gate, room: usize },
    AlreadyThere { unit: Tag, gate: Gate },
    SameGate { unit: Tag, other: Tag },
    TooManyRunes { unit: Tag, limit: usize },
    Overloaded { unit: Tag },
    NothingToUndo,
}

/// Why the planner moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    SavesWall { wall: Amount },
    SparesWounds,
    Tomorrow { gate: Gate },
    LaterNights,
    MakesRoom { offer: usize, gate: Gate },
    Ready,
    CutsLosses { loss: Amount },
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub town: Town,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Gates {
    town: Town,
    /// The nights after tomorrow, and the markets after today.
    raids: Vec<Arc<Raids>>,
    markets: Vec<Arc<[Offer]>>,
}
checked_serde!(Gates);

impl Gates {
    pub fn town(&self) -> &Town {
        &self.town
    }

    pub fn town_mut(&mut self) -> &mut Town {
        &mut self.town
    }

    fn validate(&self) -> Result<(), Invalid> {
        let days_left = usize::from(DAYS - self.town.day);
        require!(self.markets.len() == days_left);
        require!(self.raids.len() == days_left.saturating_sub(1));
        require!(self.markets.iter().all(|market| market.len() <= MAX_OFFERS));
        Ok(())
    }
}

impl Minigame for Gates {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, crate::kit::game::tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.town.check(command)
    }

    fn apply(&mut self, command: &Command, _: Timestamp) -> Result<Vec<Event>, Refusal> {
        let events = self.town.obey(command)?;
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
        self.town.misplaced().is_some() || self.town.is_stingy()
    }
}
