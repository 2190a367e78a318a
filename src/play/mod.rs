//! A game with its recording. It answers requests for both front ends.

mod answer;
mod entry;
mod frame;
mod medals;
mod outcome;
mod par;
mod recording;
mod replay;
mod score;
mod setup;
mod sitting;
#[cfg(test)]
mod tests;
mod undo;
mod verify;

pub use answer::{Answer, hint, sentences};
pub use entry::Entry;
pub use frame::Frame;
pub use medals::Medal;
pub use outcome::Outcome;
pub use par::Par;
pub use recording::Recording;
pub use replay::Replay;
pub use score::{GrownPet, Score};
use setup::Setup;
#[cfg(test)]
pub use setup::furnish;
pub use sitting::Sitting;
use undo::{History, Step};
pub use verify::Difference;

use crate::{
    games::{Command, Event, Game, Refusal},
    kit::{
        command::Print,
        game::{Mode, Scope, Tab},
        text::Lang,
    },
    rules::{Keyword, Timestamp},
};

pub struct Play {
    game: Game,
    recording: Recording,
    sitting: Option<Sitting>,
    /// Only the screen offers undo, so only it pays for the snapshots.
    history: Option<History>,
    finished: Vec<Outcome>,
}

/// A tab's day and whether its game is over. A frame is taken whenever this changes.
type Calendar = Option<(u8, bool)>;

impl Play {
    pub fn new(game: Game, recording: Recording) -> Self {
        Self { game, recording, sitting: None, history: None, finished: vec![] }
    }

    /// A new Workshop, with something to try on each tab.
    pub fn furnished(mut game: Game, now: Timestamp) -> Self {
        let mut recording = Recording::new(now);
        recording.setup = Setup::samples();
        let is_accepted = recording.setup.apply(&mut game, now);
        debug_assert!(is_accepted, "a sample is refused");
        Self::new(game, recording)
    }

    pub fn with_undo(self) -> Self {
        Self { history: Some(History::default()), ..self }
    }

    /// Also records the games that get replaced. The Workshop is one game, so it needs nothing more.
    pub fn with_sitting(self) -> Self {
        if self.game.mode() == Mode::Workshop {
            return self;
        }
        let sitting = Sitting { first: self.game.clone(), recording: self.recording.clone() };
        Self { sitting: Some(sitting), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    pub fn par(&self, scope: Scope) -> Par {
        Par { game: self.game.clone(), scope, opening: self.recording.opening.clone() }
    }

    /// Where the player last played.
    pub fn last_tab(&self) -> Option<Tab> {
        self.recording.last_tab
    }

    /// The games that ended or were replaced since the last call.
    pub fn take_finished(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.finished)
    }

    /// Carries out a command and records it. `lang` is the language of the frames.
    pub fn apply(
        &mut self,
        command: &Command,
        now: Timestamp,
        lang: Lang,
    ) -> Result<Vec<Event>, Refusal> {
        self.prepare(now, lang);
        let scope = self.game_of(command);
        let next_attempt = self.game.attempt_at(scope).and_then(|it| command.next_attempt(it));
        let replaced = next_attempt.map(|next| (self.game.clone(), next));
        let step = self.undo_step(command);
        let was_over = self.game.is_over(scope);
        let calendars = self.calendars();

        let events = self.game.apply(command, now)?;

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
                self.recording.drop_needless_opening(&self.game);
            }
            None => self.recording.add_entry(entry),
        }
        self.recording.add_frames(frames);
        self.recording.last_tab = command.scope().tab().or(self.last_tab());
        if let (Some(history), Command::Empty) = (&mut self.history, command) {
            *history = History::default();
        }
        if let (Some(history), Some(step)) = (&mut self.history, step) {
            history.push(step);
        }
        if *command == Command::Retry {
            // The lost campaign keeps its own score and replay.
            self.recording.count_another_game(scope);
        }
        if !was_over && self.game.is_over(scope) {
            self.note_ending(scope, now, lang);
        }
        Ok(events)
    }

    /// Which of [`Game::scopes`] a command belongs to.
    fn game_of(&self, command: &Command) -> Scope {
        command.scope().tab().map_or(Scope::Town, |tab| self.game.scope(tab))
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

    fn undo_step(&self, command: &Command) -> Option<Step> {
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
    fn new_frames(&self, before: &[Calendar], events: &[Event], lang: Lang) -> Vec<Frame> {
        let has_changed = |tab: &Tab| {
            self.calendar(*tab) != before[*tab as usize]
                || events.iter().any(|event| event.restarts(*tab))
        };
        let changed = Tab::ALL.iter().copied().filter(has_changed);
        changed.map(|tab| Frame::of(&self.game, tab, lang)).collect()
    }

    fn note_ending(&mut self, scope: Scope, now: Timestamp, lang: Lang) {
        // Any tab of a campaign gives its score.
        let score = Score::of(&self.game, scope.tab().unwrap_or(Tab::Arena), now);
        let parsed = |entry: &Entry| entry.parse(self.game.mode(), lang).ok();
        let moves: Vec<_> = self.recording.log.iter().filter_map(parsed).collect();
        let score = score.map(|score| score.with_keepsakes(&self.game, &moves));
        let outcome = Outcome::of(&self.game, scope, &self.recording, lang);
        self.finished.push(Outcome { score, ..outcome });
    }

    pub fn can_undo(&self, tab: Tab) -> bool {
        self.history.as_ref().is_some_and(|history| history.has(tab))
    }

    /// Takes back the last command on a Workshop tab, and returns its line.
    pub fn undo(&mut self, tab: Tab) -> Option<String> {
        let Game::Workshop(workshop) = &mut self.game else { return None };
        let step = self.history.as_mut()?.pop(tab)?;
        workshop.restore(tab, step.before);
        Some(self.recording.remove(step.entry).command.to_string())
    }
}
