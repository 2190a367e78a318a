//! The pictures. All are of one place: the wall from outside, with the town behind it.

mod battleground;
mod blows;
mod escort;
mod fighting;
mod lane;
mod leading;
mod rampart;
pub mod sprites;
mod watch;

pub use fighting::BattleScene;
#[cfg(test)]
pub use rampart::scars;
pub use watch::{DayScene, LastScene};

/// A lower scene is not worth the rows that it takes from something else.
pub const LEAST_SCENE_ROWS: u16 = 6;
