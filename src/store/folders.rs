//! Where the files live.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use etcetera::BaseStrategy;
use unicode_normalization::UnicodeNormalization;

use crate::{kit::game::Mode, rules::Seed};

const APP: &str = "quatrefoil";

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// One chosen folder for everything, or the platform's own. With no home at all, `.quatrefoil` here.
    pub fn new(chosen: Option<&Path>) -> Self {
        let single = |folder: &Path| Self { data: folder.to_owned(), config: folder.to_owned() };
        chosen.map(single).unwrap_or_else(
            || match etcetera::base_strategy::choose_native_strategy() {
                Ok(base) => {
                    Self { data: base.data_dir().join(APP), config: base.config_dir().join(APP) }
                }
                Err(_) => single(Path::new(".quatrefoil")),
            },
        )
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("config.toml")
    }
}

/// The `.json` files of a folder. One that cannot be read has none.
pub(super) fn json_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"))
}

/// A save's name. It is a single file name on every system, and never a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlotName(String);

#[derive(Debug, thiserror::Error)]
#[error(
    "a slot is a name, never a path: 1 to 60 letters, digits, spaces or - _ ' . that start with a letter or digit"
)]
pub struct BadSlotName;

impl SlotName {
    const LIMIT: usize = 60;
    /// Leaves room for the suffixes within a file name's 255 bytes.
    const MAX_BYTES: usize = 200;

    /// Where a mode is saved unless told otherwise. A daily's seed is its date.
    pub fn of_mode(mode: Mode, seed: Seed) -> Self {
        Self(if mode == Mode::Daily {
            format!("daily-{}", seed.as_date())
        } else {
            mode.to_string()
        })
    }

    pub(super) fn with_suffix(&self, suffix: &str) -> Self {
        Self(self.0.chars().take(Self::LIMIT - suffix.len()).chain(suffix.chars()).collect())
    }
}

impl FromStr for SlotName {
    type Err = BadSlotName;
    fn from_str(typed: &str) -> Result<Self, BadSlotName> {
        let name: String = typed.trim().replace('’', "'").nfc().collect();
        let stem = name.split('.').next().unwrap_or_default().trim().to_ascii_lowercase();
        let port = stem.len() == 4
            && (stem.starts_with("com") || stem.starts_with("lpt"))
            && stem.ends_with(char::is_numeric);
        let windows_device = port || ["con", "prn", "aux", "nul"].contains(&stem.as_str());
        let plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_'.".contains(letter));
        let short = name.chars().count() <= Self::LIMIT && name.len() <= Self::MAX_BYTES;
        let sound = plain && short && name.starts_with(char::is_alphanumeric) && !windows_device;
        if sound { Ok(Self(name)) } else { Err(BadSlotName) }
    }
}

impl fmt::Display for SlotName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}
