//! Any minigame's command as a line.

use super::game::Command;
use crate::kit::command::Print;

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Outskirts(command) => command.print(),
            Self::Gates(command) => command.print(),
            Self::Nursery(command) => command.print(),
            Self::Round(command) => command.print(),
        }
    }
}
