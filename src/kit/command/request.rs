//! What a line can ask for, in any mode.

use std::path::PathBuf;

use super::{Args, ParseError, Print, Spec, is_keyword, printed};
use crate::{
    kit::{
        game::{AnyCommand, GameCommand, Hinted, Restart, Scope, Tab},
        text::Length,
    },
    rules::{Name, colony::MAX_PETS},
};

/// A change to the game, or a question about it.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Do(AnyCommand),
    /// A move that names its object as `show` does. The command that it stands for is what is recorded.
    Shorthand(AnyCommand),
    Show(Scope, Length),
    /// One thing of a tab, such as a unit or a gate.
    ShowOne(Tab, Name),
    Moves(Scope),
    Hint(Scope),
    Help(Option<String>),
    Rules(Option<String>),
    Export(PathBuf),
    Import(PathBuf),
    Quit,
}

impl<C: GameCommand> From<C> for Request {
    fn from(command: C) -> Self {
        Self::Do(command.into())
    }
}

type Parse = Box<dyn Fn(&mut Args) -> Result<Request, ParseError> + Send + Sync>;

/// One command of a mode's language.
pub struct Syntax {
    pub usage: &'static str,
    /// The id of the message that explains it.
    pub help: &'static str,
    pub keywords: Vec<&'static str>,
    pub parse: Parse,
}

/// One game's table of commands, as part of a mode's language.
pub fn syntaxes<C: Into<Request> + 'static>(specs: &[Spec<C>]) -> Vec<Syntax> {
    let syntax = |&Spec { usage, help, parse }: &Spec<C>| Syntax {
        usage,
        help,
        keywords: usage.split(' ').take_while(is_keyword).collect(),
        parse: Box::new(move |args| parse(args).map(Into::into)),
    };
    specs.iter().map(syntax).collect()
}

/// A tab's `show` in a scored game, which nothing follows, or `all`, or one thing's name.
pub fn show(tab: Tab, name: Option<Name>) -> Request {
    match name {
        None => Request::Show(Scope::Tab(tab), Length::Brief),
        Some(word) if word == Name::literal("all") => Request::Show(Scope::Tab(tab), Length::Full),
        Some(name) => Request::ShowOne(tab, name),
    }
}

/// Reads the names after `colony new`.
pub fn found(args: &mut Args) -> Result<Restart, ParseError> {
    let names = args.names(MAX_PETS)?;
    Ok(if names.is_empty() { Restart::New(Scope::Tab(Tab::Colony)) } else { Restart::Found(names) })
}

impl Print for Restart {
    fn print(&self) -> String {
        let scoped = |scope: &Scope, verb: &str| match scope {
            Scope::Town => verb.to_owned(),
            Scope::Tab(tab) => format!("{tab} {verb}"),
        };
        let with_names = |start: String, names: &[Name]| {
            names.iter().fold(start, |line, name| printed(&line, &[name]))
        };
        match self {
            Self::New(scope) => scoped(scope, "new"),
            Self::Again(scope) => scoped(scope, "again"),
            Self::Found(names) => with_names("colony new".to_owned(), names),
            Self::Choose(variant, names) => with_names(format!("colony {variant}"), names),
        }
    }
}

impl Print for Hinted {
    fn print(&self) -> String {
        match self.0 {
            Scope::Town => "hint".to_owned(),
            Scope::Tab(tab) => printed("hint", &[&tab]),
        }
    }
}
