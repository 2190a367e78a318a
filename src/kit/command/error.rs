//! Why a line is not a command, and how to say it.

use crate::{
    kit::{
        game::GameRefusal,
        text::{Lang, Say, shortened, suggestion, tr},
    },
    rules::{BadAmount, BadText, hero::SheetMistake},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    UnclosedQuote,
    NoSpaceAfterQuote,
    UnknownWord {
        word: String,
        known: Vec<&'static str>,
    },
    Missing {
        what: &'static str,
        usage: &'static str,
    },
    Extra {
        words: String,
        usage: &'static str,
    },
    BadName {
        cause: BadText,
    },
    BadText {
        cause: BadText,
    },
    BadAmount {
        word: String,
        cause: BadAmount,
    },
    NotWhole {
        word: String,
    },
    OutOfRange {
        word: String,
    },
    BadSheet(SheetMistake),
    Unfinished {
        words: String,
        known: Vec<&'static str>,
    },
    /// `mode` is its keyword.
    NotInMode {
        words: String,
        mode: &'static str,
    },
}

impl Say for ParseError {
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
            Self::NotInMode { words, mode } => tr!(
                lang,
                "command-not-in-mode",
                words,
                mode = tr!(lang, format!("common-mode-{mode}"))
            ),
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
            Self::BadSheet(mistake) => mistake.say(lang),
        }
    }
}

/// A name that only the game could tell from those that it knows.
#[derive(Debug, PartialEq)]
pub struct UnknownName {
    word: String,
    known: Vec<String>,
}

impl UnknownName {
    pub fn new(word: impl ToString, known: impl IntoIterator<Item = String>) -> Self {
        Self { word: word.to_string(), known: known.into_iter().collect() }
    }
}

impl Say for UnknownName {
    fn say(&self, lang: Lang) -> String {
        let advice = suggestion(lang, &self.word, &self.known);
        tr!(lang, "command-unknown-word", word = shortened(&self.word), advice)
    }
}

impl GameRefusal for UnknownName {}
