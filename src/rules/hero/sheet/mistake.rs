//! What can be wrong with the way a sheet is written.

use crate::rules::{BadAmount, BadText};

/// A field of a sheet, named as its author wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub key: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetMistake {
    pub place: Place,
    pub flaw: SheetFlaw,
}

/// `found` is a value, as JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetFlaw {
    Empty,
    Syntax { near: String },
    TrailingComma,
    Unfinished,
    Newer,
    NotASheet,
    EmptyList,
    SeveralSheets { count: usize },
    UnknownField { known: Vec<&'static str> },
    RepeatedField,
    MissingField { english: &'static str, french: &'static str },
    NotText { found: String },
    NotWhole { found: String },
    NotAList { found: String },
    NotAnItem { found: String },
    NotAnId { found: String },
    NotAJournalLine,
    BadText(BadText),
    BadAmount { found: String, cause: BadAmount },
    UnknownStatus { found: String },
}

impl SheetMistake {
    /// Whether the text is not JSON at all.
    pub fn is_syntax(&self) -> bool {
        use SheetFlaw::{Syntax, TrailingComma, Unfinished};
        matches!(self.flaw, Syntax { .. } | TrailingComma | Unfinished)
    }
}
