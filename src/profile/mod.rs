//! What is kept between games.

mod bests;

pub use bests::Standing;
