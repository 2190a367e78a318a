//! The files: saves, replays, scores, settings, packs and character sheets.

mod error;
mod folders;
mod format;
mod migrations;
mod opening;
pub mod packs;
mod reading;
pub mod replays;
mod save;
mod saver;
pub mod scores;
pub mod settings;
pub mod sheets;
mod slot;
#[cfg(test)]
mod tests;
mod writing;

pub use error::{Cause, Error};
pub use folders::{Folders, SlotName};
pub use opening::{Opened, Opening, open};
pub use reading::Lines;
pub use save::{Listing, Pace, Save, SavedClock, list_saves};
pub use saver::Saver;
