//! The Workshop: the base rules with nothing withheld.

pub mod board;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod mode;
pub mod text;

pub use game::*;
pub use mode::MODE;
