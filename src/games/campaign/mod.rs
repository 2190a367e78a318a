//! The campaign: the four minigames on one calendar and one purse.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod mode;
pub mod text;

pub use game::*;
pub use mode::{DAILY, MODE};
