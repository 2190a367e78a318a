//! The parts of the command language: tables of commands, their arguments, and their words.

mod args;
mod error;
mod words;

pub use args::{Args, Spec, is_keyword, spec};
pub use error::ParseError;
pub use words::{Words, printed, quoted};

/// A command as a line that parses back to it.
pub trait Print {
    fn print(&self) -> String;
}
