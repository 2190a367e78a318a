//! Why a line was not understood, and what was probably meant.

use super::{Lang, Say, tr};
use crate::{
    command::Slip,
    rules::{Amount, BadAmount, BadText, loosely},
};

/// How much of a mistyped word is quoted back.
const QUOTED: usize = 60;
/// How alike two words must be, from 0 to 1, for one to be offered in place of the other.
const ALIKE: f64 = 0.5;

pub fn shortened(word: &str) -> String {
    match word.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

/// "Did you mean …?", or the choices when none is close.
pub fn suggestion(lang: Lang, word: &str, known: &[impl ToString]) -> String {
    let typed = loosely(&shortened(word));
    let known: Vec<_> = known.iter().map(ToString::to_string).collect();
    let likeness = |choice: &str| match loosely(choice) {
        choice if typed.len() > 1 && choice.starts_with(&typed) => 1.0,
        choice => strsim::normalized_damerau_levenshtein(&typed, &choice),
    };
    let scored = known
        .iter()
        .rev()
        .map(|choice| (likeness(choice).max(likeness(&lang.term(choice))), choice));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, word)) if likeness >= ALIKE => tr!(lang, "command-did-you-mean", word),
        _ => tr!(lang, "command-choices", choices = known.join(", ")),
    }
}

impl Say for BadText {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Empty => tr!(lang, "command-text-empty"),
            Self::Control(letter) => {
                tr!(lang, "command-text-control", code = format!("U+{:04X}", u32::from(*letter)))
            }
            Self::TooLong { limit } => tr!(lang, "command-text-long", limit),
        }
    }
}

impl Say for BadAmount {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotANumber => tr!(lang, "command-amount-not-a-number"),
            Self::Negative => tr!(lang, "command-amount-negative"),
            Self::TooPrecise => tr!(lang, "command-amount-precise"),
            Self::TooLarge => tr!(lang, "command-amount-large", limit = Amount::LIMIT),
        }
    }
}

impl Say for Slip {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnclosedQuote => tr!(lang, "command-unclosed-quote"),
            Self::NoSpaceAfterQuote => tr!(lang, "command-no-space-after-quote"),
            Self::UnknownWord { word, known } => {
                tr!(
                    lang,
                    "command-unknown-word",
                    word = shortened(word),
                    advice = suggestion(lang, word, known)
                )
            }
            Self::Unfinished { words, known } => {
                tr!(lang, "command-unfinished", words, choices = known.join(", "))
            }
            Self::NotInMode { words, mode } => tr!(lang, "command-not-in-mode", words, mode),
            Self::Missing { what, usage } => tr!(lang, "command-missing", what, usage),
            Self::Extra { words, usage } => {
                tr!(lang, "command-extra", words = shortened(words), usage)
            }
            Self::BadName { cause } => tr!(lang, "command-bad-name", cause),
            Self::BadText { cause } => tr!(lang, "command-bad-text", cause),
            Self::BadAmount { word, cause } => {
                tr!(lang, "command-bad-amount", word = shortened(word), cause)
            }
            Self::NotWhole { word } => tr!(lang, "command-not-whole", word = shortened(word)),
            Self::OutOfRange { word } => tr!(lang, "command-out-of-range", word = shortened(word)),
            Self::BadRune(cause) => cause.say(lang),
            Self::BadJson { detail } => tr!(lang, "command-bad-json", detail),
        }
    }
}
