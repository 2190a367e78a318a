//! What is kept between games.

mod bests;
mod ranks;

pub use bests::Standing;
pub use ranks::{highest_open, newly_opened};
