//! Replay files.

use std::path::{Path, PathBuf};

use serde::{Deserialize, de::IgnoredAny};

use super::{
    error::Error,
    folders::{Folders, file_name, json_files_in},
    format::{self, Versioned},
    game_name::Mark,
    migrations::{self, Migration},
    reading,
    save::Save,
    summary::Summary,
    writing,
};
use crate::{
    games::Mode,
    kit::{
        game::{Level, Players, Rank, Tab},
        text::Lang,
    },
    play::{Replay, Score},
    rules::{Amount, Seed, Timestamp},
};

impl Versioned for Replay {
    const MIGRATIONS: &'static [Migration] = migrations::REPLAY;
    const MAX_BYTES: usize = Save::MAX_BYTES;
}

/// Reads a replay, or the recording inside a save.
pub fn read(path: &Path, lang: Lang) -> Result<Replay, Error> {
    match format::read::<Replay>(path) {
        Ok(loaded) => Ok(loaded.file),
        Err(_) if is_a_save(path) => {
            let (loaded, _) = Save::read(path)?;
            Ok(Replay::new(&loaded.file.game, &loaded.file.recording, lang))
        }
        Err(error) => Err(error),
    }
}

/// None once the player has deleted it.
pub fn of_score(folders: &Folders, score: &Score, lang: Lang) -> Result<Option<Replay>, Error> {
    let own = Some(folders.replays().join(&score.file)).filter(|path| path.exists());
    let own_is_it = own.as_ref().is_some_and(|path| has_the_score(path, score));
    let copy = if own_is_it { None } else { copy_for(folders, score) };
    let path = copy.or(own).or_else(|| of_old_score(folders, score));
    path.map(|path| read(&path, lang)).transpose()
}

fn has_the_score(path: &Path, score: &Score) -> bool {
    summary(path).is_some_and(|replay| replay.score == score.score)
}

/// A sync tool does not give a conflict copy of a replay the same name as that of its score.
fn copy_for(folders: &Folders, score: &Score) -> Option<PathBuf> {
    let mark = Mark::in_name(&score.file, score)?;
    let is_it = |path: &PathBuf| {
        Mark::in_name(&file_name(path), score) == Some(mark) && has_the_score(path, score)
    };
    json_files_in(&folders.replays()).into_iter().find(is_it)
}

/// Release 0.1.0 did not name a score after its replay. That is the last of its seed to have begun before it.
fn of_old_score(folders: &Folders, score: &Score) -> Option<PathBuf> {
    if score.rules != 1 {
        return None;
    }
    let holds_it = |replay: &Summary| {
        let is_same_deal =
            (replay.mode, replay.level, replay.seed) == (score.mode, score.level, score.seed);
        let has_its_tab = replay.tab.is_none() || replay.tab == score.scope.tab();
        is_same_deal && has_its_tab && replay.saved <= score.at
    };
    let began = |path: PathBuf| Some((summary(&path).filter(holds_it)?.saved, path));
    let candidates = json_files_in(&folders.replays()).into_iter().filter_map(began);
    candidates.max().map(|(_, path)| path)
}

fn is_a_save(path: &Path) -> bool {
    #[derive(Deserialize)]
    struct Fields {
        game: Option<IgnoredAny>,
    }
    let Ok(text) = reading::read_text(path, Save::MAX_BYTES) else { return false };
    serde_json::from_str(&text).is_ok_and(|fields: Fields| fields.game.is_some())
}

/// A replay has no day, and nothing of it is left to play.
pub(super) fn summary(path: &Path) -> Option<Summary> {
    #[derive(Deserialize)]
    struct Head {
        mode: Mode,
        tab: Option<Tab>,
        seed: Seed,
        level: Level,
        #[serde(default)]
        rank: Rank,
        #[serde(default)]
        players: Players,
        score: Amount,
        began: Timestamp,
    }
    let Head { mode, tab, seed, level, rank, players, score, began } =
        format::read_head(path, "log")?;
    Some(Summary {
        mode,
        level,
        rank,
        players,
        tab,
        seed,
        day: None,
        score,
        finished: true,
        saved: began,
    })
}

pub(super) fn require_replaceable(path: &Path) -> Result<(), Error> {
    writing::require_ours(path, || format::read::<Replay>(path).is_ok())
}
