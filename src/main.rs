//! Quatrefoil: one small town, seen through four tabs.

mod app;
mod bots;
mod cli;
mod command;
#[cfg(test)]
mod docs;
mod game;
mod play;
mod rules;
mod store;
mod terminal;
mod text;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
