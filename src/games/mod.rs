//! A folder for each game, all with the same parts. `modes` stands above the others, and joins them.

pub mod arena;
pub mod campaign;
pub mod colony;
pub mod hero;
pub mod mail;
pub mod minigames;
pub mod modes;
pub mod workshop;

pub use modes::{Command, Event, Game, Refusal, View};
