//! What the player does in a game: a tab's own keys, undo and starting over.

use super::{App, ClockState, Effect, Overlay, Screen, Task, Tone, input::Heard};
use crate::{
    games::{Command, Refusal, View, colony::board::founding},
    kit::{
        board::{Choice, Global, Intent, Key, Menu, Voice},
        game::{Mode, Scope, Tab},
        text::{Say, game_title, shortened, tr},
    },
};

impl App {
    pub(super) fn press_on_board(&mut self, key: Key) -> Heard {
        let Screen::Game(open_game) = &mut self.screen else { return Heard::No };
        let voice = Voice { lang: self.lang, keymap: &self.keymap };
        match open_game.boards.press(&open_game.view, key, voice) {
            Some(intent) => self.follow(intent),
            None => Heard::No,
        }
    }

    /// Does what a board asked for, after a key or a click.
    pub(super) fn follow(&mut self, intent: Intent<Command>) -> Heard {
        if !self.open_game().is_some_and(|open_game| open_game.is_offered(&intent)) {
            return Heard::No;
        }
        match intent {
            Intent::Do(command) => self.perform(&command),
            Intent::EndDay => return self.end_day(),
            Intent::Menu(menu) => self.open_menu(menu.wrapped()),
            Intent::Line(line) => self.follow_line(&line),
            Intent::Form(form) => self.open_form(form),
            Intent::Copy(text) => {
                self.effects.push(Effect::Copy(text));
                self.ignored = Some(tr!(self.lang, "puzzle-copied"));
            }
            Intent::Unavailable(reason) => self.tell(reason, Tone::Refusal),
            Intent::Moved | Intent::Hidden => {}
        }
        Heard::Yes
    }

    /// The one way in which the screen changes the game.
    pub(super) fn perform(&mut self, command: &Command) {
        if let Err(refusal) = self.try_perform(command) {
            self.tell(refusal.say(self.lang), Tone::Refusal);
        }
    }

    pub(super) fn try_perform(&mut self, command: &Command) -> Result<(), Refusal> {
        let Screen::Game(open_game) = &mut self.screen else { return Ok(()) };
        let was_unstarted = open_game.clock.state() == ClockState::Unstarted;
        let events = open_game.apply(command, self.now, self.lang)?;
        if was_unstarted && self.settings.tips {
            open_game.announce_clock(Voice { lang: self.lang, keymap: &self.keymap });
        }
        // A move of the player's own takes an example over.
        if open_game.guide.take().is_some() {
            open_game.tell(tr!(self.lang, "example-taken-over"), Tone::Tip);
        }
        let is_animated = self.settings.animations && open_game.playback.is_some();
        if let Some(hall) = self.hall_after(command, &events) {
            self.after_playback = Some(hall);
        }
        if !is_animated {
            self.end_playback();
        }
        self.forget_the_question();
        self.save();
        if !matches!(command, Command::Hinted(_)) {
            self.take_stock();
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Heard {
        let lang = self.lang;
        let Screen::Game(open_game) = &mut self.screen else { return Heard::No };
        self.overlays.clear();
        if let Some(command) = open_game.boards.undo(&open_game.view) {
            self.perform(&command);
        } else if let Some(line) = open_game.play.undo(open_game.tab) {
            open_game.guide = None;
            open_game.visit(open_game.tab);
            open_game.tell(tr!(lang, "screen-undone", command = shortened(&line)), Tone::News);
            self.forget_the_question();
            self.save();
        } else if open_game.tab == Tab::Colony {
            open_game.tell(tr!(lang, "screen-colony-has-no-undo"), Tone::Refusal);
        } else {
            open_game.tell(tr!(lang, "screen-nothing-to-undo"), Tone::Refusal);
        }
        Heard::Yes
    }

    /// `action` is `Again` or `New`. It asks before it gives up a game in progress.
    pub(super) fn start_over(&mut self, action: Global) -> Heard {
        let lang = self.lang;
        let Some(open_game) = self.open_game() else { return Heard::No };
        let game = open_game.game();
        if game.mode() == Mode::Workshop {
            let (Global::New, View::Colony(colony)) = (action, &open_game.view) else {
                return Heard::No;
            };
            let intent = Intent::Menu(founding(colony.as_ref(), lang)).wrapped::<Command>();
            self.overlays.clear();
            return self.follow(intent);
        }
        if game.mode() == Mode::Puzzle && action == Global::New {
            self.ignored = Some(tr!(lang, "puzzle-one-a-day"));
            return Heard::Yes;
        }
        let scope = game.scope(open_game.tab);
        let command =
            if action == Global::New { Command::New(scope) } else { Command::Again(scope) };
        let is_begun = game.attempt(open_game.tab).is_some_and(|attempt| attempt.begun);
        // A campaign in progress refuses, and says why.
        let gives_up = is_begun && open_game.ending().is_none() && scope != Scope::Town;
        self.overlays.clear();
        if gives_up {
            let menu: Menu<Task> = Menu::new(game_title(scope, lang))
                .intro(tr!(lang, "screen-give-up"))
                .choice(tr!(lang, "screen-keep-playing"), Choice::Close)
                .command(self.keymap.binding(action).help(lang), command);
            self.overlays.push(Overlay::Menu(menu));
        } else {
            self.perform(&command);
        }
        Heard::Yes
    }
}
