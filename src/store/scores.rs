//! Scores. Each is a file of its own, so that two running games cannot lose one.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{
    companion,
    error::Error,
    folders::{Folders, file_name, json_files_in, json_names_in},
    format::{self, Versioned},
    migrations::Migration,
    puzzles,
    slot_name::SlotName,
    writing,
};
use crate::{
    kit::game::{Level, Mode},
    play::Score,
    rules::{Keyword, Seed},
};

#[derive(Serialize, Deserialize)]
struct ScoreFile {
    result: Score,
}

impl Versioned for ScoreFile {
    const MIGRATIONS: &'static [Migration] = &[];
    const MAX_BYTES: usize = 1 << 20;
}

pub(super) fn write(folders: &Folders, path: &Path, score: &Score) -> Result<(), Error> {
    let mut result = score.clone();
    // Another copy of the game may have finished the same daily while this one was played.
    result.helped |= score.mode == Mode::Daily && is_daily_scored(folders, score.seed);
    result.helped |=
        score.mode == Mode::Puzzle && !puzzles::claim(folders, score, &file_name(path))?;
    writing::make_folder_for(path)?;
    // A companion that cannot be written must not cost the score.
    let adopted = companion::adopt_the_first(folders, &result);
    format::write(path, &ScoreFile { result }).and(adopted)
}

/// Whether a date's one scored go has been used. Practice at another level does not use it.
pub(super) fn is_daily_scored(folders: &Folders, date: Seed) -> bool {
    let seed_in_a_name = format!("-{date}-");
    let may_be_it = |name: &&String| name.contains(&seed_in_a_name) || is_first_release_daily(name);
    let names = json_names_in(&folders.scores());
    let scores =
        names.iter().filter(may_be_it).filter_map(|name| read(&folders.scores().join(name)));
    let is_that_daily = |score: &Score| score.mode == Mode::Daily && score.seed == date;
    scores.filter(is_that_daily).any(|score| score.level == Level::Normal || !score.helped)
}

/// The first release named a score after its mode and its time, without its seed.
fn is_first_release_daily(name: &str) -> bool {
    name.starts_with(Mode::Daily.keyword()) && SlotName::date_in(name, Mode::Daily).is_none()
}

fn read(path: &Path) -> Option<Score> {
    let result = format::read::<ScoreFile>(path).ok()?.file.result;
    Some(Score { file: file_name(path), ..result })
}

/// Oldest first. A file that cannot be read is left alone, and costs only its own score.
pub fn read_all(folders: &Folders) -> Vec<Score> {
    let paths = json_files_in(&folders.scores());
    let mut scores: Vec<_> = paths.iter().filter_map(|path| read(path)).collect();
    scores.sort_by_key(|score| (score.at, score.score));
    scores
}
