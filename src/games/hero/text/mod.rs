//! The Hero tab's game in words.

pub mod card;
mod describe;
pub mod ending;
pub mod errands;
pub mod events;
pub mod gear;
pub mod journal;
pub mod things;
