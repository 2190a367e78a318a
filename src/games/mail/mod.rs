//! The Mail tab's game: work out from gossip who lives behind each door.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod text;

pub use game::*;
