//! The companion's file. The pets themselves are in the scores.

use std::path::Path;

use super::{
    error::{Cause, Error},
    folders::{Folders, backup_of, file_name, json_files_in},
    format::{self, Versioned},
    migrations::{self, Migration},
    writing,
};
use crate::{
    play::Score,
    profile::{Companion, Deed, Resident},
};

impl Versioned for Companion {
    const MIGRATIONS: &'static [Migration] = migrations::COMPANION;
    const MAX_BYTES: usize = 1 << 22;
}

/// The companion's file, with whatever only its backup or a sync's conflict copy holds. None until a pet has grown up.
pub fn read(folders: &Folders) -> Option<Companion> {
    let path = folders.companion();
    let mut copies = path.parent().map(json_files_in).unwrap_or_default();
    copies.retain(|copy| *copy != path && file_name(copy).starts_with("companion"));
    let paths = [path.clone(), backup_of(&path)].into_iter().chain(copies);
    let mut records = paths.filter_map(|path| Some(format::read::<Companion>(&path).ok()?.file));
    let mut record = records.next()?;
    records.for_each(|other| record.absorb(other));
    Some(record)
}

/// Does a deed to the record on disk. The one `on_screen` makes up for anything that could not be read or written.
pub fn tend(folders: &Folders, on_screen: Companion, deed: Deed) -> Result<(), Error> {
    let mut record = read(folders).unwrap_or_else(|| on_screen.clone());
    record.absorb(on_screen);
    record.apply(deed);
    write(folders, &record)
}

/// A damaged file, or one of an older format, is kept aside. One from a newer version is left alone.
fn write(folders: &Folders, companion: &Companion) -> Result<(), Error> {
    let path = folders.companion();
    let aside = match format::read::<Companion>(&path) {
        Ok(old) if old.format < Companion::FORMAT => {
            Some(path.with_added_extension(format!("format-{}", old.format)))
        }
        Err(error @ Error { cause: Cause::Newer, .. }) => return Err(error),
        Err(error) if !error.is_missing() => Some(writing::aside_from(&path)),
        Ok(_) | Err(_) => None,
    };
    let set_aside = || aside.map_or(Ok(()), |aside| writing::copy(&path, &aside));
    writing::make_folder_for(&path)?;
    let content = format::serialize(companion, &path)?;
    writing::replace(&path, Companion::MAX_BYTES, &content, set_aside)?;
    back_up(folders);
    Ok(())
}

/// Makes the backup the same as the file, if that is whole and lacks nothing. A failure is made good the next time.
pub(super) fn back_up(folders: &Folders) {
    let path = folders.companion();
    let read = |path: &Path| Some(format::read::<Companion>(path).ok()?.file);
    let holds_all_of_the_backup = |whole: &Companion| {
        let mut both = whole.clone();
        read(&backup_of(&path)).into_iter().for_each(|backup| both.absorb(backup));
        both == *whole
    };
    let whole = read(&path).filter(holds_all_of_the_backup);
    if whole.is_some() && whole != read(&backup_of(&path)) {
        let _ = writing::copy(&path, &backup_of(&path));
    }
}

/// The first pet ever to grow up becomes the companion.
pub(super) fn adopt_the_first(folders: &Folders, score: &Score) -> Result<(), Error> {
    let path = folders.companion();
    let is_vacant = !path.exists() && read(folders).is_none();
    let Some(first) = Resident::all_of(score).next().filter(|_| is_vacant) else { return Ok(()) };
    writing::create(&path, &format::serialize(&Companion::new(first), &path)?)?;
    back_up(folders);
    Ok(())
}
