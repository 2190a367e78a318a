//! Where the files live.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    time::SystemTime,
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use super::slot_name::SlotName;

const APP: &str = "quatrefoil";

#[derive(Clone, Debug, PartialEq)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// One chosen folder for everything, or else the platform's own.
    pub fn new(chosen: Option<&Path>) -> Self {
        if let Some(folder) = chosen {
            return Self { data: folder.to_owned(), config: folder.to_owned() };
        }
        match choose_native_strategy() {
            Ok(base) => {
                Self { data: base.data_dir().join(APP), config: base.config_dir().join(APP) }
            }
            Err(_) => Self::without_a_home(|name| env::var_os(name)),
        }
    }

    /// `etcetera` needs a home folder, even when the variables already say where the files go.
    fn without_a_home(variable: impl Fn(&str) -> Option<OsString>) -> Self {
        let folder = |name| match variable(name).map(PathBuf::from) {
            Some(base) if base.is_absolute() => base.join(APP),
            Some(_) | None => PathBuf::from(".quatrefoil"),
        };
        Self { data: folder("XDG_DATA_HOME"), config: folder("XDG_CONFIG_HOME") }
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn save(&self, slot: &SlotName) -> PathBuf {
        self.saves().join(slot.file_name())
    }

    /// Holds a second copy of each score, under the same name.
    pub fn score_backups(&self) -> PathBuf {
        self.data.join("scores.bak")
    }

    /// Holds a mark for each deal that has been begun.
    pub fn seen(&self) -> PathBuf {
        self.data.join("seen")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores")
    }

    pub fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn tips(&self) -> PathBuf {
        self.data.join("tips.txt")
    }

    pub fn companion(&self) -> PathBuf {
        self.data.join("companion.json")
    }

    pub fn packs(&self) -> PathBuf {
        self.config.join("packs")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("config.toml")
    }
}

/// What a folder holds. One that cannot be read holds nothing.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return vec![] };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// The names of a folder's JSON files, with the copies that a sync tool or the player made of them.
pub(super) fn json_names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = folder.read_dir() else { return vec![] };
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| is_json(name)).collect()
}

/// Some tools put their mark after the extension, as in `a.json.conflict1`.
fn is_json(name: &str) -> bool {
    const SIDE_FILES: [&str; 6] = [".bak", ".damaged-", ".format-", ".lock", ".tmp", ".partial"];
    let Some((_, mark)) = name.rsplit_once(".json") else { return false };
    !name.starts_with('.') && !SIDE_FILES.iter().any(|ending| mark.contains(ending))
}

/// Where the backup of a save, or of the companion, is kept.
pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

pub(super) fn json_files_in(folder: &Path) -> Vec<PathBuf> {
    json_names_in(folder).iter().map(|name| folder.join(name)).collect()
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A key that sorts files from the latest to the oldest, then by name.
pub(super) fn latest_first(path: &Path) -> impl Ord + use<> {
    let written = path.metadata().and_then(|file| file.modified());
    (std::cmp::Reverse(written.unwrap_or(SystemTime::UNIX_EPOCH)), path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_home_folder_the_variables_still_say_where_the_files_go() {
        let data = env::temp_dir();
        let folders =
            Folders::without_a_home(|name| (name == "XDG_DATA_HOME").then(|| data.clone().into()));
        assert_eq!(folders.saves(), data.join("quatrefoil/saves"));
        assert_eq!(folders.settings(), Path::new(".quatrefoil/config.toml"));
    }
}
