//! Why a word was not understood, and what was probably meant.

use super::{Lang, Say, tr};
use crate::rules::{Amount, BadAmount, BadText, loosely};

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

impl Lang {
    /// Adds a library's own account of an error. Those are in English, so other languages go without.
    pub fn with_detail(self, words: String, detail: &str) -> String {
        if self == Self::En { format!("{words} ({detail})") } else { words }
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
