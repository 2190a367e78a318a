//! What a save holds.

use std::{fmt, fs::File, io::Read, num::NonZeroU32, path::Path, str::FromStr, time::SystemTime};

use serde::{Deserialize, Serialize};

use super::{
    Folders, SlotName,
    folders::json_files,
    format::Versioned,
    migrations::{self, Migration},
};
use crate::{
    games::Game,
    kit::game::{Level, Mode, RULES, Tab},
    play::{Play, Recording},
    rules::{Amount, Keyword, Seed, Timestamp},
};

/// The length of a day on the tick timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Manual,
    Seconds(NonZeroU32),
}

#[derive(Debug, thiserror::Error)]
#[error("a pace is `manual`, or a whole number of seconds from 1 up")]
pub struct BadPace;

impl Pace {
    pub const fn seconds(seconds: u32) -> Self {
        match NonZeroU32::new(seconds) {
            Some(seconds) => Self::Seconds(seconds),
            None => Self::Manual,
        }
    }
}

impl FromStr for Pace {
    type Err = BadPace;
    fn from_str(typed: &str) -> Result<Self, BadPace> {
        match typed.trim().to_lowercase().as_str() {
            "manual" | "manuel" => Ok(Self::Manual),
            seconds => seconds.parse().map(Self::Seconds).map_err(|_| BadPace),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Manual => out.pad("manual"),
            Self::Seconds(seconds) => seconds.fmt(out),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedClock {
    pub pace: Pace,
    /// The day that the time belongs to, since line mode ends days with no timer.
    pub day: u8,
    pub left_ms: u64,
    pub started: bool,
}

/// Enough to list a save. It stands first in the file, so that the rest need not be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: Mode,
    pub level: Level,
    pub seed: Seed,
    pub day: Option<u8>,
    pub score: Amount,
    pub finished: bool,
    pub saved: Timestamp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    format: u64,
    pub(super) rules: u32,
    summary: Summary,
    pub clock: Option<SavedClock>,
    pub game: Game,
    pub recording: Recording,
}

impl Versioned for Save {
    const MIGRATIONS: &'static [Migration] = migrations::SAVE;
    const MAX_BYTES: usize = 256 << 20;
    const MAX_RULES: u32 = RULES;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Save {
    /// Cheap however large the game, since its collections are shared.
    pub fn of(play: &Play, clock: Option<SavedClock>, now: Timestamp) -> Self {
        let game = play.game().clone();
        let summary = Summary {
            mode: game.mode(),
            level: game.deal().level,
            seed: game.deal().seed,
            day: Tab::ALL
                .iter()
                .filter_map(|tab| game.progress(*tab))
                .map(|progress| progress.day)
                .max(),
            score: game.score(),
            finished: game.is_finished(),
            saved: now,
        };
        Self {
            format: Self::FORMAT,
            rules: RULES,
            summary,
            clock,
            game,
            recording: play.recording().clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub slot: SlotName,
    /// None when the start of the file cannot be read. Its backup may still load.
    pub summary: Option<Summary>,
}

fn summary(path: &Path) -> Option<Summary> {
    const KEY: &str = "\"summary\":";
    let mut head = vec![];
    File::open(path).ok()?.take(1024).read_to_end(&mut head).ok()?;
    serde_json::Deserializer::from_slice(
        String::from_utf8_lossy(&head).split_once(KEY)?.1.as_bytes(),
    )
    .into_iter()
    .next()?
    .ok()
}

/// The latest first.
pub fn list_saves(folders: &Folders) -> Vec<Listing> {
    let listing = |path: std::path::PathBuf| {
        let written =
            path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        Some((
            written,
            Listing { slot: path.file_stem()?.to_str()?.parse().ok()?, summary: summary(&path) },
        ))
    };
    let mut saves: Vec<_> = json_files(&folders.saves()).filter_map(listing).collect();
    saves.sort_by(|a, b| b.0.cmp(&a.0).then_with(|| a.1.slot.cmp(&b.1.slot)));
    saves.into_iter().map(|(_, listing)| listing).collect()
}
