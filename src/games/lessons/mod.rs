//! The lessons: each tab's real game for three days, on a small fixed deal, one move at a time.

pub mod command;
pub mod game;
pub mod mode;
pub mod text;

pub use game::Lessons;
pub use mode::MODE;
