//! Replay files.

use std::path::Path;

use serde::{Deserialize, de::IgnoredAny};

use super::{
    error::Error,
    folders::Folders,
    format::{self, Versioned},
    migrations::{self, Migration},
    reading,
    save::Save,
    summary::Summary,
    writing,
};
use crate::{
    kit::{
        game::{Level, Mode, Rank, Tab},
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
            let (loaded, _) = Save::read(path, lang)?;
            Ok(Replay::new(&loaded.file.game, &loaded.file.recording, lang))
        }
        Err(error) => Err(error),
    }
}

/// None once the player has deleted it.
pub fn of_score(folders: &Folders, score: &Score, lang: Lang) -> Result<Option<Replay>, Error> {
    let path = folders.replays().join(&score.file);
    path.exists().then(|| read(&path, lang)).transpose()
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
        score: Amount,
        began: Timestamp,
    }
    let Head { mode, tab, seed, level, rank, score, began } = format::read_head(path, "log")?;
    Some(Summary { mode, level, rank, tab, seed, day: None, score, finished: true, saved: began })
}

pub(super) fn require_replaceable(path: &Path) -> Result<(), Error> {
    writing::require_ours(path, || format::read::<Replay>(path).is_ok())
}
