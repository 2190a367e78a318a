//! The companion's file. The pet itself is in a score, so this holds only the choice and today's care.

use super::{
    error::Error,
    folders::Folders,
    format::{self, Versioned},
    migrations::Migration,
    writing,
};
use crate::{
    play::Score,
    profile::{Companion, Resident},
};

impl Versioned for Companion {
    const MIGRATIONS: &'static [Migration] = &[];
    const MAX_BYTES: usize = 1 << 14;
}

/// None until a pet has grown up, and while the file is damaged.
pub fn read(folders: &Folders) -> Option<Companion> {
    Some(format::read(&folders.companion()).ok()?.file)
}

pub fn write(folders: &Folders, companion: &Companion) -> Result<(), Error> {
    let path = folders.companion();
    let is_unreadable = path.exists() && read(folders).is_none();
    let set_aside =
        || if is_unreadable { writing::copy(&path, &writing::aside_from(&path)) } else { Ok(()) };
    writing::make_folder_for(&path)?;
    writing::replace(
        &path,
        Companion::MAX_BYTES,
        |out| format::serialize(companion, out),
        set_aside,
    )
}

/// The first pet ever to grow up becomes the companion.
pub(super) fn adopt_the_first(folders: &Folders, score: &Score) -> Result<(), Error> {
    let path = folders.companion();
    let Some(first) = Resident::all_of(score).next().filter(|_| !path.exists()) else {
        return Ok(());
    };
    writing::create(&path, |out| format::serialize(&Companion::new(first), out))
}
