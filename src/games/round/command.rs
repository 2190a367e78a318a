//! The Round's commands.

use super::game::Command;
use crate::{
    kit::command::{Print, Spec, printed},
    rules::mail::DoorNumber,
};

pub const SPECS: &[Spec<Command>] = &[
    Spec {
        usage: "mail knock NAME DOOR",
        help: "round-help-knock",
        parse: |args| Ok(Command::Knock { family: args.name()?, door: DoorNumber(args.whole()?) }),
    },
    Spec {
        usage: "mail mark NAME DOOR",
        help: "round-help-mark",
        parse: |args| Ok(Command::Mark { family: args.name()?, door: DoorNumber(args.whole()?) }),
    },
    Spec {
        usage: "mail office NAME",
        help: "round-help-office",
        parse: |args| Ok(Command::Office { family: args.name()? }),
    },
    Spec {
        usage: "mail return NAME",
        help: "round-help-return",
        parse: |args| Ok(Command::Return { family: args.name()? }),
    },
    Spec {
        usage: "mail ask DOOR",
        help: "round-help-ask",
        parse: |args| Ok(Command::Ask { building: DoorNumber(args.whole()?) }),
    },
    Spec {
        usage: "mail broadcast",
        help: "round-help-broadcast",
        parse: |_| Ok(Command::Broadcast),
    },
    Spec { usage: "mail next", help: "round-help-next", parse: |_| Ok(Command::Next) },
];

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Knock { family, door } => printed("mail knock", &[family, door]),
            Self::Mark { family, door } => printed("mail mark", &[family, door]),
            Self::Office { family } => printed("mail office", &[family]),
            Self::Return { family } => printed("mail return", &[family]),
            Self::Ask { building } => printed("mail ask", &[building]),
            Self::Broadcast => printed("mail broadcast", &[]),
            Self::Next => printed("mail next", &[]),
        }
    }
}
