//! What the lessons add to the four games' commands, events and refusals.

use super::Step;
use crate::{
    kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::Name,
};

/// Keeps the Colony's pet, under this name.
#[derive(Debug, PartialEq)]
pub struct Adopt(pub Name);

/// What a lesson waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Step(&'static Step),
    /// A name for the pet.
    Name,
    /// It is over, and another is not.
    NextLesson,
    /// They are all over.
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Restarted(Tab),
    Adopted(Name),
    Waits(Tab, Cue),
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// A mistake that the step foresees, by the end of its message's id.
    Slip(Tab, &'static str),
    /// Any other move than the step's.
    NotYet(Tab, &'static Step),
    Over,
    NoPetYet,
    HasAPet(Name),
}

impl GameCommand for Adopt {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Colony)
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(match self {
            Self::Restarted(tab) | Self::Waits(tab, _) => *tab,
            Self::Adopted(_) => Tab::Colony,
        })
    }

    fn restarts(&self) -> bool {
        matches!(self, Self::Restarted(_))
    }
}

impl GameRefusal for Refusal {}
