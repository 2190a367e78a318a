//! `cargo bench`: measures the binary from outside, and prints a Markdown table. See `docs/performance.md`.

mod crawl;
mod features;
mod game;
mod keys;
mod modes;
mod packs;
mod regular;
mod rest;
mod screen;
mod start;
mod strain;
mod table;
mod terminal;
mod throughput;
mod tour;
mod usage;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, ValueEnum};
use game::Game;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// The first frame and a change of tab, beside Dungeon Crawl's; memory and size
    Start,
    /// Starting and `status` with 10,000 finished games
    Regular,
    /// A frame of each tab at 200×60
    Frames,
    /// The slowest key of a whole game of each mode, at 200×60
    Keys,
    /// The lessons, the garden, the scroll, the Duel, the sheet, codes and packs, at two sizes
    Features,
    /// The bytes that a battle sends at 80×24
    Battle,
    /// CPU and output ten seconds after the last key
    Idle,
    /// Keys in a very large workshop, and while it is being saved
    Workshop,
    /// Memory while a large workshop's replay is watched, beside playing it
    Replay,
    /// Memory after 10,000 keys
    Hour,
    /// Commands a second through `run`
    Commands,
    /// The slowest hint of each game
    Hints,
    /// The planner's games a second
    Bots,
}

impl Section {
    fn measure(self, game: &Game) -> Outcome {
        match self {
            Self::Start => start::beside_crawl(game),
            Self::Regular => regular::years_on(game),
            Self::Frames => screen::frames(game),
            Self::Keys => modes::keys(game),
            Self::Features => features::at_two_sizes(game),
            Self::Battle => screen::battle(game),
            Self::Idle => rest::idle(game),
            Self::Workshop => strain::workshop(game),
            Self::Replay => strain::replay(game),
            Self::Hour => strain::hour(game),
            Self::Commands => throughput::commands(game),
            Self::Hints => throughput::hints(game),
            Self::Bots => throughput::bots(game),
        }
    }
}

/// Measures Quatrefoil from outside.
#[derive(Parser)]
#[command(name = "cargo bench --")]
struct Options {
    /// What to measure [default: everything]
    sections: Vec<Section>,
    /// The build of Quatrefoil to measure
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_quatrefoil"))]
    binary: PathBuf,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn measure(options: &Options) -> Outcome {
    let game = Game::new(&options.binary)?;
    table::begin();
    for section in Section::value_variants() {
        if options.sections.is_empty() || options.sections.contains(section) {
            section.measure(&game)?;
        }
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
