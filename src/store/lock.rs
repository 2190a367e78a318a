//! The lock that keeps a second copy of the game out of a slot.
//!
//! It is a file of its own, because renaming a new save into place would shed a lock on the save.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Seek, Write},
    path::Path,
};

use super::{
    error::Cause,
    pace::SavedClock,
    writing::{Step, reach},
};
use crate::{play::Recording, rules::Timestamp};

/// The width of the clock's note, so that one write replaces all of it.
const NOTE_WIDTH: usize = 160;

pub(super) struct Lock {
    file: File,
    /// Why it keeps nobody out, as on a network disk that has no locks. The player may still save.
    pub failure: Option<io::Error>,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self, Cause> {
        let writable =
            File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = writable.or_else(|error| File::open(path).map_err(|_| Cause::Write(error)))?;
        match reach(Step::Lock).map_err(TryLockError::Error).and_then(|()| file.try_lock()) {
            Ok(()) => Ok(Self { file, failure: None }),
            Err(TryLockError::WouldBlock) => Err(Cause::Locked),
            Err(TryLockError::Error(error)) => Ok(Self { file, failure: Some(error) }),
        }
    }

    /// The timer moves every second, which is too often to write the whole save, so it is noted here.
    pub fn note_clock(&self, clock: SavedClock, recording: &Recording) {
        let note = (recording.began, recording.log.len(), clock);
        self.write_note(&serde_json::to_string(&note).unwrap_or_default());
    }

    pub fn forget_clock(&self) {
        self.write_note("");
    }

    fn write_note(&self, note: &str) {
        let padded = format!("{note:NOTE_WIDTH$}");
        let mut file = &self.file;
        // Without the note, a killed game only gets back the seconds since its last move.
        let _ = file.rewind().and_then(|()| file.write_all(padded.as_bytes()));
    }

    /// The noted clock, if no move has been recorded since.
    pub fn noted_clock(&self, recording: &Recording) -> Option<SavedClock> {
        let mut note = vec![];
        (&self.file).take(NOTE_WIDTH as u64).read_to_end(&mut note).ok()?;
        let (began, commands, clock): (Timestamp, usize, _) = serde_json::from_slice(&note).ok()?;
        (began == recording.began && commands == recording.log.len()).then_some(clock)
    }
}
