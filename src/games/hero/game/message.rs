//! What goes into the game, and what comes out.

use super::{Errand, Exchange, Find, Foe};
use crate::rules::{
    Name,
    arena::{Blow, Rune, Weapon},
    hero::Position,
    keywords,
};

keywords!(
    /// The townsfolk, by what they know.
    pub enum Trade {
        Scout = "scout" | "éclaireuse",
        Miner = "miner" | "mineur",
        Smith = "smith" | "forgeronne",
    }
);

/// Things are numbered from 1, in the bag and on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Walks to a spot, or as far towards it as today's steps allow.
    Go(Position),
    Pick(usize),
    Leave(usize),
    /// Applies a salve, wields a weapon, or binds a rune to the weapon in hand.
    Use(usize),
    Fight,
    Flee,
    /// Tries to scare the foe away, which can be tried once.
    Roar,
    /// Digs a layer of a cache, a tunnel open, or a captive out.
    Dig,
    Ask(Trade),
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Walked { path: Vec<Position>, steps: u16, arrived: bool },
    Took(Find),
    NoRoom(Find),
    Left(Find),
    Healed { points: u8, hp: u8 },
    Wounded { points: u8, hp: u8 },
    Wielded { weapon: Weapon, hp: u8 },
    Bound { rune: Rune, weapon: Weapon, hp: u8 },
    Met(Foe),
    Exchanged(Exchange),
    Won { race: Name, lost: u8, steps: u16 },
    OutOfBreath,
    Fled { race: Name, blow: Blow },
    Scared { race: Name },
    Provoked { race: Name, points: u8 },
    Dug { gold: u8, deeper: bool },
    CavedIn { points: u8, gold: u32 },
    Toiled { steps: u16, left: u8 },
    TunnelOpened { steps: u8 },
    Posted(Errand),
    ErrandDone(Errand),
    ErrandLapsed(Errand),
    FogLifted { from: Position, at: Position },
    Starfall { count: usize },
    KnockedOut { dropped: bool },
    Rumour { trade: Trade, name: Name, from: Position, at: Position, news: News },
    Banked { gold: u32, total: u32 },
    HandedIn(Find),
    Rested { day: u8, points: u8 },
    Camped { day: u8, points: u8 },
    Robbed { race: Name, find: Find },
    Rescued,
    Renamed { old: Name, new: Name },
    Dawn { day: u8, latency: u32, steps: u16 },
    Ended { gold: u32, stranded: u32 },
}

/// What one of the townsfolk has told of a place.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Find(Find),
    /// A cache, how many digs it will bear, and the gold that they bring.
    Cache {
        firm: u8,
        gold: u8,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Over,
    KnockedOut,
    InDuel,
    NoDuel,
    Unafraid,
    AlreadyThere,
    NotASpot { at: Position },
    TooTired { needed: u16, left: u16 },
    NotOnTheGround { number: usize },
    NotInTheBag { number: usize },
    TooHeavy { weight: u8, room: u32 },
    NoUse,
    Unhurt,
    Overloaded,
    NoCache,
    AlreadyAsked,
    Offline { name: Name },
    NoNews { name: Name },
}

keywords!(
    /// Why the planner moves.
    pub enum Reason {
        Fetch = "fetch",
        Explore = "explore",
        Prospect = "prospect",
        Challenge = "challenge",
        Shortcut = "shortcut",
        Tunnel = "tunnel",
        Errand = "errand",
        Bank = "bank",
        Shelter = "shelter",
        Pack = "pack",
        MakeRoom = "make-room",
        Mend = "mend",
        Arm = "arm",
        Bind = "bind",
        Winnable = "winnable",
        Bluff = "bluff",
        Hopeless = "hopeless",
        GoodOdds = "good-odds",
        CashIn = "cash-in",
        Rumour = "rumour",
        Rest = "rest",
        Camp = "camp",
        Wait = "wait",
    }
);
