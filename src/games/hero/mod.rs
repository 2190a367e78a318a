//! The Hero tab's game: walk beyond the walls for treasure, and get home before night.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod text;

pub use game::*;
