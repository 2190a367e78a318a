//! What the player asks of the colony, what happens in it, and why a hint says what it does.

use super::view::Verdict;
use crate::rules::{
    Amount, Name,
    colony::{Mood, Need},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Feed(Name),
    Play(Name),
    /// A pet, then a kind.
    Guess(Name, Name),
    /// A pet, then its new name.
    Rename(Name, Name),
    Next,
}

impl Command {
    pub fn care(need: Need, name: Name) -> Self {
        match need {
            Need::Energy => Self::Feed(name),
            Need::Fun => Self::Play(name),
        }
    }

    /// The pet that it is about.
    pub fn pet(&self) -> Option<&Name> {
        match self {
            Self::Feed(name) | Self::Play(name) | Self::Guess(name, _) | Self::Rename(name, _) => {
                Some(name)
            }
            Self::Next => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Cared { need: Need, name: Name, day: u8, roll: u8, mood: Mood },
    Guessed(Verdict),
    Renamed { old: Name, new: Name },
    Died { name: Name, age: u8 },
    Grown { name: Name },
    Dawn { day: u8, pleas: Vec<Plea> },
    Ended { score: Amount },
}

/// A living pet that is asking or desperate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plea {
    pub name: Name,
    pub need: Need,
    pub mood: Mood,
}

/// Why the planner moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Without this care the pet has `risk` chances in 100 of dying tonight.
    Rescue {
        name: Name,
        need: Need,
        risk: u8,
    },
    /// A pet in worse shape is passed over, because the care buys more days elsewhere.
    Triage {
        name: Name,
        passed: Name,
    },
    /// Nobody needs it tonight, and this pet will first.
    Reserve {
        name: Name,
        need: Need,
    },
    Kind {
        name: Name,
        kind: Name,
        odds: u8,
    },
    AllDone,
    /// On the last day every living pet grows up, whatever its gauges.
    LastDay,
}
