//! What every game's state is built on: tabs, levels, deals and tuning.

mod attempt;
mod deal;
mod family;
mod minigame;
mod rank;
mod reading;
mod scope;
mod tuning;
mod wrapping;

pub use attempt::{Attempt, RULES};
pub use deal::{ByLevel, Deal, Level};
pub use family::Family;
pub use minigame::{DAYS, Minigame, Progress};
pub use rank::Rank;
pub use reading::{Misread, read_json};
pub use scope::{Mode, Scope, Tab};
pub use tuning::{Table, change, changed_tuning, tuning};
pub use wrapping::wrap;
pub(crate) use wrapping::wraps;
