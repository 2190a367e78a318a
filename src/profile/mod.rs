//! What is kept between games.

mod bests;
mod collection;
mod companion;
mod ranks;
mod streak;

pub use bests::{Standing, over_all_four};
pub use collection::{Collection, Resident, on_file};
pub use companion::Companion;
pub use ranks::{highest_open, newly_opened};
pub use streak::{Moment, PuzzleRecord, streak};
