//! The hero's commands in the scored games.

use super::game::Command;
use crate::{
    kit::command::{Print, Spec, printed},
    rules::hero::Position,
};

pub const SPECS: &[Spec<Command>] = &[
    Spec {
        usage: "hero go X Y",
        help: "outskirts-help-go",
        parse: |args| Ok(Command::Go(Position { x: args.whole()?, y: args.whole()? })),
    },
    Spec {
        usage: "hero pick N",
        help: "outskirts-help-pick",
        parse: |args| Ok(Command::Pick(args.whole()?)),
    },
    Spec {
        usage: "hero leave N",
        help: "outskirts-help-leave",
        parse: |args| Ok(Command::Leave(args.whole()?)),
    },
    Spec {
        usage: "hero use N",
        help: "outskirts-help-use",
        parse: |args| Ok(Command::Use(args.whole()?)),
    },
    Spec { usage: "hero fight", help: "outskirts-help-fight", parse: |_| Ok(Command::Fight) },
    Spec { usage: "hero flee", help: "outskirts-help-flee", parse: |_| Ok(Command::Flee) },
    Spec { usage: "hero dig", help: "outskirts-help-dig", parse: |_| Ok(Command::Dig) },
    Spec {
        usage: "hero ask TRADE",
        help: "outskirts-help-ask",
        parse: |args| Ok(Command::Ask(args.keyword()?)),
    },
    Spec { usage: "hero next", help: "outskirts-help-next", parse: |_| Ok(Command::Next) },
];

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Go(at) => printed("hero go", &[&at.x, &at.y]),
            Self::Pick(number) => printed("hero pick", &[number]),
            Self::Leave(number) => printed("hero leave", &[number]),
            Self::Use(number) => printed("hero use", &[number]),
            Self::Fight => printed("hero fight", &[]),
            Self::Flee => printed("hero flee", &[]),
            Self::Dig => printed("hero dig", &[]),
            Self::Ask(trade) => printed("hero ask", &[trade]),
            Self::Next => printed("hero next", &[]),
        }
    }
}
