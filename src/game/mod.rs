//! The workshop, the four minigames and the campaign, on top of the base rules.

pub mod gates;
mod minigame;
pub mod nursery;
pub mod outskirts;
pub mod round;

pub use minigame::{ByLevel, DAYS, Deal, Level, Minigame, Progress, Tab, tuning};
