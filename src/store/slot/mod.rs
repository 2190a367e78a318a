//! One save on disk, with its lock and its backup.

#[cfg(test)]
mod tests;

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    error::{Cause, Damage, Error},
    folders::Folders,
    format::{self, Versioned},
    lock::Lock,
    pace::SavedClock,
    save::Save,
    slot_name::SlotName,
    writing,
};
use crate::{kit::text::Lang, play::Outcome, rules::Timestamp};

const SAVE: &str = "json";
const BACKUP: &str = "json.bak";
const LOCK: &str = "lock";

/// Tells whether a file is still the one that was loaded or written.
#[derive(Clone, Copy, PartialEq)]
struct Stamp(u64, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|file| Stamp(file.len(), file.modified().ok()))
}

/// A save as it was loaded.
pub(super) struct Found {
    pub save: Save,
    /// The games that an older format still held.
    pub past: Vec<Outcome>,
    pub is_migrated: bool,
    /// What had to be done to load it, of which the player must be told.
    pub repairs: Vec<Cause>,
}

pub(super) struct Slot {
    name: SlotName,
    folder: PathBuf,
    /// None while the folder cannot be written to.
    lock: Option<Lock>,
    /// The save that is fit to become the backup.
    good: Option<Stamp>,
    /// A damaged save that is still in place, and of which a copy has been kept.
    copied_aside: Option<Stamp>,
    /// A file in an older format, to be copied before it is replaced.
    unmigrated: Option<(PathBuf, u64)>,
}

impl Slot {
    pub fn open(folders: &Folders, name: SlotName) -> Result<Self, Error> {
        let folder = folders.saves();
        let mut slot =
            Self { name, folder, lock: None, good: None, copied_aside: None, unmigrated: None };
        match slot.take_lock() {
            Err(error @ Error { cause: Cause::Locked, .. }) => Err(error),
            // A folder that cannot be written to is reported by the first save, and play goes on.
            Ok(()) | Err(_) => Ok(slot),
        }
    }

    pub fn name(&self) -> &SlotName {
        &self.name
    }

    pub fn path(&self) -> PathBuf {
        self.file(SAVE)
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.file_of(&self.name, ending)
    }

    fn file_of(&self, name: &SlotName, ending: &str) -> PathBuf {
        self.folder.join(format!("{name}.{ending}"))
    }

    fn take_lock(&mut self) -> Result<(), Error> {
        let path = self.file(LOCK);
        if self.lock.is_none() || !path.exists() {
            writing::make_folder_for(&path)?;
            self.lock = Some(Lock::take(&path).map_err(|cause| cause.in_file(&self.path()))?);
        }
        Ok(())
    }

    /// Says once that the lock keeps nobody out, if that is so.
    pub fn lock_failure(&mut self) -> Option<Cause> {
        self.lock.as_mut()?.failure.take().map(Cause::Unlockable)
    }

    /// The save, or else its backup. None when there is neither.
    pub fn load(&mut self, lang: Lang) -> Result<Option<Found>, Error> {
        let path = self.path();
        let seen = stamp(&path);
        match self.read(&path, lang) {
            Ok(mut found) => {
                // A save that lost a part is kept aside rather than made the backup.
                self.good = seen.filter(|_| found.repairs.is_empty());
                let noted = self.lock.as_ref().and_then(|it| it.noted_clock(&found.save.recording));
                found.save.clock = noted.or(found.save.clock);
                Ok(Some(found))
            }
            Err(error) if error.is_missing() => self.load_backup_of_missing(lang),
            Err(error @ Error { cause: Cause::Newer | Cause::Read(_), .. }) => Err(error),
            Err(error) => self.load_backup_of_damaged(error, lang).map(Some),
        }
    }

    fn load_backup_of_missing(&mut self, lang: Lang) -> Result<Option<Found>, Error> {
        match self.read(&self.file(BACKUP), lang) {
            Ok(mut found) => {
                found.repairs.insert(0, Cause::Restored { kept: None });
                Ok(Some(found))
            }
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn load_backup_of_damaged(&mut self, error: Error, lang: Lang) -> Result<Found, Error> {
        let Ok(mut found) = self.read(&self.file(BACKUP), lang) else {
            let cause = match error.cause {
                Cause::Malformed(damage) => Cause::Unrecoverable(damage),
                Cause::Encoding => Cause::Unrecoverable(Damage::not_text()),
                other => other,
            };
            return Err(cause.in_file(&error.path));
        };
        let kept = self.set_aside().unwrap_or_else(|_| self.path());
        found.repairs.insert(0, Cause::Restored { kept: Some(kept) });
        Ok(found)
    }

    fn read(&mut self, path: &Path, lang: Lang) -> Result<Found, Error> {
        let (loaded, past) = Save::read(path, lang)?;
        let is_migrated = loaded.format < Save::FORMAT;
        if is_migrated {
            self.unmigrated = Some((path.to_owned(), loaded.format));
        }
        let repairs = loaded.lost.into_iter().map(Cause::Lost).collect();
        Ok(Found { save: loaded.file, past, is_migrated, repairs })
    }

    fn set_aside(&mut self) -> io::Result<PathBuf> {
        let path = self.path();
        let kept = writing::aside_from(&path);
        if path.is_symlink() {
            // The player's link stays, for the next save to go through it.
            writing::copy(&path, &kept)?;
            self.copied_aside = stamp(&path);
        } else {
            fs::rename(path, &kept)?;
        }
        Ok(kept)
    }

    /// Moves the save to a slot of its own, which this returns, to make way for a new game.
    pub fn archive(&mut self, now: Timestamp) -> Result<SlotName, Error> {
        let endings = [BACKUP, SAVE];
        let is_free = |name: &SlotName| !endings.iter().any(|it| self.file_of(name, it).exists());
        let mut names = (1..).map(|number| self.name.archived(now, number));
        let name = names.find(is_free).unwrap_or_else(|| self.name.clone());
        for ending in endings.into_iter().filter(|ending| self.file(ending).exists()) {
            fs::rename(self.file(ending), self.file_of(&name, ending))
                .map_err(|error| Cause::Write(error).in_file(&self.path()))?;
        }
        self.good = None;
        self.unmigrated = None;
        Ok(name)
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Error> {
        self.take_lock()?;
        let path = self.path();
        writing::replace(
            &path,
            Save::MAX_BYTES,
            |out| format::serialize(save, out),
            || {
                self.keep_unmigrated()?;
                self.back_up()
            },
        )?;
        self.good = stamp(&path);
        if let Some(lock) = &self.lock {
            lock.forget_clock();
        }
        Ok(())
    }

    fn keep_unmigrated(&mut self) -> io::Result<()> {
        if let Some((original, format)) = &self.unmigrated {
            let copy = self.file(&format!("json.format-{format}"));
            if original.exists() && !copy.exists() {
                writing::copy(original, &copy)?;
            }
        }
        self.unmigrated = None;
        Ok(())
    }

    /// Only a file that loaded, or that this game wrote, becomes the backup. Any other is kept aside.
    fn back_up(&mut self) -> io::Result<()> {
        let found = stamp(&self.path());
        if found.is_none() || found == self.copied_aside {
            Ok(())
        } else if found == self.good {
            writing::copy(&self.path(), &self.file(BACKUP))
        } else {
            self.set_aside().map(drop)
        }
    }

    pub fn note_clock(&self, clock: SavedClock, save: &Save) {
        if let Some(lock) = &self.lock {
            lock.note_clock(clock, &save.recording);
        }
    }

    /// Every file of a slot. The backup comes before the save, since it would stand in for a deleted save.
    pub fn files(folders: &Folders, name: &SlotName) -> Vec<PathBuf> {
        let copies = (1..Save::FORMAT).map(|format| format!("json.format-{format}"));
        let endings = copies.chain([BACKUP, SAVE, LOCK].map(str::to_owned));
        endings.map(|ending| folders.saves().join(format!("{name}.{ending}"))).collect()
    }
}
