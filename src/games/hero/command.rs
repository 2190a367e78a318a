//! The hero's commands in the scored games.

use super::game::Command;
use crate::{
    kit::command::{Print, Spec, printed, spec},
    rules::hero::Position,
};

pub const SPECS: &[Spec<Command>] = &[
    spec("hero go X Y", "hero-help-go", |args| {
        Ok(Command::Go(Position { x: args.whole()?, y: args.whole()? }))
    }),
    spec("hero pick N", "hero-help-pick", |args| Ok(Command::Pick(args.whole()?))),
    spec("hero leave N", "hero-help-leave", |args| Ok(Command::Leave(args.whole()?))),
    spec("hero use N", "hero-help-use", |args| Ok(Command::Use(args.whole()?))),
    spec("hero fight", "hero-help-fight", |_| Ok(Command::Fight)),
    spec("hero flee", "hero-help-flee", |_| Ok(Command::Flee)),
    spec("hero dig", "hero-help-dig", |_| Ok(Command::Dig)),
    spec("hero ask TRADE", "hero-help-ask", |args| Ok(Command::Ask(args.keyword()?))),
    spec("hero next", "hero-help-next", |_| Ok(Command::Next)),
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
