//! Quatrefoil: one small town, seen through four tabs.

mod app;
mod cli;
mod games;
mod kit;
mod play;
mod profile;
mod rules;
mod store;
mod terminal;

fn main() -> std::process::ExitCode {
    cli::main()
}
