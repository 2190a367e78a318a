//! The workshop in words.

mod arena;
pub mod hero;
mod mail;

pub use arena::{describe_thing, feature_of, kind_of, weapon_of, written_sums};
