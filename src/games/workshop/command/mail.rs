//! The Workshop's commands for the mail.

use super::and_maybe;
use crate::{
    games::workshop::game::mail::Command,
    kit::command::{Args, Print, Spec, printed, spec},
    rules::mail::DoorNumber,
};

pub const MAIL: &[Spec<Command>] = &[
    spec("mail building NAME", "workshop-mail-help-building", |args| {
        Ok(Command::Building(args.name()?))
    }),
    spec("mail house", "workshop-mail-help-house", |_| Ok(Command::House)),
    spec("mail family DOOR [NAME]", "workshop-mail-help-family", |args| {
        Ok(Command::Family { door: DoorNumber(args.whole()?), family: args.optional(Args::name)? })
    }),
    spec("mail send ADDRESS TEXT", "workshop-mail-help-send", |args| {
        Ok(Command::Send { to: args.name()?, text: args.text()? })
    }),
    spec("mail order ADDRESS ORDER", "workshop-mail-help-order", |args| {
        Ok(Command::Order { to: args.name()?, order: args.keyword()? })
    }),
    spec("mail retry", "workshop-mail-help-retry", |_| Ok(Command::Retry)),
];

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Building(name) => printed("mail building", &[name]),
            Self::House => printed("mail house", &[]),
            Self::Family { door, family } => and_maybe(printed("mail family", &[door]), family),
            Self::Retry => printed("mail retry", &[]),
            Self::Send { to, text } => printed("mail send", &[to, text]),
            Self::Order { to, order } => printed("mail order", &[to, order]),
        }
    }
}
