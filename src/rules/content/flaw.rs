//! What can be wrong with a pack, or with any other TOML file.

use super::tastes::Treat;
use crate::rules::{BadAmount, BadText, Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// `detail` is the parser's own account, in English.
    Syntax {
        detail: String,
    },
    RepeatedKey {
        key: String,
    },
    UnknownKey {
        key: String,
        known: &'static [&'static str],
    },
    MissingKey {
        key: &'static str,
    },
    NotATable {
        key: String,
    },
    NotText {
        key: &'static str,
    },
    NotAList {
        key: &'static str,
        limit: usize,
    },
    NotASwitch {
        key: &'static str,
    },
    NotInRange {
        key: &'static str,
        most: u32,
    },
    BadAmount {
        key: &'static str,
        cause: BadAmount,
    },
    BadName {
        key: &'static str,
        cause: BadText,
    },
    NameTaken {
        name: Name,
    },
    UnknownWeapon {
        name: Name,
        known: Vec<Name>,
    },
    NotADishAndAToy {
        key: &'static str,
    },
    UnknownDish {
        word: Name,
    },
    UnknownToy {
        word: Name,
    },
    UnknownNature {
        word: Name,
    },
    LovedAndFrownedAt {
        treat: Treat,
    },
    TooMany {
        limit: usize,
    },
}

impl Flaw {
    /// Whether the text is not TOML at all.
    pub fn is_syntax(&self) -> bool {
        matches!(self, Self::Syntax { .. })
    }
}

/// Finds the line of a place in a text.
pub struct LineIndex {
    breaks: Vec<usize>,
}

impl LineIndex {
    pub fn of(source: &str) -> Self {
        Self { breaks: source.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    /// Lines count from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.breaks.partition_point(|at| *at < offset) + 1
    }

    /// One of the TOML parser's errors in `source`.
    pub fn mistake(&self, source: &str, error: &toml::de::Error) -> Mistake {
        let span = error.span().unwrap_or_default();
        let flaw = match source.get(span.clone()) {
            Some(key) if error.message() == "duplicate key" => {
                Flaw::RepeatedKey { key: key.into() }
            }
            Some(_) | None => Flaw::Syntax { detail: error.message().to_owned() },
        };
        Mistake { line: self.line_at(span.start), flaw }
    }
}
