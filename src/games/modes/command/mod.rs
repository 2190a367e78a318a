//! Each mode's commands in one table, and the parser that reads it.

mod completion;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use completion::{Completion, complete};

use crate::{
    games::Mode,
    kit::{
        command::{self, Args, ParseError, Request, Spec, Syntax, Words, spec},
        game::{Scope, Tab},
        text::Length,
    },
    rules::{Keyword, loosely},
};

/// In the order of the tabs.
const SHOWS: &[Spec<Request>] = &[
    spec("hero show", "command-help-show", |_| Ok(in_full(Tab::Hero))),
    spec("arena show", "command-help-show", |_| Ok(in_full(Tab::Arena))),
    spec("colony show", "command-help-show", |_| Ok(in_full(Tab::Colony))),
    spec("mail show", "command-help-show", |_| Ok(in_full(Tab::Mail))),
];

fn in_full(tab: Tab) -> Request {
    Request::Show(Scope::Tab(tab), Length::Full)
}

const HINTS: &[Spec<Request>] = &[
    spec("moves [TAB]", "command-help-moves", |args| {
        Ok(Request::Moves(args.optional::<Tab>(Args::keyword)?.into()))
    }),
    spec("hint [TAB]", "command-help-hint", |args| {
        Ok(Request::Hint(args.optional::<Tab>(Args::keyword)?.into()))
    }),
];

const EVERYWHERE: &[Spec<Request>] = &[
    spec("help [WORD]", "command-help-help", |args| Ok(Request::Help(args.optional(Args::rest)?))),
    spec("rules [WORD]", "command-help-rules", |args| {
        Ok(Request::Rules(args.optional(Args::rest)?))
    }),
    spec("quit", "command-help-quit", |_| Ok(Request::Quit)),
];

/// The commands of a mode, tab by tab.
pub fn syntaxes(mode: Mode) -> impl Iterator<Item = &'static Syntax> {
    const MODES: usize = Mode::ALL.len();
    static TABLES: [OnceLock<Vec<Syntax>>; MODES] = [const { OnceLock::new() }; MODES];
    TABLES[mode as usize].get_or_init(|| table_of(mode)).iter()
}

fn table_of(mode: Mode) -> Vec<Syntax> {
    let mut table = (mode.spec().commands)();
    let shows = command::syntaxes(SHOWS).into_iter().zip(Tab::ALL);
    for (show, _) in shows.filter(|(_, tab)| mode.tabs().contains(tab)) {
        // A mode's own `show` may take an argument.
        if table.iter().all(|own| own.keywords != show.keywords) {
            table.push(show);
        }
    }
    if mode.has_hints() {
        table.extend(command::syntaxes(HINTS));
    }
    table.extend(command::syntaxes(EVERYWHERE));
    table.sort_by_cached_key(|syntax| {
        Tab::find(syntax.keywords[0]).map_or(Tab::ALL.len(), |tab| tab as usize)
    });
    table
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
        let Some(syntax) = syntaxes(mode).find(fits) else {
            let mut elsewhere = Mode::ALL.iter().copied().flat_map(syntaxes);
            return Err(match elsewhere.find(fits) {
                Some(syntax) => ParseError::NotInMode {
                    words: syntax.keywords[..=keywords.len()].join(" "),
                    mode: mode.keyword(),
                },
                None => ParseError::UnknownWord { word, known: following(mode, &keywords) },
            });
        };
        keywords.push(syntax.keywords[keywords.len()]);
        // One command's keywords may begin another's, as `charter` does `charter pass`.
        let next = { words }.next().ok().flatten().map(|word| loosely(&word));
        let goes_on = next.is_some_and(|next| following(mode, &keywords).contains(&&*next));
        if let Some(syntax) = syntaxes(mode).find(|it| it.keywords == keywords && !goes_on) {
            let mut args = Args::new(words, syntax.usage);
            let request = (syntax.parse)(&mut args)?;
            return args.finish().map(|()| Some(request));
        }
    }
}
