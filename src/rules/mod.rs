//! The four base rule sets, and the values that they share. No rule set imports another.

pub mod arena;
pub mod colony;
pub mod content;
pub mod hero;
pub mod mail;

mod amount;
mod date;
mod dice;
mod invariant;
mod keyword;
mod letters;
mod name;
mod timestamp;

pub use amount::{Amount, BadAmount};
pub use date::{Date, Season};
pub use dice::{Dice, Seed};
pub use invariant::Invalid;
pub(crate) use invariant::{checked_serde, require};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use letters::{is_control, is_invisible, is_space, loosely};
pub use name::{BadText, Name, Text};
pub use timestamp::Timestamp;
