//! What every game builds on. It has the same parts as a game's folder, and knows no game.

pub mod board;
pub mod bot;
pub mod command;
pub mod draw;
pub mod game;
pub mod json;
pub mod mode;
pub mod text;
