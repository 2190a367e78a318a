//! The ways out of a game. Each one saves first, and asks if that fails.

use super::{App, Effect, Exit, Overlay, Screen, Task, Title};
use crate::{
    kit::{
        board::{Choice, Menu},
        text::{Say, tr},
    },
    store::Error,
};

impl App {
    pub(super) fn try_to_leave(&mut self, exit: Exit) {
        // The quit key answers its own question, so that a full disk cannot trap the player.
        if exit == Exit::Quit && self.is_asking_to_quit() {
            self.leave(exit);
            return;
        }
        self.leave_example();
        if self.open_game().is_some() {
            self.save();
            self.effects.push(Effect::SaveBefore(exit));
        } else {
            self.leave(exit);
        }
    }

    /// After a signal there is nobody to ask.
    pub(super) fn terminate(&mut self) {
        self.leave_example();
        self.save();
        self.leave(Exit::Quit);
    }

    pub(super) fn leave(&mut self, exit: Exit) {
        match (exit, &self.screen) {
            (Exit::Quit, _) => self.effects.push(Effect::Quit),
            (Exit::ToTitle, Screen::Replay(_)) => self.leave_replay(),
            (Exit::ToTitle, Screen::Keepsakes(_)) => self.close_keepsakes(),
            (Exit::ToTitle, Screen::Game(open_game)) => {
                self.screen = Screen::Title(Title::new(open_game.game().deal().level));
                self.unsaved = None;
                self.after_playback = None;
                self.effects.push(Effect::CloseGame);
                self.effects.extend(Title::effects());
            }
            (Exit::ToTitle, Screen::Title(_)) => {}
        }
    }

    pub(super) fn ask_before_losing(&mut self, exit: Exit, error: Error) {
        let lang = self.lang;
        let menu = Menu::new(tr!(lang, "screen-unsaved-title"))
            .intro(error.say(lang))
            .intro(tr!(lang, "screen-unsaved-question"))
            .command(tr!(lang, "screen-unsaved-retry"), Task::TryToLeave(exit))
            .choice(tr!(lang, "screen-keep-playing"), Choice::Close)
            .command(tr!(lang, "screen-unsaved-leave"), Task::LeaveUnsaved(exit));
        self.unsaved = Some(error);
        self.overlays = vec![Overlay::Menu(menu)];
    }

    fn is_asking_to_quit(&self) -> bool {
        let Some(Overlay::Menu(menu)) = self.overlays.last() else { return false };
        let mut choices = menu.entries.iter().map(|entry| &entry.choice);
        choices.any(|choice| matches!(choice, Choice::Do(Task::LeaveUnsaved(Exit::Quit))))
    }
}
