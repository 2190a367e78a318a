//! One save on disk, with its lock and its backup.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    Cause, Error, Folders, Save, SavedClock, SlotName, format,
    format::{Loaded, Versioned},
    writing,
};
use crate::{kit::game::RULES, rules::Timestamp};

/// Tells whether a file is still the one that was loaded or written.
#[derive(Clone, Copy, PartialEq)]
struct Stamp(u64, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|file| Stamp(file.len(), file.modified().ok()))
}

/// The width of the clock's note in the lock file, so that one write replaces all of it.
const NOTE_WIDTH: usize = 160;

pub(super) struct Slot {
    name: SlotName,
    folder: PathBuf,
    /// None while the folder cannot be written to.
    lock: Option<File>,
    good: Option<Stamp>,
}

impl Slot {
    pub fn open(folders: &Folders, name: SlotName) -> Result<Self, Error> {
        let mut slot = Self { name, folder: folders.saves(), lock: None, good: None };
        match slot.take_lock() {
            Err(error @ Error { cause: Cause::Locked, .. }) => Err(error),
            _ => Ok(slot),
        }
    }

    pub fn name(&self) -> &SlotName {
        &self.name
    }

    pub fn path(&self) -> PathBuf {
        self.file("json")
    }

    fn file(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.name))
    }

    /// The lock is a file of its own, because renaming a new save into place would shed it.
    fn take_lock(&mut self) -> Result<(), Error> {
        if self.lock.is_some() && self.file("lock").exists() {
            return Ok(());
        }
        let path = self.file("lock");
        let unwritable = |error| Cause::Write(error).in_file(&self.path());
        writing::make_folder_for(&path)?;
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file =
            file.or_else(|error| File::open(&path).map_err(|_| error)).map_err(unwritable)?;
        // A file system that has no locks must not keep the player from saving.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Cause::Locked.in_file(&self.path()));
        }
        self.lock = Some(file);
        let prefix = writing::temporary_prefix(&self.path());
        let files = self.folder.read_dir().into_iter().flatten().flatten();
        for left_by_a_kill in
            files.filter(|file| file.file_name().to_string_lossy().starts_with(&prefix))
        {
            let _ = fs::remove_file(left_by_a_kill.path());
        }
        Ok(())
    }

    /// The save, if there is one, with a notice when it came from the backup.
    pub fn load(&mut self) -> Result<Option<(Save, Option<Error>)>, Error> {
        let path = self.path();
        let seen = stamp(&self.path());
        let error = match self.read(&path) {
            Ok(mut save) => {
                self.good = seen;
                save.clock = self.noted_clock(&save).or(save.clock);
                return Ok(Some((save, None)));
            }
            Err(error @ Error { cause: Cause::Newer | Cause::Read(_), .. })
                if !error.is_missing() =>
            {
                return Err(error);
            }
            Err(error) => error,
        };
        match (self.read(&self.file("json.bak")), error.is_missing()) {
            (Ok(save), missing) => {
                let kept = (!missing).then(|| self.set_aside().unwrap_or(path.clone()));
                Ok(Some((save, Some(Cause::Restored { kept }.in_file(&path)))))
            }
            (Err(backup), true) if backup.is_missing() => Ok(None),
            (Err(backup), true) => Err(backup),
            (Err(_), false) => Err(match error.cause {
                Cause::Malformed { detail } => Cause::Unrecoverable { detail }.in_file(&path),
                _ => error,
            }),
        }
    }

    fn read(&self, path: &Path) -> Result<Save, Error> {
        let Loaded { file: save, format } = format::read::<Save>(path)?;
        if save.rules > RULES {
            return Err(Cause::Newer.in_file(path));
        }
        let original = self.file(&format!("json.format-{format}"));
        if format < Save::FORMAT && !original.exists() {
            let _ = fs::copy(path, original);
        }
        Ok(save)
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let names = (1..).map(|number| self.file(&format!("json.damaged-{number}")));
        let kept = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
        fs::rename(self.path(), &kept).map(|()| kept)
    }

    /// Moves the save to a slot of its own, which this returns, to make way for a new game.
    pub fn archive(&mut self, now: Timestamp) -> Result<SlotName, Error> {
        let names = (1..).map(|number| match number {
            1 => self.name.with_suffix(&format!("-{}", now.compact())),
            _ => self.name.with_suffix(&format!("-{}-{number}", now.compact())),
        });
        let file = |name: &SlotName, ending: &str| self.folder.join(format!("{name}.{ending}"));
        let free =
            |name: &SlotName| !file(name, "json").exists() && !file(name, "json.bak").exists();
        let name = names.into_iter().find(free).unwrap_or(self.name.clone());
        for ending in ["json.bak", "json"].into_iter().filter(|ending| self.file(ending).exists()) {
            fs::rename(self.file(ending), file(&name, ending))
                .map_err(|error| Cause::Write(error).in_file(&self.path()))?;
        }
        self.good = None;
        Ok(name)
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Error> {
        self.take_lock()?;
        writing::replace(&self.path(), Save::MAX_BYTES, writing::json(save), || self.back_up())?;
        self.good = stamp(&self.path());
        self.note(b"");
        Ok(())
    }

    /// Only a file that loaded, or that this game wrote, becomes the backup. Any other is kept aside.
    fn back_up(&self) -> io::Result<()> {
        match stamp(&self.path()) {
            None => Ok(()),
            found if found != self.good => self.set_aside().map(drop),
            _ => {
                let link = self.folder.join(writing::temporary_prefix(&self.path()) + "-backup");
                let _ = fs::remove_file(&link);
                fs::hard_link(self.path(), &link)
                    .or_else(|_| fs::copy(self.path(), &link).map(drop))?;
                fs::rename(&link, self.file("json.bak"))
            }
        }
    }

    /// The timer moves every second, which is too often to write the whole save, so its time is noted in the lock file.
    pub fn note_clock(&mut self, clock: SavedClock, save: &Save) {
        let note = serde_json::to_string(&(save.recording.began, save.recording.log.len(), clock))
            .unwrap_or_default();
        self.note(note.as_bytes());
    }

    fn note(&self, note: &[u8]) {
        let mut padded = note.to_vec();
        padded.resize(NOTE_WIDTH, b' ');
        // Without the note, a killed game only gets back the seconds since its last move.
        let _ =
            self.lock.as_ref().map(|mut lock| lock.rewind().and_then(|()| lock.write_all(&padded)));
    }

    fn noted_clock(&self, save: &Save) -> Option<SavedClock> {
        let mut note = vec![];
        self.lock.as_ref()?.take(NOTE_WIDTH as u64).read_to_end(&mut note).ok()?;
        let (began, commands, clock): (Timestamp, usize, _) = serde_json::from_slice(&note).ok()?;
        ((began, commands) == (save.recording.began, save.recording.log.len())).then_some(clock)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::Game,
        kit::game::{Deal, Level, Mode},
        play::{Play, Recording},
        store::writing::{FAILING, Step},
    };

    fn save(seed: u64) -> Save {
        let game = Game::new(Mode::Workshop, Deal::plain(seed, Level::Normal));
        Save::of(&Play::new(game, Recording::new(Timestamp::default())), None, Timestamp::default())
    }

    fn seed_in(folders: &Folders) -> u64 {
        let (save, _) = Slot::open(folders, "a".parse().unwrap()).unwrap().load().unwrap().unwrap();
        save.game.deal().seed.0
    }

    #[test]
    fn a_failure_at_any_step_leaves_the_old_save_whole_and_saving_can_resume() {
        for step in [Step::Write, Step::Sync, Step::Backup, Step::Rename] {
            for resumes in [false, true] {
                let home = tempfile::tempdir().unwrap();
                let folders = Folders::new(Some(home.path()));
                let mut slot = Slot::open(&folders, "a".parse().unwrap()).unwrap();
                slot.write(&save(1)).unwrap();
                FAILING.set(Some(step));
                assert!(slot.write(&save(2)).is_err(), "{step:?}");
                FAILING.set(None);
                if resumes {
                    slot.write(&save(3)).unwrap();
                }
                drop(slot);
                assert_eq!(seed_in(&folders), if resumes { 3 } else { 1 }, "{step:?}");
            }
        }
    }

    #[test]
    fn a_file_damaged_during_play_never_becomes_the_backup() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        let mut slot = Slot::open(&folders, "a".parse().unwrap()).unwrap();
        slot.write(&save(1)).unwrap();
        slot.write(&save(2)).unwrap();
        fs::write(slot.path(), "{").unwrap();
        slot.write(&save(3)).unwrap();
        assert_eq!(fs::read_to_string(slot.file("json.damaged-1")).unwrap(), "{");
        fs::write(slot.path(), "").unwrap();
        drop(slot);
        assert_eq!(seed_in(&folders), 1);
    }
}
