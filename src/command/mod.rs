//! The command language: text to and from `Command`.

mod args;
mod campaign;
pub mod gates;
mod language;
pub mod nursery;
pub mod outskirts;
pub mod round;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
mod words;
mod workshop;

pub use args::{Args, Spec, spec};
pub use language::{Form, Request, following, forms, parse};
pub use words::{printed, quoted};

use crate::{
    game::Mode,
    rules::{BadAmount, BadText, arena::BadRune},
};

/// A command as a line that parses back to it.
pub trait Print {
    fn print(&self) -> String;
}

/// Why a line is not a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    UnclosedQuote,
    NoSpaceAfterQuote,
    UnknownWord { word: String, known: Vec<&'static str> },
    Missing { what: &'static str, usage: &'static str },
    Extra { words: String, usage: &'static str },
    BadName { cause: BadText },
    BadText { cause: BadText },
    BadAmount { word: String, cause: BadAmount },
    NotWhole { word: String },
    OutOfRange { word: String },
    BadRune(BadRune),
    BadJson { detail: String },
    Unfinished { words: String, known: Vec<&'static str> },
    NotInMode { words: String, mode: Mode },
}
