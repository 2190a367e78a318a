//! A game with its log. It answers requests for both front ends.

mod answer;
mod outcome;
mod recording;
mod replay;

use std::collections::VecDeque;

pub use answer::{Answer, hint, sentences};
pub use outcome::Score;
pub use recording::{Entry, Frame, Recording};
pub use replay::{Difference, Replay};

use crate::{
    games::{
        Command, Event, Game, Refusal,
        modes::command::{Request, parse},
        workshop::Workshop,
    },
    kit::{command::Print, game::Tab, text::Lang},
    rules::{Keyword, Timestamp},
};

const UNDO_DEPTH: usize = 200;

struct Undo {
    tab: Tab,
    before: Workshop,
    /// Where the command stands in the log.
    entry: usize,
}

pub struct Play {
    game: Game,
    recording: Recording,
    /// Only the screen offers undo, so only it pays for the snapshots.
    undo: Option<VecDeque<Undo>>,
    finished: Vec<Score>,
}

impl Play {
    pub fn new(game: Game, recording: Recording) -> Self {
        Self { game, recording, undo: None, finished: vec![] }
    }

    pub fn with_undo(self) -> Self {
        Self { undo: Some(VecDeque::new()), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The scores of the games that ended since the last call.
    pub fn take_finished(&mut self) -> Vec<Score> {
        std::mem::take(&mut self.finished)
    }

    /// Carries out a command and records it. `lang` is the language of the frames.
    pub fn apply(
        &mut self,
        command: &Command,
        now: Timestamp,
        lang: Lang,
    ) -> Result<Vec<Event>, Refusal> {
        let calendar =
            |game: &Game, tab| game.progress(tab).map(|progress| (progress.day, progress.over));
        let days: Vec<_> = Tab::ALL.iter().map(|tab| calendar(&self.game, *tab)).collect();
        let restart = self.recording.start.is_none() || self.recording.is_full();
        let undoable = self.undo.is_some()
            && matches!(command, Command::Hero(_) | Command::Arena(_) | Command::Mail(_));
        let before = (restart || undoable).then(|| self.game.clone());

        let events = self.game.apply(command, now)?;

        if let Some(before) = before.as_ref().filter(|_| restart) {
            self.recording = Recording::new(if self.recording.start.is_none() {
                self.recording.began
            } else {
                now
            });
            self.recording.begin(before, lang);
            self.undo.iter_mut().for_each(VecDeque::clear);
        }
        if let (Some(Game::Workshop(before)), Some(undo), Some(tab), true) =
            (before, &mut self.undo, command.scope().tab(), undoable)
        {
            undo.push_back(Undo { tab, before: *before, entry: self.recording.log.len() });
            undo.drain(..undo.len().saturating_sub(UNDO_DEPTH));
        }
        self.recording.add_command(now, command.print());
        for (&tab, day) in Tab::ALL.iter().zip(days) {
            let afresh = events.iter().any(|event| event.restarts(tab));
            if afresh || calendar(&self.game, tab) != day {
                self.recording.add_frame(&self.game, tab, lang);
                let score = Score::of(&self.game, tab, now)
                    .filter(|score| self.finished.last() != Some(score));
                self.finished.extend(score);
            }
        }
        Ok(events)
    }

    pub fn can_undo(&self, tab: Tab) -> bool {
        self.undo.iter().flatten().any(|undo| undo.tab == tab)
    }

    /// Takes back the last command on a workshop tab, and returns its line.
    pub fn undo(&mut self, tab: Tab) -> Option<String> {
        let (Game::Workshop(workshop), Some(stack)) = (&mut self.game, &mut self.undo) else {
            return None;
        };
        let undone = stack.remove(stack.iter().rposition(|undo| undo.tab == tab)?)?;
        let line = self.recording.log.get(undone.entry)?.command.to_string();
        stack
            .iter_mut()
            .filter(|later| later.entry > undone.entry)
            .for_each(|later| later.entry -= 1);
        self.recording.remove(undone.entry);
        workshop.restore(tab, undone.before);
        Some(line)
    }
}

/// Stocks an empty workshop with something to try on each tab.
pub fn furnish(game: &mut Game, now: Timestamp) {
    for line in include_str!("../../assets/workshop/samples.txt").lines() {
        if let Ok(Some(Request::Do(command))) = parse(line, game.mode()) {
            let outcome = game.apply(&command, now);
            debug_assert!(outcome.is_ok(), "{line}");
        }
    }
}
