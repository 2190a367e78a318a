//! Scores. Each is a file of its own, so that two running games cannot lose one.

use std::{collections::BTreeSet, fs, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    companion,
    error::{Cause, Error},
    folders::{Folders, file_name, json_names_in},
    format::{self, Versioned},
    game_name::Mark,
    migrations::Migration,
    puzzles, recovery,
    slot_name::SlotName,
    writing,
};
use crate::{
    games::Mode,
    kit::game::{Practice, Reward},
    play::{Score, Secret},
    rules::Keyword,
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
    // Another copy of the game may have finished the same date while this one was played.
    let is_second = if score.mode.keeps_a_streak() {
        !puzzles::claim(folders, score, &file_name(path))?
    } else {
        score.mode.is_dated()
            && !score.practice.is_practice()
            && have_shown(folders, &json_names_in(&folders.scores()), &secrets_of(score))
    };
    if is_second {
        result.practice = Practice::SEEN;
    }
    writing::make_folder_for(path)?;
    // A companion that cannot be written must not cost the score.
    let adopted = companion::adopt_the_first(folders, &result);
    let file = ScoreFile { result };
    format::write(path, &file)?;
    // Nor must a backup. The next game to be saved tries it again.
    let _ = back_up(folders, &file_name(path), &file);
    adopted
}

fn back_up(folders: &Folders, name: &str, file: &ScoreFile) -> Result<(), Error> {
    let backup = folders.score_backups().join(name);
    writing::make_folder_for(&backup)?;
    format::write(&backup, file)
}

/// Gives a backup to each score that has none. One that fails is tried again another time.
pub(super) fn back_up_all(folders: &Folders) {
    let backed_up: BTreeSet<_> = json_names_in(&folders.score_backups()).into_iter().collect();
    for name in json_names_in(&folders.scores()).iter().filter(|name| !backed_up.contains(*name)) {
        let (path, backup) = (folders.scores().join(name), folders.score_backups().join(name));
        if format::read::<ScoreFile>(&path).is_ok() {
            // There may be thousands, so these are not synced one by one.
            let _ =
                fs::create_dir_all(folders.score_backups()).and_then(|()| fs::copy(path, backup));
        } else if let Some(result) = read(folders, name) {
            let _ = back_up(folders, name, &ScoreFile { result });
        }
    }
}

fn secrets_of(score: &Score) -> Vec<Secret> {
    Secret::all_of(score.mode, score.scope, score.seed)
}

/// Whether any of these scores had any of one deal's secrets. Only the files that could be its are read.
pub(super) fn have_shown(folders: &Folders, names: &[String], secrets: &[Secret]) -> bool {
    let Some(Secret { seed, .. }) = secrets.first() else { return false };
    let seed_in_a_name = format!("-{seed}-");
    let may_be_it = |name: &&String| name.contains(&seed_in_a_name) || is_first_release_daily(name);
    let scores = names.iter().filter(may_be_it).filter_map(|name| read(folders, name));
    scores.flat_map(|score| secrets_of(&score)).any(|shown| secrets.contains(&shown))
}

/// The first release named a score after its mode and its time, without its seed.
fn is_first_release_daily(name: &str) -> bool {
    let mut dated = Mode::ALL.iter().filter(|mode| mode.is_dated());
    dated.any(|mode| name.starts_with(mode.keyword()) && SlotName::date_in(name, *mode).is_none())
}

/// A damaged file is left alone. Its score comes from its backup, or else from its replay.
fn read(folders: &Folders, name: &str) -> Option<Score> {
    let read_in = |folder: &Path| format::read::<ScoreFile>(&folder.join(name));
    let result = match read_in(&folders.scores()) {
        Ok(loaded) => loaded.file.result,
        Err(Error { cause: Cause::Newer, .. }) => return None,
        Err(_) => match read_in(&folders.score_backups()) {
            Ok(loaded) => loaded.file.result,
            Err(_) => recovery::score_of(&folders.replays().join(name))?,
        },
    };
    Some(Score { file: name.to_owned(), ..result })
}

/// Oldest first, and each game once.
pub fn read_all(folders: &Folders) -> Vec<Score> {
    let names = json_names_in(&folders.scores());
    let mut scores = without_copies(names.iter().filter_map(|name| read(folders, name)).collect());
    scores.sort_by_key(|score| (score.at, score.score));
    scores
}

/// A game that was finished twice, as on two machines that share a save, counts as it first ended.
/// An ending that brings nothing takes the place of no other.
fn without_copies(mut scores: Vec<Score>) -> Vec<Score> {
    let mark = |score: &Score| Mark::in_name(&score.file, score);
    scores.sort_by_cached_key(|it| (mark(it).is_none(), it.at, it.file.len(), it.file.clone()));
    let mut games = BTreeSet::new();
    let mut results = BTreeSet::new();
    scores.retain(|score| {
        let is_new_result = results.insert((score.table(), score.seed, score.at, score.score));
        match mark(score) {
            Some(mark) => {
                games.insert((score.table(), score.seed, mark, score.earns(Reward::Pets)))
            }
            // The file was given a wholly new name, or is of the first release.
            None => is_new_result,
        }
    });
    scores
}

#[cfg(test)]
mod tests;
