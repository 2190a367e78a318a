//! Scores. Each is a file of its own, so that two running games cannot lose one.

use serde::{Deserialize, Serialize};

use super::{
    Error, Folders, folders::json_files, format, format::Versioned, migrations::Migration, writing,
};
use crate::play::Score;

#[derive(Serialize, Deserialize)]
struct ScoreFile {
    format: u64,
    result: Score,
}

impl Versioned for ScoreFile {
    const MIGRATIONS: &'static [Migration] = &[];
    const MAX_BYTES: usize = 1 << 20;

    fn format(&self) -> u64 {
        self.format
    }
}

pub(super) fn write(folders: &Folders, score: &Score) -> Result<(), Error> {
    let game = score.scope.tab().map_or(score.mode.to_string(), |tab| tab.to_string());
    let stem = format!("{game}-{}-{}", score.at.compact(), std::process::id());
    let mut paths = (1..).map(|number| folders.scores().join(format!("{stem}-{number}.json")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    writing::make_folder_for(&path)?;
    let file = ScoreFile { format: ScoreFile::FORMAT, result: score.clone() };
    writing::replace(&path, ScoreFile::MAX_BYTES, writing::json(&file), || Ok(()))
}

/// Oldest first. A file that cannot be read is left alone, and costs only its own score.
pub fn read_all(folders: &Folders) -> Vec<Score> {
    let files =
        json_files(&folders.scores()).filter_map(|path| format::read::<ScoreFile>(&path).ok());
    let mut scores: Vec<_> = files.map(|loaded| loaded.file.result).collect();
    scores.sort_by_key(|score| (score.at, score.score));
    scores
}
