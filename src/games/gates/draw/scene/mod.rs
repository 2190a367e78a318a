//! The pictures. All are of one place: the wall from outside, with the town behind it.

mod blows;
mod fighting;
mod lane;
mod rampart;
pub mod sprites;
mod stage;
mod watch;

pub use fighting::BattleScene;
#[cfg(test)]
pub use rampart::scars;
pub use watch::{DayScene, LastScene};
