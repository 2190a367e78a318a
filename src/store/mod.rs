//! The files: saves, replays, scores, settings, packs and character sheets.

pub mod companion;
mod error;
mod folders;
mod format;
mod game_name;
pub mod kept;
mod lines;
mod listing;
mod lock;
mod migrations;
mod opening;
mod outcomes;
mod pace;
pub mod packs;
mod past_game;
pub mod puzzles;
mod reading;
mod recovery;
pub mod replays;
mod salvage;
mod save;
mod saver;
pub mod scores;
mod seen;
pub mod settings;
pub mod sheets;
mod slot;
mod slot_name;
mod summary;
#[cfg(test)]
mod tests;
pub mod tips;
mod writing;

pub use error::{Cause, Error};
pub use folders::Folders;
pub use lines::Lines;
pub use listing::{Listing, RecentSaves, is_saved, list_recent_saves, list_saves, slot_named};
pub use opening::{Opened, Opening, open};
pub use pace::{Pace, SavedClock};
pub use save::Save;
pub use saver::Saver;
pub use seen::SeenDeals;
pub use slot_name::SlotName;
