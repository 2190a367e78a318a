//! The Mail game's commands.

use super::{
    game::{Command, Lot, View},
    text::Sign,
};
use crate::{
    kit::{
        command::{Args, ParseError, Print, Request, Spec, UnknownName, printed, spec},
        game::{AnyCommand, AnyRefusal, Family, GameCommand, Lang, Say, Scope, Tab},
    },
    rules::{Keyword, Name, loosely, mail::DoorNumber},
};

pub const SPECS: &[Spec<Request>] = &[
    spec("mail knock NAME DOOR", "mail-help-knock", |args| {
        Ok(Command::Knock { family: family(args)?, door: DoorNumber(args.whole()?) }.into())
    }),
    spec("mail mark NAME DOOR", "mail-help-mark", |args| {
        Ok(Command::Mark { family: family(args)?, door: DoorNumber(args.whole()?) }.into())
    }),
    spec("mail office NAME", "mail-help-office", |args| {
        Ok(Command::Office { family: family(args)? }.into())
    }),
    spec("mail return NAME", "mail-help-return", |args| {
        Ok(Command::Return { family: family(args)? }.into())
    }),
    spec("mail ask DOOR", "mail-help-ask", |args| {
        if args.has_letters() {
            return Ok(Request::Shorthand(AskByName(args.own_name()?).into()));
        }
        Ok(Command::Ask { building: DoorNumber(args.whole()?) }.into())
    }),
    spec("mail broadcast", "mail-help-broadcast", |_| Ok(Command::Broadcast.into())),
    spec("mail next", "mail-help-next", |_| Ok(Command::Next.into())),
];

/// `Garcia`, for that and for "the Garcias".
fn family(args: &mut Args) -> Result<Name, ParseError> {
    let name = args.own_name()?;
    Ok(Family::find(name.as_str()).map_or(name, Family::surname))
}

/// `mail ask` with a building's sign in place of its door.
#[derive(Debug, PartialEq)]
pub struct AskByName(Name);

impl AskByName {
    pub fn spell_out(&self, view: &View) -> Result<AnyCommand, AnyRefusal> {
        let wanted = self.0.loosely();
        let mut known = vec![];
        for (door, lot) in view.puzzle.street.lots() {
            let Lot::Building(name) = lot else { continue };
            if Lang::ALL.iter().any(|lang| loosely(&Sign(name).say(*lang)) == wanted) {
                return Ok(Command::Ask { building: door }.into());
            }
            known.push(name.to_string());
        }
        Err(UnknownName::new(&self.0, known).into())
    }
}

impl GameCommand for AskByName {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Mail)
    }
}

impl Print for AskByName {
    fn print(&self) -> String {
        printed("mail ask", &[&self.0])
    }
}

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
