//! A game in any mode. The rest of the program reaches the games through this folder.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod text;

pub use game::*;
