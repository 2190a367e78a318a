//! What the player asks for, what happens, and why an order is refused or advised.

use super::{
    battle::{Battle, Outcome, Strike},
    pieces::{Gate, Tag},
};
use crate::rules::{
    Amount, Name,
    arena::{Formation, Rune},
    keywords,
};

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
    /// The moments at which the warlord speaks.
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
