//! The Colony tab's game: raise tamagoshis whose needs are hidden.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod text;

pub use game::*;
