//! The commands that are about an attempt and not a move in it. They are the same in every scored mode.

use super::{
    any::{GameCommand, GameEvent},
    attempt::Attempt,
    scope::{Scope, Tab},
};
use crate::rules::{Name, Seed, colony::Variant};

/// Puts another game in the place of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Restart {
    /// From a new seed.
    New(Scope),
    /// From the same seed.
    Again(Scope),
    /// A Classic colony with the player's own names.
    Found(Vec<Name>),
    /// The Picnic or Classic, with the player's own names if there are any.
    Choose(Variant, Vec<Name>),
}

impl Restart {
    /// The attempt that it starts in place of `current`.
    pub fn after(&self, current: &Attempt) -> Attempt {
        match self {
            Self::New(_) => current.following(),
            Self::Again(_) => current.again(),
            Self::Found(names) => current.with_colony(Variant::Classic, names.clone()),
            Self::Choose(variant, names) => current.with_colony(*variant, names.clone()),
        }
    }
}

impl GameCommand for Restart {
    fn scope(&self) -> Scope {
        match self {
            Self::New(scope) | Self::Again(scope) => *scope,
            Self::Found(_) | Self::Choose(..) => Scope::Tab(Tab::Colony),
        }
    }
}

/// What a [`Restart`] brings about.
#[derive(Clone, Debug, PartialEq)]
pub struct Dealt {
    pub scope: Scope,
    pub seed: Seed,
}

impl GameEvent for Dealt {
    fn scope(&self) -> Scope {
        self.scope
    }

    fn restarts(&self) -> bool {
        true
    }
}

/// Notes that a hint was given.
#[derive(Clone, Debug, PartialEq)]
pub struct Hinted(pub Scope);

impl GameCommand for Hinted {
    fn scope(&self) -> Scope {
        self.0
    }
}
