//! What is kept between games.

mod bests;
mod ranks;
mod streak;

pub use bests::Standing;
pub use ranks::{highest_open, newly_opened};
pub use streak::{Moment, PuzzleRecord, streak};
