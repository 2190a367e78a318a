//! The Mail game's commands.

use super::game::Command;
use crate::{
    kit::command::{Print, Spec, printed, spec},
    rules::mail::DoorNumber,
};

pub const SPECS: &[Spec<Command>] = &[
    spec("mail knock NAME DOOR", "mail-help-knock", |args| {
        Ok(Command::Knock { family: args.name()?, door: DoorNumber(args.whole()?) })
    }),
    spec("mail mark NAME DOOR", "mail-help-mark", |args| {
        Ok(Command::Mark { family: args.name()?, door: DoorNumber(args.whole()?) })
    }),
    spec("mail office NAME", "mail-help-office", |args| {
        Ok(Command::Office { family: args.name()? })
    }),
    spec("mail return NAME", "mail-help-return", |args| {
        Ok(Command::Return { family: args.name()? })
    }),
    spec("mail ask DOOR", "mail-help-ask", |args| {
        Ok(Command::Ask { building: DoorNumber(args.whole()?) })
    }),
    spec("mail broadcast", "mail-help-broadcast", |_| Ok(Command::Broadcast)),
    spec("mail next", "mail-help-next", |_| Ok(Command::Next)),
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
