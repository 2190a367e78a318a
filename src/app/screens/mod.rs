//! What can take the whole terminal.

mod examples;
pub mod game;
pub mod keepsakes;
mod replay;
pub mod table;
mod title;

pub use game::GameScreen;
pub use replay::Viewer;
pub use title::Title;
