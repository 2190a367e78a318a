//! Saves off the input path: one writer takes the newest snapshot.

use std::{
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{Error, Folders, Save, SavedClock, replays, scores, slot::Slot};
use crate::{
    kit::text::Lang,
    play::{Replay, Score},
};

/// A burst of moves is saved once.
const GATHER: Duration = Duration::from_millis(150);
const RETRY: Duration = Duration::from_millis(700);

struct Inbox {
    newest: Arc<Save>,
    lang: Lang,
    unsaved: bool,
    clock: Option<SavedClock>,
    scores: Vec<Score>,
    closed: bool,
}

struct Files {
    folders: Folders,
    slot: Option<Slot>,
    record: Option<PathBuf>,
    changed: bool,
}

struct Shared {
    inbox: Mutex<Inbox>,
    wake: Condvar,
    files: Mutex<Files>,
}

/// A panic elsewhere must not keep the game from being saved.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone)]
pub struct Saver(Arc<Shared>);

impl Saver {
    pub(super) fn new(
        folders: Folders,
        slot: Option<Slot>,
        record: Option<PathBuf>,
        first: Save,
        unsaved: bool,
        lang: Lang,
    ) -> Self {
        let inbox = Inbox {
            newest: Arc::new(first),
            lang,
            unsaved,
            clock: None,
            scores: vec![],
            closed: false,
        };
        let files = Files { folders, slot, record, changed: false };
        Self(Arc::new(Shared {
            inbox: Mutex::new(inbox),
            wake: Condvar::new(),
            files: Mutex::new(files),
        }))
    }

    /// Starts the writer. It reports when saving starts to fail, and with `None` when it works again.
    pub fn start(&self, report: impl Fn(Option<Error>) + Send + 'static) {
        let saver = self.clone();
        thread::spawn(move || {
            let mut failing = false;
            while let Some(unsaved) = saver.wait_for_work() {
                if unsaved {
                    thread::sleep(if failing { RETRY } else { GATHER });
                }
                let error = saver.flush().err();
                if std::mem::replace(&mut failing, error.is_some()) != error.is_some() {
                    report(error);
                }
            }
        });
    }

    /// Whether the work is a whole save rather than the clock. None once closed.
    fn wait_for_work(&self) -> Option<bool> {
        let idle = |inbox: &mut Inbox| !inbox.closed && !inbox.unsaved && inbox.clock.is_none();
        let inbox = self
            .0
            .wake
            .wait_while(lock(&self.0.inbox), idle)
            .unwrap_or_else(PoisonError::into_inner);
        (!inbox.closed).then_some(inbox.unsaved)
    }

    pub fn submit(&self, save: Save, scores: Vec<Score>, lang: Lang) {
        let mut inbox = lock(&self.0.inbox);
        inbox.newest = Arc::new(save);
        inbox.lang = lang;
        inbox.clock = None;
        inbox.scores.extend(scores);
        if !std::mem::replace(&mut inbox.unsaved, true) {
            self.0.wake.notify_one();
        }
    }

    pub fn note_clock(&self, clock: SavedClock) {
        lock(&self.0.inbox).clock = Some(clock);
        self.0.wake.notify_one();
    }

    /// Writes whatever is waiting, now. What fails stays waiting.
    pub fn flush(&self) -> Result<(), Error> {
        let files = &mut *lock(&self.0.files);
        let mut inbox = lock(&self.0.inbox);
        let save = inbox.newest.clone();
        let lang = inbox.lang;
        let clock = inbox.clock.take();
        let unsaved = std::mem::take(&mut inbox.unsaved);
        let mut scores = std::mem::take(&mut inbox.scores);
        drop(inbox);
        let outcome = if unsaved { files.write(&save, &mut scores, lang) } else { Ok(()) };
        if let (Some(slot), Some(clock)) = (&mut files.slot, clock) {
            slot.note_clock(clock, &save);
        }
        outcome.inspect_err(|_| {
            let mut inbox = lock(&self.0.inbox);
            inbox.unsaved = true;
            inbox.scores.append(&mut scores);
        })
    }

    /// Saves, writes the replay, and lets go of the slot.
    pub fn close(&self) -> Result<(), Error> {
        let saved = self.flush();
        let mut files = lock(&self.0.files);
        let mut inbox = lock(&self.0.inbox);
        inbox.closed = true;
        self.0.wake.notify_one();
        let recorded = files.write_replays(&inbox.newest, inbox.lang);
        files.slot = None;
        files.record = None;
        saved.and(recorded)
    }
}

impl Files {
    fn write(&mut self, save: &Save, scores: &mut Vec<Score>, lang: Lang) -> Result<(), Error> {
        let Some(slot) = &mut self.slot else { return Ok(()) };
        self.changed = true;
        let a_game_ended = !scores.is_empty();
        // Scores go first: a kill in between then repeats an ending rather than losing its score.
        scores.retain(|score| scores::write(&self.folders, score).is_err());
        slot.write(save)?;
        if let Some(score) = scores.first() {
            scores::write(&self.folders, score)?;
        }
        if a_game_ended { self.write_replays(save, lang) } else { Ok(()) }
    }

    fn write_replays(&self, save: &Save, lang: Lang) -> Result<(), Error> {
        let slot = self.slot.as_ref().filter(|_| self.changed && !save.recording.log.is_empty());
        if slot.is_none() && self.record.is_none() {
            return Ok(());
        }
        let replay = Replay::new(&save.game, save.recording.clone(), lang);
        let asked = self.record.as_ref().map_or(Ok(()), |path| replays::write(path, &replay));
        asked.and(slot.map_or(Ok(()), |slot| replays::keep(&self.folders, slot.name(), &replay)))
    }
}
