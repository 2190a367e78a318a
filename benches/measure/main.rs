//! `cargo bench`: measures the binary from outside, and prints a Markdown table. See `docs/performance.md`.

mod game;
mod keys;
mod programs;
mod screen;
mod strain;
mod table;
mod terminal;
mod throughput;
mod usage;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, ValueEnum};
use game::Game;
use programs::Program;
use table::Table;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// The first frame
    Start,
    /// A tab switch, peak memory and the binary's size
    Play,
    /// CPU and output with no key pressed
    Idle,
    /// Keys in a very large workshop, and while it is being saved
    Workshop,
    /// Memory after 10,000 keys
    Hour,
    /// Commands a second through `run`
    Commands,
    /// The slowest hint of each game
    Hints,
    /// The planner's games a second
    Bots,
}

/// Measures Quatrefoil from outside, beside Dungeon Crawl when it is installed.
#[derive(Parser)]
#[command(name = "cargo bench --")]
struct Options {
    /// What to measure [default: everything]
    sections: Vec<Section>,
    /// The build of Quatrefoil to measure
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_quatrefoil"))]
    binary: PathBuf,
    /// Another program to measure, as a line of shell; may be repeated
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// For each peer: the key to time, then any that lead back, as in `i<esc>` [default: <tab>]
    #[arg(long)]
    keys: Vec<String>,
    /// For each peer: the keys that lead to the screen to measure
    #[arg(long, value_name = "KEYS")]
    setup: Vec<String>,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn measure(options: &Options) -> Outcome {
    let game = Game::new(&options.binary)?;
    let mut peers = Vec::from_iter(Program::crawl()?);
    for (index, line) in options.peer.iter().enumerate() {
        let keys = options.keys.get(index).map_or("<tab>", String::as_str);
        peers.push(Program::peer(line, options.setup.get(index).map_or("", String::as_str), keys)?);
    }
    let table = Table::begin(peers.iter().map(|peer| peer.name.as_str()));
    let wanted = |section: &_| options.sections.is_empty() || options.sections.contains(section);
    for section in Section::value_variants().iter().copied().filter(wanted) {
        match section {
            Section::Start => screen::start(&game, &peers, &table),
            Section::Play => screen::play(&game, &peers, &table),
            Section::Idle => screen::idle(&game, &peers, &table),
            Section::Workshop => strain::workshop(&game, &table),
            Section::Hour => strain::hour(&game, &table),
            Section::Commands => throughput::commands(&game, &table),
            Section::Hints => throughput::hints(&game, &table),
            Section::Bots => throughput::bots(&game, &table),
        }?;
    }
    Ok(())
}

fn main() -> ExitCode {
    if !std::env::args_os().any(|argument| argument == "--bench") {
        eprintln!("Nothing is measured without --bench, which `cargo bench` passes.");
        return ExitCode::SUCCESS;
    }
    match measure(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
