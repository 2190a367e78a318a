//! Replay files.

use std::path::Path;

use imbl::Vector;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Error, Folders, Save, SlotName, format,
    format::Versioned,
    migrations::{self, Migration},
    writing,
};
use crate::{
    kit::{
        game::{Level, Mode},
        text::Lang,
    },
    play::{Entry, Frame, Recording, Replay},
    rules::{Amount, Seed, Timestamp},
};

#[derive(Serialize, Deserialize)]
struct ReplayFile {
    format: u64,
    rules: u32,
    mode: Mode,
    seed: Seed,
    level: Level,
    score: Amount,
    began: Timestamp,
    log: Vector<Entry>,
    frames: Vec<Frame>,
    start: Option<Box<RawValue>>,
}

impl Versioned for ReplayFile {
    const MIGRATIONS: &'static [Migration] = migrations::REPLAY;
    const MAX_BYTES: usize = Save::MAX_BYTES;

    fn format(&self) -> u64 {
        self.format
    }
}

/// Reads a replay, or the recording inside a save.
pub fn read(path: &Path, lang: Lang) -> Result<Replay, Error> {
    match format::read::<ReplayFile>(path) {
        Ok(loaded) => {
            let ReplayFile { rules, mode, seed, level, score, began, log, frames, start, .. } =
                loaded.file;
            let mut recording = Recording::new(began);
            recording.rules = rules;
            recording.log = log;
            recording.start = start.and_then(|start| serde_json::from_str(start.get()).ok());
            Ok(Replay { mode, seed, level, score, recording, frames })
        }
        Err(error) => {
            let save = format::read::<Save>(path).map_err(|_| error)?.file;
            Ok(Replay::new(&save.game, save.recording, lang))
        }
    }
}

pub(super) fn require_replaceable(path: &Path) -> Result<(), Error> {
    writing::require_ours(path, || format::read::<ReplayFile>(path).is_ok())
}

pub(super) fn write(path: &Path, replay: &Replay) -> Result<(), Error> {
    let &Replay { mode, seed, level, score, .. } = replay;
    let recording = replay.recording.clone();
    let Recording { rules, began, start, log, .. } = recording;
    let frames = replay.frames.clone();
    let start = start.and_then(|start| serde_json::value::to_raw_value(&start).ok());
    let file = ReplayFile {
        format: ReplayFile::FORMAT,
        rules,
        mode,
        seed,
        level,
        score,
        began,
        log,
        frames,
        start,
    };
    writing::replace(path, ReplayFile::MAX_BYTES, writing::json(&file), || Ok(()))
}

/// Files a replay in the data folder. A resumed game keeps adding to the same one.
pub(super) fn keep(folders: &Folders, slot: &SlotName, replay: &Replay) -> Result<(), Error> {
    let name = format!("{slot}-{}-{}.json", replay.recording.began.compact(), replay.seed);
    let path = folders.replays().join(name);
    writing::make_folder_for(&path)?;
    write(&path, replay)
}
