//! Quatrefoil: one small town, seen through four tabs.

mod bots;
mod command;
mod game;
mod play;
mod rules;
mod text;

fn main() {}
