//! The hero's commands in the scored games.

use super::game::{Command, Rename, Trade, View};
use crate::{
    kit::{
        command::{Args, ParseError, Print, Request, Spec, UnknownName, printed, spec},
        game::{AnyCommand, AnyRefusal, GameCommand, GameRefusal, Scope, Tab},
        text::{Lang, Say, tr},
    },
    rules::{Keyword, Name, hero::Position, keywords},
};

pub const SPECS: &[Spec<Request>] = &[
    spec("hero go WHERE", "hero-help-go", go),
    spec("hero pick N", "hero-help-pick", |args| Ok(Command::Pick(args.whole()?).into())),
    spec("hero leave N", "hero-help-leave", |args| Ok(Command::Leave(args.whole()?).into())),
    spec("hero use N", "hero-help-use", |args| Ok(Command::Use(args.whole()?).into())),
    spec("hero fight", "hero-help-fight", |_| Ok(Command::Fight.into())),
    spec("hero flee", "hero-help-flee", |_| Ok(Command::Flee.into())),
    spec("hero roar", "hero-help-roar", |_| Ok(Command::Roar.into())),
    spec("hero dig", "hero-help-dig", |_| Ok(Command::Dig.into())),
    spec("hero ask TRADE", "hero-help-ask", ask),
    spec("hero next", "hero-help-next", |_| Ok(Command::Next.into())),
];

/// A lesson has no use for these.
pub const SHEET: &[Spec<Request>] = &[
    spec("hero rename NAME", "hero-help-rename", |args| Ok(Rename(args.name()?).into())),
    spec("hero export FILE", "hero-help-export", |args| Ok(Request::Export(args.rest()?.into()))),
];

keywords!(
    /// The one spot that has a name.
    enum Landmark {
        Home = "home" | "gate" | "town" | "porte" | "ville",
    }
);

/// A move whose object only the game at hand can find.
#[derive(Debug, PartialEq)]
pub enum Shorthand {
    GoHome,
    /// Counted from 1, nearest first.
    GoToSpot(i32),
    Ask(Name),
}

fn go(args: &mut Args) -> Result<Request, ParseError> {
    if args.has_letters() {
        let Landmark::Home = args.keyword()?;
        return Ok(Request::Shorthand(Shorthand::GoHome.into()));
    }
    let first = args.whole()?;
    Ok(match args.optional(Args::whole)? {
        Some(y) => Command::Go(Position { x: first, y }).into(),
        None => Request::Shorthand(Shorthand::GoToSpot(first).into()),
    })
}

/// Takes `scout`, `Garcia`, or `Garcia the scout`.
fn ask(args: &mut Args) -> Result<Request, ParseError> {
    let name = args.own_name()?;
    let trade = match Trade::find(name.as_str()) {
        None => args.optional(Args::keyword)?,
        trade => trade,
    };
    Ok(match trade {
        Some(trade) => Command::Ask(trade).into(),
        None => Request::Shorthand(Shorthand::Ask(name).into()),
    })
}

impl Shorthand {
    pub fn spell_out(&self, view: &View) -> Result<AnyCommand, AnyRefusal> {
        let command = match self {
            Self::GoHome => Command::Go(view.gate),
            // Something keeps the hero from walking at all, and the rules' refusal says what.
            Self::GoToSpot(_) if view.spots.is_empty() => Command::Go(view.at),
            Self::GoToSpot(number) => {
                let spot = (1..).zip(&view.spots).find(|(own, _)| own == number);
                let (_, spot) = spot.ok_or(NoSuchSpot { spots: view.spots.len() })?;
                Command::Go(spot.at)
            }
            Self::Ask(name) => {
                let trades = Trade::ALL.iter().map(Trade::to_string);
                let contact = view.townsfolk.iter().find(|contact| contact.name == *name);
                Command::Ask(contact.ok_or_else(|| UnknownName::new(name, trades))?.trade)
            }
        };
        Ok(command.into())
    }
}

impl GameCommand for Shorthand {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Hero)
    }
}

impl Print for Shorthand {
    fn print(&self) -> String {
        match self {
            Self::GoHome => printed("hero go", &[&Landmark::Home]),
            Self::GoToSpot(number) => printed("hero go", &[number]),
            Self::Ask(name) => printed("hero ask", &[name]),
        }
    }
}

#[derive(Debug, PartialEq)]
struct NoSuchSpot {
    spots: usize,
}

impl Say for NoSuchSpot {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, "hero-spot-numbers", spots = self.spots)
    }
}

impl GameRefusal for NoSuchSpot {}

impl Print for Rename {
    fn print(&self) -> String {
        printed("hero rename", &[&self.0])
    }
}

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Go(at) => printed("hero go", &[&at.x, &at.y]),
            Self::Pick(number) => printed("hero pick", &[number]),
            Self::Leave(number) => printed("hero leave", &[number]),
            Self::Use(number) => printed("hero use", &[number]),
            Self::Fight => printed("hero fight", &[]),
            Self::Flee => printed("hero flee", &[]),
            Self::Roar => printed("hero roar", &[]),
            Self::Dig => printed("hero dig", &[]),
            Self::Ask(trade) => printed("hero ask", &[trade]),
            Self::Next => printed("hero next", &[]),
        }
    }
}
