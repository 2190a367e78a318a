//! How its commands, events and refusals are carried by the rest of the program.

use super::{Command, Event, Refusal};
use crate::kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab};

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Mail)
    }

    fn ends_the_day(&self) -> bool {
        *self == Self::Next
    }

    fn is_a_note(&self) -> bool {
        matches!(self, Self::Mark { .. })
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Mail)
    }
}

impl GameRefusal for Refusal {}
