//! A game with its recording. It answers requests for both front ends.

mod dispatch;
mod entry;
mod frame;
#[cfg(test)]
mod medal_tests;
mod outcome;
mod recording;
mod replay;
mod score;
mod setup;
mod sighting;
mod sitting;
#[cfg(test)]
mod tests;
mod undo;
mod verify;

pub use dispatch::{Hint, Question, Response};
pub use entry::Entry;
pub use frame::Frame;
pub use outcome::Outcome;
pub use recording::Recording;
pub use replay::Replay;
pub use score::Score;
use setup::Setup;
pub use sighting::{Secret, Sighting};
pub use sitting::Sitting;
use undo::{History, Step};
pub use verify::Difference;

use crate::{
    games::{Code, Game},
    kit::game::{AnyCommand, AnyEvent, Applied, Lang, Practice, Scope, Tab, is_restarted},
    rules::{Keyword, Timestamp},
};

/// A game being played, with all that is recorded of it.
pub struct Play {
    game: Game,
    recording: Recording,
    sitting: Option<Sitting>,
    /// Only the screen offers undo, so only it pays for the snapshots.
    history: Option<History>,
    finished: Vec<Outcome>,
    sightings: Vec<Sighting>,
}

/// A tab's day and whether its game is over. A frame is taken whenever this changes.
type Calendar = Option<(u8, bool)>;

impl Play {
    pub fn new(mut game: Game, recording: Recording) -> Self {
        game.date_journal(recording.began);
        Self { game, recording, sitting: None, history: None, finished: vec![], sightings: vec![] }
    }

    /// A new game, stocked with its mode's samples.
    pub fn furnished(mut game: Game, now: Timestamp) -> Self {
        let mut recording = Recording::new(now);
        recording.setup = Setup::samples(game.mode());
        let is_accepted = recording.setup.apply(&mut game, now);
        debug_assert!(is_accepted, "a sample is refused");
        Self::new(game, recording)
    }

    pub fn with_undo(self) -> Self {
        Self { history: Some(History::default()), ..self }
    }

    /// Also records the games that get replaced. A mode with no score replaces none.
    pub fn with_sitting(self) -> Self {
        if !self.game.mode().is_scored() {
            return self;
        }
        let sitting = Sitting { first: self.game.clone(), recording: self.recording.clone() };
        Self { sitting: Some(sitting), ..self }
    }

    /// Goes to the tab of the game that a code names, and notes its score to beat.
    pub fn take_up(&mut self, code: Code) {
        self.recording.last_tab = code.scope.tab().or(self.last_tab());
        if let Some(attempt) = self.game.attempt_mut(code.mode.tab_in(code.scope)) {
            attempt.to_beat = code.score.or(attempt.to_beat);
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// To show the screen a case that no seed deals.
    #[cfg(test)]
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    /// Where the player last played.
    pub fn last_tab(&self) -> Option<Tab> {
        self.recording.last_tab
    }

    /// The games that ended or were replaced since the last call.
    pub fn take_finished(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.finished)
    }

    /// The games that were dealt or begun since the last call.
    pub fn take_sightings(&mut self) -> Vec<Sighting> {
        std::mem::take(&mut self.sightings)
    }

    /// Notes that the profile had already seen a game's secrets. Returns whether that is news.
    pub fn note_seen(&mut self, scope: Scope) -> bool {
        let before = self.game.earnings(scope);
        self.game.make_practice(scope, Practice::SEEN);
        self.game.earnings(scope) != before
    }

    /// Carries out a command and records it. `lang` is the language of the frames.
    pub fn apply(&mut self, command: &AnyCommand, now: Timestamp, lang: Lang) -> Applied {
        self.prepare(now, lang);
        let scope = self.game.scope_of(command);
        let replaced = self.game.attempt_after(command).map(|next| (self.game.clone(), next));
        let is_dealt = replaced.is_some();
        let was_begun = self.game.is_begun(scope);
        let had_a_gift = self.game.gift().is_some();
        let step = self.undo_step(command);
        let was_over = self.game.is_over(scope);
        let calendars = self.calendars();

        let events = self.game.play(command, now)?;
        self.game.date_journal(now);

        let entry = Entry { at: now, command: command.print().into() };
        let frames = self.new_frames(&calendars, &events, lang);
        if let Some(sitting) = &mut self.sitting {
            sitting.recording.add_entry(entry.clone());
            sitting.recording.add_frames(frames.clone());
        }
        match replaced {
            Some((before, next)) => {
                self.finished.extend(Outcome::unfinished(&before, scope, &self.recording, lang));
                self.recording.forget(scope, &next);
            }
            None => self.recording.add_entry(entry),
        }
        self.recording.add_frames(frames);
        self.recording.last_tab = command.scope().tab().or(self.last_tab());
        if let (Some(history), Some(step)) = (&mut self.history, step) {
            history.push(step);
        }
        if is_dealt || self.game.is_begun(scope) != was_begun {
            self.sightings.extend(Sighting::of(&self.game, scope, &self.recording));
        }
        match (was_over, self.game.is_over(scope)) {
            (false, true) => self.note_ending(scope, now, lang),
            // A lost game that is taken up again keeps its own score and replay.
            (true, false) if !is_dealt => self.recording.count_another_game(scope),
            _ => {}
        }
        if let Some(pet) = self.game.gift().filter(|_| !had_a_gift) {
            let score = Some(Score::of_gift(&self.game, pet, now));
            self.finished
                .push(Outcome { score, ..Outcome::of(&self.game, scope, &self.recording, lang) });
        }
        Ok(events)
    }

    fn prepare(&mut self, now: Timestamp, lang: Lang) {
        if let Some(sitting) = &mut self.sitting {
            sitting.recording.prepare(&self.game, now, lang);
        }
        let has_forgotten = self.recording.prepare(&self.game, now, lang);
        if has_forgotten && let Some(history) = &mut self.history {
            *history = History::default();
        }
    }

    fn undo_step(&self, command: &AnyCommand) -> Option<Step> {
        self.history.as_ref()?;
        Step::before(command, &self.game, self.recording.log.len())
    }

    fn calendar(&self, tab: Tab) -> Calendar {
        self.game.progress(tab).map(|progress| (progress.day, progress.over))
    }

    fn calendars(&self) -> Vec<Calendar> {
        Tab::ALL.iter().map(|tab| self.calendar(*tab)).collect()
    }

    /// A frame of each tab on which a day or a game has just begun or ended.
    fn new_frames(&self, before: &[Calendar], events: &[AnyEvent], lang: Lang) -> Vec<Frame> {
        let has_changed =
            |tab: &Tab| self.calendar(*tab) != before[*tab as usize] || is_restarted(*tab, events);
        let changed = Tab::ALL.iter().copied().filter(has_changed);
        changed.map(|tab| Frame::of(&self.game, tab, lang)).collect()
    }

    fn note_ending(&mut self, scope: Scope, now: Timestamp, lang: Lang) {
        let score = Score::of(&self.game, scope, now);
        let parsed = |entry: &Entry| entry.parse(self.game.mode(), lang).ok();
        let moves: Vec<_> = self.recording.log.iter().filter_map(parsed).collect();
        let score = score.map(|score| score.with_spoils(&self.game, &moves));
        let outcome = Outcome::of(&self.game, scope, &self.recording, lang);
        self.finished.push(Outcome { score, ..outcome });
    }

    pub fn can_undo(&self, tab: Tab) -> bool {
        let entries = self.recording.log.len();
        self.history.as_ref().is_some_and(|history| history.last(tab, entries).is_some())
    }

    /// Takes back the last command on a tab, and returns its line.
    pub fn undo(&mut self, tab: Tab) -> Option<String> {
        let step = self.history.as_mut()?.pop(tab, self.recording.log.len())?;
        self.game.restore(step.scope, &*step.before);
        if step.scope == Scope::Town {
            self.recording.forget_frames_after(step.entry);
        }
        Some(self.recording.remove(step.entry).command.to_string())
    }
}
