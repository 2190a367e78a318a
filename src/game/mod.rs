//! The workshop, the four minigames and the campaign, on top of the base rules.

pub mod gates;
mod minigame;
pub mod nursery;
pub mod outskirts;
pub mod round;

pub use minigame::{ByLevel, DAYS, Deal, Level, Minigame, Progress, Tab};
pub use tuning::tuning;
use tuning::tuning_file;
mod action;
mod minigames;
mod modes;
mod quartet;
pub mod workshop;

use action::wrap;
pub use action::{Command, Event, Refusal};
pub use minigames::{Attempt, Minigames};
pub use modes::{Game, Mode, RULES, View};
pub use quartet::Quartet;
pub mod campaign;
mod sealed;
mod tuning;
pub use sealed::Sealed;
