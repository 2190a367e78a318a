//! The Workshop's commands, tab by tab.

mod arena;
mod hero;
mod mail;

use std::fmt::Display;

pub use arena::ARENA;
pub use hero::HERO;
pub use mail::MAIL;

use crate::kit::command::printed;

/// A line, with its optional last argument if it has one.
fn and_maybe(line: String, last: &Option<impl Display>) -> String {
    match last {
        Some(last) => printed(&line, &[last]),
        None => line,
    }
}
