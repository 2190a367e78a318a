//! Every command in one table, and the parser that reads it.

mod completion;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

use std::{path::PathBuf, sync::LazyLock};

pub use completion::completions;

use super::game::Command;
use crate::{
    games::{arena, campaign, colony, hero, mail, minigames, workshop},
    kit::{
        command::{Args, ParseError, Print, Spec, Words, is_keyword, printed, spec},
        game::{Mode, Scope, Tab},
    },
    rules::{
        Keyword, Name,
        colony::{MAX_PETS, Variant},
        loosely,
    },
};

/// What a line asks for: a change to the game, or an answer about it.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Do(Command),
    Show(Scope),
    ShowNamed(Name),
    Moves(Scope),
    Hint(Scope),
    Help(Option<String>),
    Export(PathBuf),
    Import(PathBuf),
}

impl<C: Into<Command>> From<C> for Request {
    fn from(command: C) -> Self {
        Self::Do(command.into())
    }
}

type Parse = Box<dyn Fn(&mut Args) -> Result<Request, ParseError> + Send + Sync>;

/// One command of the language.
pub struct Syntax {
    pub usage: &'static str,
    pub help: &'static str,
    pub keywords: Vec<&'static str>,
    modes: &'static [Mode],
    parse: Parse,
}

const WORKSHOP: &[Mode] = &[Mode::Workshop];
const MINIGAMES: &[Mode] = &[Mode::Minigames];
const CAMPAIGN: &[Mode] = &[Mode::Campaign, Mode::Daily];
const SCORED: &[Mode] = &[Mode::Minigames, Mode::Campaign, Mode::Daily];
const WITH_THE_ROUND: &[Mode] = &[Mode::Minigames, Mode::Campaign, Mode::Daily, Mode::Puzzle];

fn found(args: &mut Args) -> Result<Request, ParseError> {
    let names = args.names(MAX_PETS)?;
    Ok(if names.is_empty() { Command::New(Scope::Tab(Tab::Colony)) } else { Command::Found(names) }
        .into())
}

const IN_THE_WORKSHOP: &[Spec<Request>] = &[
    spec("hero export FILE", "workshop-hero-help-export", |args| {
        Ok(Request::Export(args.rest()?.into()))
    }),
    spec("hero import FILE", "workshop-hero-help-import", |args| {
        Ok(Request::Import(args.rest()?.into()))
    }),
    spec("arena show [NAME]", "workshop-arena-help-show", |args| {
        Ok(args
            .optional(Args::name)?
            .map_or(Request::Show(Scope::Tab(Tab::Arena)), Request::ShowNamed))
    }),
    spec("empty", "common-help-empty", |_| Ok(Command::Empty.into())),
    spec("colony new NAME…", "command-help-found", found),
];

const IN_THE_MINIGAMES: &[Spec<Request>] = &[
    spec("hero new", "command-help-new", |_| Ok(Command::New(Scope::Tab(Tab::Hero)).into())),
    spec("arena new", "command-help-new", |_| Ok(Command::New(Scope::Tab(Tab::Arena)).into())),
    spec("colony new [NAME…]", "command-help-new-colony", found),
    spec("colony picnic [NAME…]", "picnic-help-picnic", |args| {
        Ok(Command::Choose(Variant::Picnic, args.names(MAX_PETS)?).into())
    }),
    spec("colony classic [NAME…]", "picnic-help-classic", |args| {
        Ok(Command::Choose(Variant::Classic, args.names(MAX_PETS)?).into())
    }),
    spec("mail new", "command-help-new", |_| Ok(Command::New(Scope::Tab(Tab::Mail)).into())),
    spec("hero again", "command-help-again", |_| Ok(Command::Again(Scope::Tab(Tab::Hero)).into())),
    spec(
        "arena again",
        "command-help-again",
        |_| Ok(Command::Again(Scope::Tab(Tab::Arena)).into()),
    ),
    spec("colony again", "command-help-again", |_| {
        Ok(Command::Again(Scope::Tab(Tab::Colony)).into())
    }),
];

const MAIL_AGAIN: &[Spec<Request>] = &[spec("mail again", "command-help-again", |_| {
    Ok(Command::Again(Scope::Tab(Tab::Mail)).into())
})];

const IN_THE_CAMPAIGN: &[Spec<Request>] = &[
    spec("next", "campaign-help-next", |_| Ok(Command::Next.into())),
    spec("retry", "campaign-help-retry", |_| Ok(Command::Retry.into())),
    spec("show", "campaign-help-show", |_| Ok(Request::Show(Scope::Town))),
    spec("new", "campaign-help-new", |_| Ok(Command::New(Scope::Town).into())),
    spec("again", "campaign-help-again", |_| Ok(Command::Again(Scope::Town).into())),
];

const IN_SCORED_GAMES: &[Spec<Request>] =
    &[spec("arena show", "command-help-show", |_| Ok(Request::Show(Scope::Tab(Tab::Arena))))];

const ADVICE: &[Spec<Request>] = &[
    spec("moves [TAB]", "command-help-moves", |args| {
        Ok(Request::Moves(args.optional::<Tab>(Args::keyword)?.into()))
    }),
    spec("hint [TAB]", "command-help-hint", |args| {
        Ok(Request::Hint(args.optional::<Tab>(Args::keyword)?.into()))
    }),
];

const IN_THE_WHOLE_TOWN: &[Spec<Request>] = &[
    spec("hero show", "command-help-show", |_| Ok(Request::Show(Scope::Tab(Tab::Hero)))),
    spec("colony show", "command-help-show", |_| Ok(Request::Show(Scope::Tab(Tab::Colony)))),
];

const EVERYWHERE: &[Spec<Request>] = &[
    spec("mail show", "command-help-show", |_| Ok(Request::Show(Scope::Tab(Tab::Mail)))),
    spec("help [WORD]", "command-help-help", |args| Ok(Request::Help(args.optional(Args::rest)?))),
];

static SYNTAXES: LazyLock<Vec<Syntax>> = LazyLock::new(|| {
    fn syntaxes<C: Into<Request> + 'static>(
        specs: &'static [Spec<C>],
        modes: &'static [Mode],
    ) -> Vec<Syntax> {
        let syntax = |&Spec { usage, help, parse }: &Spec<C>| Syntax {
            usage,
            help,
            keywords: usage.split(' ').take_while(is_keyword).collect(),
            modes,
            parse: Box::new(move |args| parse(args).map(Into::into)),
        };
        specs.iter().map(syntax).collect()
    }
    let tables = [
        syntaxes(workshop::command::HERO, WORKSHOP),
        syntaxes(workshop::command::ARENA, WORKSHOP),
        syntaxes(workshop::command::MAIL, WORKSHOP),
        syntaxes(IN_THE_WORKSHOP, WORKSHOP),
        syntaxes(hero::command::SPECS, SCORED),
        syntaxes(arena::command::SPECS, SCORED),
        syntaxes(colony::command::SPECS, Mode::WITH_FOUR_TABS),
        syntaxes(mail::command::SPECS, WITH_THE_ROUND),
        syntaxes(IN_THE_MINIGAMES, MINIGAMES),
        syntaxes(MAIL_AGAIN, &[Mode::Minigames, Mode::Puzzle]),
        syntaxes(campaign::command::SPECS, CAMPAIGN),
        syntaxes(IN_THE_CAMPAIGN, CAMPAIGN),
        syntaxes(IN_SCORED_GAMES, SCORED),
        syntaxes(ADVICE, WITH_THE_ROUND),
        syntaxes(IN_THE_WHOLE_TOWN, Mode::WITH_FOUR_TABS),
        syntaxes(EVERYWHERE, Mode::ALL),
    ];
    let mut all: Vec<_> = tables.into_iter().flatten().collect();
    all.sort_by_cached_key(|syntax| {
        Tab::find(syntax.keywords[0]).map_or(Tab::ALL.len(), |tab| tab as usize)
    });
    all
});

impl Syntax {
    fn is_in(&self, mode: Mode) -> bool {
        let ends_one_tabs_day =
            || Tab::ALL.iter().any(|tab| minigames::Command::end_day(*tab).print() == self.usage);
        self.modes.contains(&mode)
            && !(CAMPAIGN.contains(&mode) && self.usage.ends_with(" next") && ends_one_tabs_day())
    }
}

/// The commands of a mode, tab by tab.
pub fn syntaxes(mode: Mode) -> impl Iterator<Item = &'static Syntax> {
    SYNTAXES.iter().filter(move |syntax| syntax.is_in(mode))
}

/// The keywords that can follow these.
pub fn following(mode: Mode, keywords: &[&str]) -> Vec<&'static str> {
    let mut known = vec![];
    for syntax in syntaxes(mode).filter(|syntax| syntax.keywords.starts_with(keywords)) {
        known.extend(
            syntax.keywords.get(keywords.len()).filter(|word| !known.contains(*word)).copied(),
        );
    }
    known
}

/// Reads a line. An empty line or a comment asks for nothing.
pub fn parse(line: &str, mode: Mode) -> Result<Option<Request>, ParseError> {
    let mut words = Words::new(line);
    if words.is_empty() || words.rest().starts_with('#') {
        return Ok(None);
    }
    let mut keywords: Vec<&'static str> = vec![];
    loop {
        let Some(word) = words.next()? else {
            return Err(ParseError::Unfinished {
                words: keywords.join(" "),
                known: following(mode, &keywords),
            });
        };
        // Word processors turn a hyphen into a dash.
        let typed = loosely(&word).replace('–', "-");
        let fits = |syntax: &&Syntax| {
            syntax.keywords.starts_with(&keywords)
                && syntax.keywords.get(keywords.len()) == Some(&&*typed)
        };
        let Some(syntax) = SYNTAXES.iter().filter(fits).find(|syntax| syntax.is_in(mode)) else {
            return Err(match SYNTAXES.iter().find(fits) {
                Some(syntax) => ParseError::NotInMode {
                    words: syntax.keywords[..=keywords.len()].join(" "),
                    mode,
                },
                None => ParseError::UnknownWord { word, known: following(mode, &keywords) },
            });
        };
        keywords.push(syntax.keywords[keywords.len()]);
        if keywords.len() == syntax.keywords.len() {
            let mut args = Args::new(words, syntax.usage);
            let request = (syntax.parse)(&mut args)?;
            return args.finish().map(|()| Some(request));
        }
    }
}

impl Print for Command {
    fn print(&self) -> String {
        let scoped = |scope: &Scope, verb: &str| match scope {
            Scope::Town => verb.to_owned(),
            Scope::Tab(tab) => format!("{tab} {verb}"),
        };
        let with_names = |start: String, names: &[Name]| {
            names.iter().fold(start, |line, name| printed(&line, &[name]))
        };
        match self {
            Self::WorkshopHero(command) => command.print(),
            Self::WorkshopArena(command) => command.print(),
            Self::WorkshopMail(command) => command.print(),
            Self::Minigame(command) => command.print(),
            Self::Order(order) => order.print(),
            Self::Empty => "empty".to_owned(),
            Self::Next => "next".to_owned(),
            Self::Retry => "retry".to_owned(),
            Self::Found(names) => with_names("colony new".to_owned(), names),
            Self::Choose(variant, names) => with_names(format!("colony {variant}"), names),
            Self::New(scope) => scoped(scope, "new"),
            Self::Again(scope) => scoped(scope, "again"),
            Self::Hinted(Scope::Town) => "hint".to_owned(),
            Self::Hinted(Scope::Tab(tab)) => printed("hint", &[tab]),
        }
    }
}
