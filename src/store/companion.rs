//! The companion's file. The pet itself is in a score, so this holds only the choice and today's care.

use std::path::Path;

use super::{
    error::{Cause, Error},
    folders::{Folders, backup_of},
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

/// The companion's file, or else its backup. None until a pet has grown up.
pub fn read(folders: &Folders) -> Option<Companion> {
    let path = folders.companion();
    Some(format::read(&path).or_else(|_| format::read(&backup_of(&path))).ok()?.file)
}

/// A damaged file is kept aside, and one from a newer version is left alone.
pub fn write(folders: &Folders, companion: &Companion) -> Result<(), Error> {
    let path = folders.companion();
    let is_damaged = match format::read::<Companion>(&path) {
        Ok(_) => false,
        Err(error @ Error { cause: Cause::Newer, .. }) => return Err(error),
        Err(error) => !error.is_missing(),
    };
    let set_aside =
        || if is_damaged { writing::copy(&path, &writing::aside_from(&path)) } else { Ok(()) };
    writing::make_folder_for(&path)?;
    let content = |out: &mut writing::Out| format::serialize(companion, out);
    writing::replace(&path, Companion::MAX_BYTES, content, set_aside)?;
    back_up(folders);
    Ok(())
}

/// Makes the backup the same as the file, if that is whole. A failure is made good the next time.
pub(super) fn back_up(folders: &Folders) {
    let path = folders.companion();
    let read = |path: &Path| Some(format::read::<Companion>(path).ok()?.file);
    if read(&path).is_some_and(|whole| read(&backup_of(&path)) != Some(whole)) {
        let _ = writing::copy(&path, &backup_of(&path));
    }
}

/// The first pet ever to grow up becomes the companion.
pub(super) fn adopt_the_first(folders: &Folders, score: &Score) -> Result<(), Error> {
    let path = folders.companion();
    let is_vacant = !path.exists() && read(folders).is_none();
    let Some(first) = Resident::all_of(score).next().filter(|_| is_vacant) else { return Ok(()) };
    writing::create(&path, |out| format::serialize(&Companion::new(first), out))?;
    back_up(folders);
    Ok(())
}
