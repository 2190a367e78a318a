//! How its commands, events and refusals are carried by the rest of the program.

use super::{Command, Event, Refusal};
use crate::kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab};

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Colony)
    }

    fn ends_the_day(&self) -> bool {
        *self == Self::Next
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Colony)
    }
}

impl GameRefusal for Refusal {}
