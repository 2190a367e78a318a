//! The commands, events and refusals of the Workshop as a whole. Each tab has its own besides.

use crate::{
    kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::Name,
};

/// Removes everything.
#[derive(Clone, Debug, PartialEq)]
pub struct Empty;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Emptied,
    Founded(Vec<Name>),
}

/// There is none until the player names its pets.
#[derive(Clone, Debug, PartialEq)]
pub struct NoColony;

impl GameCommand for Empty {
    fn scope(&self) -> Scope {
        Scope::Town
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        match self {
            Self::Emptied => Scope::Town,
            Self::Founded(_) => Scope::Tab(Tab::Colony),
        }
    }

    fn restarts(&self) -> bool {
        true
    }
}

impl GameRefusal for NoColony {}
