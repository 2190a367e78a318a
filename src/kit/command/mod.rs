//! The parts of the command language: tables of commands, their arguments, and their words.

mod args;
mod error;
mod request;
mod words;

pub use args::{Args, Spec, is_keyword, spec};
pub use error::{ParseError, UnknownName};
pub use request::{Request, Syntax, found, show, syntaxes};
pub use words::{Words, printed, quoted};

pub use super::game::Print;
