//! The Arena tab's game: hold three gates for ten nights.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod text;

pub use game::*;
