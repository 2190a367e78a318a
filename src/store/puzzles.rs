//! The dates whose daily puzzle has been finished. Each is a file, and its name alone keeps the streak.

use std::path::PathBuf;

use chrono::Local;
use serde::{Deserialize, Serialize};

use super::{
    error::Error,
    folders::{Folders, json_names_in},
    format::{self, Versioned},
    migrations::Migration,
    writing,
};
use crate::{
    play::Score,
    profile::{self, Moment, PuzzleRecord},
    rules::Date,
};

#[derive(Serialize, Deserialize)]
struct Stamp {
    /// The name of the game's score file.
    game: String,
    finished: Moment,
}

impl Versioned for Stamp {
    const MIGRATIONS: &'static [Migration] = &[];
    const MAX_BYTES: usize = 1 << 12;
}

fn solved_path(folders: &Folders, date: Date) -> PathBuf {
    folders.puzzles().join(format!("{date}.json"))
}

/// For a date whose answers were seen in practice, or by giving up.
fn seen_path(folders: &Folders, date: Date) -> PathBuf {
    folders.puzzles().join(format!("{date}.seen.json"))
}

/// Whether a date's one scored go has been used.
pub(super) fn is_spent(folders: &Folders, date: Date) -> bool {
    solved_path(folders, date).exists() || seen_path(folders, date).exists()
}

/// Uses up a finished puzzle's date. Returns whether this game was the first to.
pub(super) fn claim(folders: &Folders, score: &Score, game: &str) -> Result<bool, Error> {
    let Some(date) = Date::of_seed(score.seed) else { return Ok(false) };
    let path_of = if score.helped || score.lost { seen_path } else { solved_path };
    let path = path_of(folders, date);
    if !is_spent(folders, date) {
        let stamp = Stamp { game: game.to_owned(), finished: Local::now().fixed_offset() };
        writing::make_folder_for(&path)?;
        writing::create(&path, |out| format::serialize(&stamp, out))?;
    }
    // It may be another running copy's, or this game's own from before a kill.
    Ok(format::read::<Stamp>(&path).is_ok_and(|stamp| stamp.file.game == game))
}

/// It writes nothing, takes no lock, and reads no score.
pub fn record(folders: &Folders) -> PuzzleRecord {
    let now = Local::now().fixed_offset();
    let date_of = |name: &String| name.strip_suffix(".json")?.parse().ok();
    let mut solved: Vec<Date> =
        json_names_in(&folders.puzzles()).iter().filter_map(date_of).collect();
    solved.sort_unstable();
    let when = |date| Some(format::read::<Stamp>(&solved_path(folders, date)).ok()?.file.finished);
    PuzzleRecord {
        is_done: is_spent(folders, now.date_naive().into()),
        streak: profile::streak(&solved, when, now),
    }
}
