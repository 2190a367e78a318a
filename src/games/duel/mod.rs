//! The Duel: two players muster armies from one market, and fight three rounds. It has no dice and no secrets.

mod board;
mod bot;
mod command;
mod draw;
mod game;
mod json;
mod mode;
mod text;

pub use game::Duel;
pub use mode::MODE;
