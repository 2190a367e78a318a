//! The daily puzzle on screen: opening today's, and bringing it to its end.

use super::{App, Effect, Task};
use crate::{
    games::View,
    kit::{
        board::Choice,
        game::{Mode, Tab},
    },
    store::Opening,
};

impl App {
    /// Today's has its own slot, so this goes on with it, or shows how it ended.
    pub(super) fn open_puzzle(&mut self) {
        let opening = Opening { mode: Some(Mode::Puzzle), ..self.launch.opening.for_a_save() };
        self.choose(Choice::Do(Task::Open(opening, None)));
    }

    /// No day follows the puzzle's, so an empty sack needs no key to end it.
    pub(super) fn end_solved_puzzle(&mut self) {
        let Some(open_game) = self.open_game() else { return };
        let View::Mail(street) = &open_game.view else { return };
        if street.date.is_some() && street.puzzle.is_done() && !street.progress.over {
            self.perform(&open_game.game().end_day(Tab::Mail));
        }
    }

    pub(super) fn note_puzzle_ending(&mut self) {
        let lines = self.open_game().and_then(|open_game| open_game.game().puzzle_share(self.lang));
        self.parting = lines.into_iter().flatten().collect();
        self.puzzles = None;
        self.effects.push(Effect::ReadPuzzles);
    }
}
