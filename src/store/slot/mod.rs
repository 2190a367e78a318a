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
    folders::{Folders, backup_of},
    format::{self, Versioned},
    lock::Lock,
    pace::SavedClock,
    save::Save,
    slot_name::SlotName,
    writing,
};
use crate::{play::Outcome, rules::Timestamp};

/// Tells whether a file is still the one that was loaded or written.
#[derive(Clone, Copy, PartialEq)]
struct Stamp(u64, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|file| Stamp(file.len(), file.modified().ok()))
}

fn lock_of(folders: &Folders, name: &SlotName) -> PathBuf {
    folders.saves().join(format!("{name}.lock"))
}

/// Where a save is kept as it was in an older format.
fn original_of(save: &Path, format: u64) -> PathBuf {
    save.with_added_extension(format!("format-{format}"))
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

/// What a slot's file turns out to be, when it is time to replace it.
enum Occupant {
    /// There is none, or a copy of it is already kept.
    Nothing,
    /// What this game loaded or last wrote.
    Own,
    /// A save that a sync tool, or a copy of the game that no lock kept out, has put there since.
    Another,
    Damaged,
}

pub(super) struct Slot {
    name: SlotName,
    folders: Folders,
    /// None while the folder cannot be written to.
    lock: Option<Lock>,
    /// The save that is fit to become the backup, as its file stood and as it read.
    good: Option<(Stamp, Save)>,
    /// Another's save, or a damaged one, that is still in place, and of which a copy has been kept.
    copied_aside: Option<Stamp>,
    /// A file in an older format, to be copied before it is replaced.
    unmigrated: Option<(PathBuf, u64)>,
    /// The slots given to saves that turned up in this one, until the player is told.
    arrivals: Vec<SlotName>,
}

impl Slot {
    pub fn open(folders: &Folders, name: SlotName) -> Result<Self, Error> {
        let mut slot = Self {
            name,
            folders: folders.clone(),
            lock: None,
            good: None,
            copied_aside: None,
            unmigrated: None,
            arrivals: vec![],
        };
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
        self.folders.save(&self.name)
    }

    fn backup(&self) -> PathBuf {
        backup_of(&self.path())
    }

    fn take_lock(&mut self) -> Result<(), Error> {
        let path = lock_of(&self.folders, &self.name);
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
    pub fn load(&mut self) -> Result<Option<Found>, Error> {
        let path = self.path();
        let seen = stamp(&path);
        match self.read(&path) {
            Ok(mut found) => {
                // A save that lost a part is kept aside rather than made the backup.
                let whole = seen.filter(|_| found.repairs.is_empty());
                self.good = whole.map(|seen| (seen, found.save.clone()));
                let noted = self.lock.as_ref().and_then(|it| it.noted_clock(&found.save.recording));
                found.save.clock = noted.or(found.save.clock);
                Ok(Some(found))
            }
            Err(error) if error.is_missing() => self.load_backup_of_missing(),
            Err(error @ Error { cause: Cause::Newer | Cause::Read(_), .. }) => Err(error),
            Err(error) => self.load_backup_of_damaged(error).map(Some),
        }
    }

    fn load_backup_of_missing(&mut self) -> Result<Option<Found>, Error> {
        match self.read(&self.backup()) {
            Ok(mut found) => {
                found.repairs.insert(0, Cause::Restored { kept: None });
                Ok(Some(found))
            }
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn load_backup_of_damaged(&mut self, error: Error) -> Result<Found, Error> {
        let Ok(mut found) = self.read(&self.backup()) else {
            let cause = match error.cause {
                Cause::Malformed(damage) => Cause::Unrecoverable(damage),
                Cause::Encoding => Cause::Unrecoverable(Damage::not_text()),
                other => other,
            };
            return Err(cause.in_file(&error.path));
        };
        let kept = self.set_aside_as_damaged().unwrap_or_else(|_| self.path());
        found.repairs.insert(0, Cause::Restored { kept: Some(kept) });
        Ok(found)
    }

    fn read(&mut self, path: &Path) -> Result<Found, Error> {
        let (loaded, past) = Save::read(path)?;
        let is_migrated = loaded.format < Save::FORMAT;
        if is_migrated {
            self.unmigrated = Some((path.to_owned(), loaded.format));
        }
        let repairs = loaded.lost.into_iter().map(Cause::Lost).collect();
        Ok(Found { save: loaded.file, past, is_migrated, repairs })
    }

    fn set_aside_as_damaged(&mut self) -> io::Result<PathBuf> {
        let kept = writing::aside_from(&self.path());
        self.set_aside(&kept).map(|()| kept)
    }

    fn set_aside(&mut self, kept: &Path) -> io::Result<()> {
        let path = self.path();
        if !path.is_symlink() {
            return writing::rename(&path, kept);
        }
        // The player's link stays, for the next save to go through it.
        writing::copy(&path, kept)?;
        self.copied_aside = stamp(&path);
        Ok(())
    }

    fn free_archive(&self, now: Timestamp) -> SlotName {
        let is_free = |name: &SlotName| {
            let save = self.folders.save(name);
            !save.exists() && !backup_of(&save).exists()
        };
        let mut names = (1..).map(|number| self.name.archived(now, number));
        names.find(is_free).unwrap_or_else(|| self.name.clone())
    }

    /// Moves the save to a slot of its own, which this returns, to make way for a new game.
    pub fn archive(&mut self, now: Timestamp) -> Result<SlotName, Error> {
        let name = self.free_archive(now);
        let archive = self.folders.save(&name);
        for (from, to) in [(self.backup(), backup_of(&archive)), (self.path(), archive)] {
            if from.exists() {
                writing::rename(&from, &to)
                    .map_err(|error| Cause::Write(error).in_file(&self.path()))?;
            }
        }
        self.good = None;
        self.unmigrated = None;
        Ok(name)
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Error> {
        self.take_lock()?;
        let path = self.path();
        let content = format::serialize(save, &path)?;
        writing::replace(&path, Save::MAX_BYTES, &content, || {
            self.keep_unmigrated()?;
            self.make_way(save.summary.saved)
        })?;
        self.good = stamp(&path).map(|written| (written, save.clone()));
        if let Some(lock) = &self.lock {
            lock.forget_clock();
        }
        Ok(())
    }

    fn keep_unmigrated(&mut self) -> io::Result<()> {
        if let Some((original, format)) = &self.unmigrated {
            let copy = original_of(&self.path(), *format);
            if original.exists() && !copy.exists() {
                writing::copy(original, &copy)?;
            }
        }
        self.unmigrated = None;
        Ok(())
    }

    /// Keeps the file that the next save is to replace. Only this game's own becomes the backup.
    fn make_way(&mut self, now: Timestamp) -> io::Result<()> {
        match self.occupant() {
            Occupant::Nothing => {}
            Occupant::Own => writing::copy(&self.path(), &self.backup())?,
            Occupant::Damaged => drop(self.set_aside_as_damaged()?),
            Occupant::Another => {
                let name = self.free_archive(now);
                self.set_aside(&self.folders.save(&name))?;
                self.arrivals.push(name);
            }
        }
        Ok(())
    }

    fn occupant(&self) -> Occupant {
        let found = stamp(&self.path());
        if found.is_none() || found == self.copied_aside {
            return Occupant::Nothing;
        }
        if found == self.good.as_ref().map(|(stamp, _)| *stamp) {
            return Occupant::Own;
        }
        // A sync tool may have changed only the file's date.
        let json = |save: &Save| serde_json::to_vec(&(&save.game, &save.recording)).ok();
        let is_own = |save| self.good.as_ref().is_some_and(|(_, own)| json(own) == json(save));
        match format::read::<Save>(&self.path()) {
            Ok(loaded) if !loaded.lost.is_empty() => Occupant::Damaged,
            Ok(loaded) if is_own(&loaded.file) => Occupant::Own,
            Ok(_) | Err(Error { cause: Cause::Newer | Cause::Read(_), .. }) => Occupant::Another,
            Err(_) => Occupant::Damaged,
        }
    }

    /// Whether something else now stands where this game was saved.
    pub fn is_displaced(&self) -> bool {
        matches!(self.occupant(), Occupant::Another | Occupant::Damaged)
    }

    /// Says once where each save that turned up in this slot has gone.
    pub fn take_notices(&mut self) -> Vec<Error> {
        let path = self.path();
        let notice = |slot: SlotName| Cause::Arrived { slot: slot.to_string() }.in_file(&path);
        self.arrivals.drain(..).map(notice).collect()
    }

    pub fn note_clock(&self, clock: SavedClock, save: &Save) {
        if let Some(lock) = &self.lock {
            lock.note_clock(clock, &save.recording);
        }
    }

    /// Every file of a slot. The backup comes before the save, since it would stand in for a deleted save.
    pub fn files(folders: &Folders, name: &SlotName) -> Vec<PathBuf> {
        let save = folders.save(name);
        let mut files: Vec<_> = (1..Save::FORMAT).map(|it| original_of(&save, it)).collect();
        files.extend([backup_of(&save), save, lock_of(folders, name)]);
        files
    }
}
