//! The workshop in words.

pub mod arena;
pub mod hero;
mod mail;

pub use arena::describe_thing;
