//! What the player asks for, what happens, and why an order is refused or advised.

use super::{
    battle::{Battle, BattleResult, Strike},
    cost::Cost,
    perk::Perk,
    pieces::{Gate, Tag},
    raid::Rank,
};
use crate::rules::{
    Amount, Name,
    arena::{Formation, Rune},
    keywords,
};

/// Offers are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Buy {
        offer: usize,
        gate: Gate,
    },
    Replace {
        offer: usize,
        unit: Tag,
    },
    /// The hire's fighters go to a unit of their race.
    Join {
        offer: usize,
        unit: Tag,
    },
    Bind {
        offer: usize,
        unit: Tag,
    },
    Move {
        unit: Tag,
        gate: Gate,
    },
    Swap {
        unit: Tag,
        other: Tag,
    },
    Dismiss {
        unit: Tag,
    },
    /// Given again, it calls the unit back.
    Rest {
        unit: Tag,
    },
    /// Given again, it turns the defenders back on the raiders.
    Aim,
    Mend,
    Restock,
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
        Fall = "fall",
    }
);

keywords!(
    /// One of the two nights in sight.
    pub enum Due {
        Tonight = "tonight",
        Tomorrow = "tomorrow",
    }
);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Bought {
        unit: Tag,
        race: Name,
        formation: Formation,
        heads: u32,
        gate: Gate,
        price: Amount,
        ready: bool,
    },
    Bound {
        unit: Tag,
        rune: Rune,
    },
    Joined {
        unit: Tag,
        heads: u32,
        price: Amount,
    },
    Moved {
        unit: Tag,
        gate: Gate,
        ready: bool,
    },
    Dismissed {
        unit: Tag,
        refund: Amount,
    },
    Rests {
        unit: Tag,
        vitality: Amount,
    },
    Roused {
        unit: Tag,
    },
    Aimed {
        gate: Gate,
        at: Option<Rank>,
    },
    Mended {
        stones: Amount,
        price: Amount,
    },
    Restocked {
        price: Amount,
    },
    Undone,
    Perked {
        gate: Gate,
        perk: Perk,
    },
    // Each battle is an `Assault` with both sides as they stood, its blows, then `Fought`.
    Assault {
        gate: Gate,
        battle: Box<Battle>,
    },
    Struck {
        gate: Gate,
        strike: Strike,
    },
    Fought {
        gate: Gate,
        outcome: BattleResult,
        wall: Amount,
    },
    Felled {
        rank: Rank,
        warlord: Name,
        ransom: Amount,
    },
    Withdrew {
        rank: Rank,
        warlord: Name,
    },
    WipedOut {
        unit: Tag,
    },
    ChampionFell {
        name: Name,
    },
    Dawn {
        day: u8,
        income: Amount,
    },
    Spoke {
        warlord: Name,
        speech: Speech,
    },
    Ended {
        night: u8,
        wall: Amount,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Over,
    NoOffer { offer: usize },
    NotAUnit { offer: usize },
    NotARune { offer: usize },
    NoUnit { unit: Tag },
    PurseShort { missing: Amount },
    Full { gate: Gate, room: usize },
    AlreadyThere { unit: Tag, gate: Gate },
    SameGate { unit: Tag, other: Tag },
    TooManyRunes { unit: Tag, limit: usize },
    Overloaded { unit: Tag },
    Unhurt { unit: Tag },
    NoLeader,
    NoRestock,
    NothingToUndo,
    NotKin { offer: usize, unit: Tag },
    AlreadyJoined { unit: Tag },
    NothingToMend,
}

/// Why the planner moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    SavesWall {
        wall: Amount,
    },
    SavesCoins {
        coins: Amount,
    },
    Sells {
        coins: Amount,
    },
    SparesWounds,
    Recovers {
        vitality: Amount,
    },
    Fells {
        rank: Rank,
    },
    SpareCoins,
    Mends,
    Tomorrow {
        gate: Gate,
    },
    LaterNights,
    MakesRoom {
        offer: usize,
        gate: Gate,
    },
    Ready,
    /// The wall is safe, but the purse or the hero is not.
    Endures {
        cost: Cost,
    },
    CutsLosses {
        loss: Amount,
    },
}
