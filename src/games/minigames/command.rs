//! Any minigame's command as a line.

use super::game::Command;
use crate::kit::command::Print;

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Hero(command) => command.print(),
            Self::Arena(command) => command.print(),
            Self::Colony(command) => command.print(),
            Self::Mail(command) => command.print(),
        }
    }
}
