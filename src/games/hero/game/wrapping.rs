//! How its commands, events and refusals are carried by the rest of the program.

use super::{Command, Event, Refusal, Rename};
use crate::kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab};

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Hero)
    }

    fn ends_the_day(&self) -> bool {
        *self == Self::Next
    }
}

impl GameCommand for Rename {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Hero)
    }

    fn is_a_note(&self) -> bool {
        true
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Hero)
    }
}

impl GameRefusal for Refusal {}
