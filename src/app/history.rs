//! From the history: watching a past game, and playing its seed again.

use super::{App, Effect, Keepsakes, Screen, Shelf, Task, Viewer, input::Heard};
use crate::{
    kit::{board::Choice, text::tr},
    play::Replay,
};

impl App {
    /// Deals the selected game of the history again.
    pub(super) fn play_past_seed(&mut self) -> Heard {
        let row = self.keepsakes().filter(|it| it.shelf() == Shelf::History).map(Keepsakes::cursor);
        let Some(score) = row.and_then(|row| self.past_game(row)) else { return Heard::No };
        let opening = self.launch.opening.again(score);
        self.launch.tab = score.scope.tab();
        self.choose(Choice::Do(Task::Open(opening, None)));
        Heard::Yes
    }

    pub(super) fn watch_past_game(&mut self, replay: Option<Box<Replay>>) {
        let Some(replay) = replay else {
            self.ignored = Some(tr!(self.lang, "keepsakes-no-replay"));
            return;
        };
        let mut viewer = Viewer::new(*replay, self.lang);
        viewer.came_from = self.keepsakes().cloned();
        viewer.toggle_playing();
        self.screen = Screen::Replay(Box::new(viewer));
    }

    /// Back to the history, or out of the program if that was called to watch it.
    pub(super) fn leave_replay(&mut self) {
        let Screen::Replay(viewer) = &mut self.screen else { return };
        match viewer.came_from.take() {
            Some(keepsakes) => self.screen = Screen::Keepsakes(keepsakes),
            None => self.effects.push(Effect::Quit),
        }
    }
}
