//! A folder for each game, all with the same parts. `modes` stands above the others, and joins them.

pub mod campaign;
pub mod gates;
pub mod minigames;
pub mod modes;
pub mod nursery;
pub mod outskirts;
pub mod round;
pub mod workshop;

pub use modes::{Command, Event, Game, Refusal, View};
