//! The four minigames side by side. The Minigames mode and the campaign are both built on it.

pub mod bot;
pub mod command;
pub mod game;
pub mod text;

pub use game::*;
