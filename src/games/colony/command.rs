//! The colony's commands, in the Workshop and the scored games alike.

use super::game::Command;
use crate::kit::command::{Args, Print, Spec, printed};

pub const SPECS: &[Spec<Command>] = &[
    Spec {
        usage: "colony feed NAME [DISH]",
        help: "colony-help-feed",
        parse: |args| Ok(Command::Feed(args.name()?, args.optional(Args::term)?)),
    },
    Spec {
        usage: "colony play NAME [TOY]",
        help: "colony-help-play",
        parse: |args| Ok(Command::Play(args.name()?, args.optional(Args::term)?)),
    },
    Spec {
        usage: "colony guess NAME KIND",
        help: "colony-help-guess",
        parse: |args| Ok(Command::Guess(args.name()?, args.term()?)),
    },
    Spec {
        usage: "colony raise NAME FORM",
        help: "colony-help-raise",
        parse: |args| Ok(Command::Raise(args.name()?, args.keyword()?)),
    },
    Spec { usage: "colony care", help: "colony-help-care", parse: |_| Ok(Command::Care) },
    Spec {
        usage: "colony rename NAME NEW",
        help: "colony-help-rename",
        parse: |args| Ok(Command::Rename(args.name()?, args.name()?)),
    },
    Spec { usage: "colony next", help: "colony-help-next", parse: |_| Ok(Command::Next) },
];

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Feed(name, None) => printed("colony feed", &[name]),
            Self::Feed(name, Some(dish)) => printed("colony feed", &[name, dish]),
            Self::Play(name, None) => printed("colony play", &[name]),
            Self::Play(name, Some(toy)) => printed("colony play", &[name, toy]),
            Self::Guess(name, kind) => printed("colony guess", &[name, kind]),
            Self::Rename(name, new) => printed("colony rename", &[name, new]),
            Self::Raise(name, form) => printed("colony raise", &[name, form]),
            Self::Care => printed("colony care", &[]),
            Self::Next => printed("colony next", &[]),
        }
    }
}
