//! The daily puzzle: one day of the Mail, dealt by the date, with no other tab.

pub mod mode;

pub use mode::{MODE, Puzzle};
