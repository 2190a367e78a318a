//! The four minigames side by side: a mode of their own, and what the campaign is built on.

pub mod bot;
pub mod command;
pub mod game;
pub mod mode;

pub use game::*;
pub use mode::{MODE, MinigamesMode};
