//! The arena in words.

pub mod labels;
pub mod ledger;
mod message;
mod show;

pub use show::{describe_thing, summary};
