//! Saves off the input path: one writer takes the newest snapshot.

use std::{
    mem,
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{
    companion, error::Error, folders::Folders, format, kept, outcomes, pace::SavedClock,
    save::Save, scores, slot::Slot, writing,
};
use crate::{
    games::Game,
    kit::text::Lang,
    play::{Outcome, Replay},
    rules::Date,
};

/// A burst of moves is saved once.
const GATHER: Duration = Duration::from_millis(150);
const RETRY: Duration = Duration::from_millis(700);

/// What waits to be written.
struct Inbox {
    newest: Arc<Save>,
    lang: Lang,
    is_unsaved: bool,
    clock: Option<SavedClock>,
    outcomes: Vec<Outcome>,
    is_closed: bool,
}

/// Where it is written.
pub(super) struct Files {
    folders: Folders,
    slot: Option<Slot>,
    /// The file that `--record` asked for.
    record: Option<PathBuf>,
    has_saved: bool,
    tell: Box<dyn Fn(Error) + Send>,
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
    /// `first` is taken to be on disk already, unless it is submitted too.
    pub(super) fn new(files: Files, first: Save, lang: Lang) -> Self {
        let inbox = Inbox {
            newest: Arc::new(first),
            lang,
            is_unsaved: false,
            clock: None,
            outcomes: vec![],
            is_closed: false,
        };
        let shared =
            Shared { inbox: Mutex::new(inbox), wake: Condvar::new(), files: Mutex::new(files) };
        Self(Arc::new(shared))
    }

    /// `tell` is given what the player should know about the save, though saving goes on.
    pub fn on_notice(&self, tell: impl Fn(Error) + Send + 'static) {
        lock(&self.0.files).tell = Box::new(tell);
    }

    /// Starts the writer. It reports when saving starts to fail, and with `None` when it works again.
    pub fn start(&self, report: impl Fn(Option<Error>) + Send + 'static) {
        let saver = self.clone();
        thread::spawn(move || {
            let mut was_failing = false;
            while let Some(is_whole_save) = saver.wait_for_work() {
                if is_whole_save {
                    thread::sleep(if was_failing { RETRY } else { GATHER });
                }
                let error = saver.flush().err();
                let is_failing = error.is_some();
                if is_failing != was_failing {
                    report(error);
                }
                was_failing = is_failing;
            }
        });
    }

    /// Whether the work is a whole save rather than the clock. None once closed.
    fn wait_for_work(&self) -> Option<bool> {
        let is_idle =
            |inbox: &mut Inbox| !inbox.is_closed && !inbox.is_unsaved && inbox.clock.is_none();
        let woken = self.0.wake.wait_while(lock(&self.0.inbox), is_idle);
        let inbox = woken.unwrap_or_else(PoisonError::into_inner);
        (!inbox.is_closed).then_some(inbox.is_unsaved)
    }

    pub fn submit(&self, save: Save, outcomes: Vec<Outcome>, lang: Lang) {
        let mut inbox = lock(&self.0.inbox);
        inbox.newest = Arc::new(save);
        inbox.lang = lang;
        inbox.clock = None;
        inbox.outcomes.extend(outcomes);
        if !inbox.is_unsaved {
            inbox.is_unsaved = true;
            self.0.wake.notify_one();
        }
    }

    pub fn note_clock(&self, clock: SavedClock) {
        lock(&self.0.inbox).clock = Some(clock);
        self.0.wake.notify_one();
    }

    /// Writes whatever is waiting, now. What fails stays waiting, and the game stays open.
    pub fn flush(&self) -> Result<(), Error> {
        let mut files = lock(&self.0.files);
        let mut inbox = lock(&self.0.inbox);
        let save = inbox.newest.clone();
        let lang = inbox.lang;
        let clock = inbox.clock.take();
        let is_unsaved = mem::take(&mut inbox.is_unsaved);
        let mut outcomes = mem::take(&mut inbox.outcomes);
        // The player's next moves must not wait for the disk.
        drop(inbox);

        let written = if is_unsaved { files.write(&save, &mut outcomes, lang) } else { Ok(()) };
        if let (Some(slot), Some(clock)) = (&files.slot, clock) {
            slot.note_clock(clock, &save);
        }
        if written.is_err() {
            let mut inbox = lock(&self.0.inbox);
            inbox.is_unsaved = true;
            inbox.outcomes.splice(..0, outcomes);
            self.0.wake.notify_one();
        }
        written
    }

    /// Saves, writes the replays of the unfinished games, and lets go of the slot.
    pub fn close(&self) -> Result<(), Error> {
        if lock(&self.0.files).is_displaced() {
            lock(&self.0.inbox).is_unsaved = true;
        }
        let saved = self.flush();
        let mut files = lock(&self.0.files);
        let mut inbox = lock(&self.0.inbox);
        inbox.is_closed = true;
        self.0.wake.notify_one();
        let recorded = files.write_record(&inbox.newest, inbox.lang);
        let kept = files.keep_unfinished(&inbox.newest, inbox.lang);
        files.slot = None;
        files.record = None;
        saved.and(recorded).and(kept)
    }
}

/// Removes what a kill or an earlier puzzle left, and makes the backups that an earlier release did not.
/// It goes through thousands of files, so it waits for the first save.
fn tidy(folders: &Folders, slot: &Slot, game: &Game) {
    for folder in [folders.saves(), folders.scores(), folders.replays(), folders.puzzles()] {
        writing::sweep_own_folder(&folder);
    }
    writing::sweep_own_folder(&folders.score_backups());
    scores::back_up_all(folders);
    companion::back_up(folders);
    for file in [folders.companion(), folders.settings(), slot.path()] {
        writing::sweep_beside(&file);
    }
    if let Some(date) = Date::of_seed(game.deal().seed).filter(|_| game.mode().keeps_a_streak()) {
        kept::clear_puzzles_before(folders, date);
    }
}

impl Files {
    pub fn new(folders: Folders, slot: Option<Slot>, record: Option<PathBuf>) -> Self {
        Self { folders, slot, record, has_saved: false, tell: Box::new(drop) }
    }

    /// Whether what was played in this sitting has been written over since.
    fn is_displaced(&self) -> bool {
        self.has_saved && self.slot.as_ref().is_some_and(Slot::is_displaced)
    }

    /// Leaves in `outcomes` those that could not be written.
    fn write(&mut self, save: &Save, outcomes: &mut Vec<Outcome>, lang: Lang) -> Result<(), Error> {
        let Some(slot) = &mut self.slot else { return Ok(()) };
        if !mem::replace(&mut self.has_saved, true) {
            tidy(&self.folders, slot, &save.game);
        }
        let has_game_ended = outcomes.iter().any(|outcome| outcome.score.is_some());
        // These go first, because the save no longer holds the games that were replaced.
        let mut kept = Ok(());
        for outcome in mem::take(outcomes) {
            if let Err(error) = outcomes::keep(&self.folders, slot.name(), &outcome) {
                outcomes.push(outcome);
                kept = Err(error);
            }
        }
        let written = slot.write(save);
        slot.take_notices().into_iter().for_each(&self.tell);
        written.and(kept)?;
        if has_game_ended { self.write_record(save, lang) } else { Ok(()) }
    }

    pub fn write_record(&self, save: &Save, lang: Lang) -> Result<(), Error> {
        let Some(path) = &self.record else { return Ok(()) };
        let replay = match &save.sitting {
            Some(sitting) => sitting.replay(&save.game, lang),
            None => Replay::new(&save.game, &save.recording, lang),
        };
        format::write(path, &replay)
    }

    fn keep_unfinished(&self, save: &Save, lang: Lang) -> Result<(), Error> {
        let Some(slot) = self.slot.as_ref().filter(|_| self.has_saved) else { return Ok(()) };
        for scope in save.game.mode().scopes() {
            if let Some(outcome) = Outcome::unfinished(&save.game, scope, &save.recording, lang) {
                outcomes::keep(&self.folders, slot.name(), &outcome)?;
            }
        }
        Ok(())
    }
}
