//! The Duel's commands, as lines of text.

use super::game::{Command, Part, SCOPE};
use crate::kit::{
    command::{Args, ParseError, Print, Spec, Syntax, printed, spec, syntaxes},
    game::Restart,
};

const MOVES: &[Spec<Command>] = &[
    spec("arena buy OFFER", "duel-help-buy", |args| Ok(Command::Buy { offer: args.whole()? })),
    spec("arena bind OFFER UNIT", "duel-help-bind", |args| {
        Ok(Command::Bind { offer: args.whole()?, unit: args.name()? })
    }),
    spec("arena pass", "duel-help-pass", |_| Ok(Command::Pass)),
    spec("arena attack ATTACKER TARGET", "duel-help-attack", |args| {
        Ok(Command::Attack { attacker: args.name()?, target: args.name()? })
    }),
    spec("arena rename UNIT NAME", "duel-help-rename", |args| naming(Part::Unit, args)),
    spec("arena engrave UNIT NAME", "duel-help-engrave", |args| naming(Part::Weapon, args)),
];

const RESTARTS: &[Spec<Restart>] = &[
    spec("arena new", "command-help-new", |_| Ok(Restart::New(SCOPE))),
    spec("arena again", "command-help-again", |_| Ok(Restart::Again(SCOPE))),
];

pub fn all() -> Vec<Syntax> {
    syntaxes(MOVES).into_iter().chain(syntaxes(RESTARTS)).collect()
}

fn naming(part: Part, args: &mut Args) -> Result<Command, ParseError> {
    Ok(Command::Name { unit: args.name()?, part, name: args.name()? })
}

/// The second word of the command that names a part.
pub fn verb_for(part: Part) -> &'static str {
    match part {
        Part::Unit => "rename",
        Part::Weapon => "engrave",
    }
}

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Buy { offer } => printed("arena buy", &[offer]),
            Self::Bind { offer, unit } => printed("arena bind", &[offer, unit]),
            Self::Pass => printed("arena pass", &[]),
            Self::Attack { attacker, target } => printed("arena attack", &[attacker, target]),
            Self::Name { unit, part, name } => printed("arena", &[&verb_for(*part), unit, name]),
        }
    }
}
