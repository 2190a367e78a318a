//! Sends a key to whatever has the keyboard.

use crossterm::event::KeyCode;

use super::repeats::{Freshness, Stroke};
use crate::{
    app::{App, Overlay, Screen},
    kit::{
        board::{
            Action, Choice, Direction, Global, InExample, InKeepsakes, InMenu, InReplay, Intent,
            Key, Keymap, OnTitle,
        },
        text::tr,
    },
};

const ENTER: Key = Key::Plain(KeyCode::Enter);
const ESC: Key = Key::Plain(KeyCode::Esc);

/// Whether a key had a meaning where it was pressed.
#[must_use]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heard {
    Yes,
    No,
}

impl App {
    pub(in crate::app) fn press(&mut self, key: Key) {
        // Esc and a letter that arrive in one read look like Alt with that letter.
        if let Key::Alt(letter) = key
            && !self.is_bound(key)
        {
            self.press(ESC);
            self.press(Key::Plain(KeyCode::Char(letter)));
            return;
        }
        let key = self.despite_caps_lock(key);
        let freshness = self.guard.note(Stroke::Key(key));
        if let Some(earlier) = self.guard.take_deferred().filter(|earlier| *earlier != key) {
            self.obey(earlier);
        }
        self.wake();
        match freshness {
            Freshness::Doubtful if self.is_for_good(key) => self.guard.defer(key),
            Freshness::Repeated if self.is_for_good(key) => {
                self.ignored = Some(tr!(self.lang, "screen-key-held", key));
            }
            Freshness::Fresh | Freshness::Doubtful | Freshness::Repeated => self.obey(key),
        }
    }

    /// A key or a click proves that the player is there, even if the terminal never reported the focus coming back.
    pub(super) fn wake(&mut self) {
        self.focused = true;
        self.ignored = None;
        if let Some(open_game) = self.open_game_mut() {
            open_game.headlines.clear();
        }
        self.idle.wake();
    }

    pub(in crate::app) fn obey(&mut self, key: Key) {
        let action = self.global_action(key);
        // These work anywhere, unless they are bound to a letter that is being typed.
        let is_letter = matches!(key, Key::Plain(KeyCode::Char(_)));
        if let Some(action @ (Global::Quit | Global::Suspend | Global::Repaint)) = action
            && (!is_letter || !self.is_typing() || self.is_too_small())
        {
            let _ = self.global(action);
            return;
        }
        if self.is_too_small() {
            return;
        }
        if action != Some(Global::Pause) {
            self.touch_clock();
        }
        if self.skip_animation() == Heard::Yes {
            return;
        }
        if self.is_typing() {
            self.type_key(key);
        } else if self.route(key, action) == Heard::No {
            let help = self.voice().key(Global::Help);
            self.ignored = Some(tr!(self.lang, "screen-key-unknown", key, help));
        }
    }

    pub(super) fn touch_clock(&mut self) {
        if let Some(open_game) = self.open_game_mut() {
            open_game.clock.key_pressed(open_game.is_on_the_clocks_tab());
        }
    }

    /// A key skips an animation and still acts. But the key that skips a battle must not dismiss the morning's news.
    pub(super) fn skip_animation(&mut self) -> Heard {
        let brings_news = self.after_playback.is_some();
        self.end_playback();
        if brings_news { Heard::Yes } else { Heard::No }
    }

    fn global_action(&self, key: Key) -> Option<Global> {
        if key == Keymap::INTERRUPT { Some(Global::Quit) } else { self.keymap.action(key) }
    }

    fn route(&mut self, key: Key, action: Option<Global>) -> Heard {
        if let Some(action) = action {
            return self.global(action);
        }
        if self.overlays.is_empty() && self.press_on_screen(key) == Heard::Yes {
            return Heard::Yes;
        }
        match self.keymap.action(key) {
            Some(InMenu::Choose) => return self.confirm(),
            Some(InMenu::First) => self.jump(Direction::Up),
            Some(InMenu::Last) => self.jump(Direction::Down),
            None => return Heard::No,
        }
        Heard::Yes
    }

    /// The keys of the screen itself, or else of its open tab.
    fn press_on_screen(&mut self, key: Key) -> Heard {
        let is_guided = self.open_game().is_some_and(|open_game| open_game.guide.is_some());
        if let (Screen::Replay(_), Some(action)) =
            (&self.screen, self.keymap.action::<InReplay>(key))
        {
            self.in_replay(action);
        } else if let (Screen::Title(_), Some(action)) = (&self.screen, self.keymap.action(key)) {
            match action {
                OnTitle::Puzzle => self.open_puzzle(),
                OnTitle::Garden => self.open_keepsakes(),
            }
        } else if let (Screen::Keepsakes(_), Some(action)) = (&self.screen, self.keymap.action(key))
        {
            return self.in_keepsakes(action);
        } else if let Some(action) = self.keymap.action::<InExample>(key).filter(|_| is_guided) {
            self.in_example(action);
        } else {
            return self.press_on_board(key);
        }
        Heard::Yes
    }

    fn is_bound(&self, key: Key) -> bool {
        let here = match &self.screen {
            Screen::Game(open_game) => open_game.boards.context(&open_game.view),
            Screen::Title(_) => OnTitle::CONTEXT,
            Screen::Replay(_) => InReplay::CONTEXT,
            Screen::Keepsakes(_) => InKeepsakes::CONTEXT,
        };
        let contexts = [Global::CONTEXT, InMenu::CONTEXT, InExample::CONTEXT, here];
        contexts.into_iter().flat_map(|it| self.keymap.context(it)).any(|it| it.keys.contains(&key))
    }

    /// A capital with no meaning of its own means what its small letter does.
    fn despite_caps_lock(&self, key: Key) -> Key {
        let Key::Plain(KeyCode::Char(letter)) = key else { return key };
        let small = Key::Plain(KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)));
        if !self.is_typing() && !self.is_bound(key) && self.is_bound(small) { small } else { key }
    }

    /// Whether a key would now do something that cannot be undone.
    fn is_for_good(&self, key: Key) -> bool {
        let action = self.global_action(key).filter(|_| !self.is_typing());
        let chooses = self.keymap.action(key) == Some(InMenu::Choose);
        let Some(open_game) = self.open_game() else {
            return chooses && self.selection_is_for_good();
        };
        let can_undo = open_game.tab_has_undo();
        match (action, self.overlays.last()) {
            (Some(Global::EndDay | Global::Again | Global::New), _) => true,
            (Some(Global::Quit), _) => self.unsaved.is_some(),
            (Some(_), _) => false,
            (None, Some(Overlay::Menu(_))) => chooses && self.selection_is_for_good(),
            (None, Some(Overlay::Hall(hall))) => chooses && self.commands_from(hall),
            (None, Some(Overlay::Form(_))) => key == ENTER && !can_undo,
            (None, Some(_)) => false,
            (None, None) if open_game.guide.is_some() => false,
            (None, None) => {
                match open_game.boards.clone().press(&open_game.view, key, self.voice()) {
                    Some(Intent::Do(command)) => !can_undo && !command.is_pencil_mark(),
                    Some(Intent::EndDay) => true,
                    _ => false,
                }
            }
        }
    }

    pub(super) fn selection_is_for_good(&self) -> bool {
        let Some(Overlay::Menu(menu)) = self.overlays.last() else { return false };
        menu.selection()
            .is_some_and(|entry| matches!(&entry.choice, Choice::Do(task) if task.is_for_good()))
    }

    pub(super) fn is_typing(&self) -> bool {
        matches!(
            self.overlays.last(),
            Some(Overlay::Form(_) | Overlay::Palette(_) | Overlay::Book(_))
        )
    }

    fn type_key(&mut self, key: Key) {
        match (self.overlays.last_mut(), &self.screen) {
            _ if key == ESC => _ = self.overlays.pop(),
            _ if key == ENTER => self.submit(),
            (Some(Overlay::Form(form)), _) => {
                form.press(key);
                self.preview_form();
            }
            (Some(Overlay::Book(book)), _) => book.press(key, self.size),
            (Some(Overlay::Palette(palette)), Screen::Game(open_game)) => {
                palette.press(key, &self.history, open_game.game())
            }
            _ => {}
        }
    }

    /// A paste is text inside a field, and nothing outside one.
    pub(in crate::app) fn paste(&mut self, text: &str) {
        match (self.overlays.last_mut(), &self.screen) {
            (Some(Overlay::Form(form)), _) => {
                if let Some(field) = form.text_field() {
                    field.insert(text);
                }
                self.preview_form();
            }
            (Some(Overlay::Book(book)), _) => {
                book.search.insert(text);
                book.refresh();
            }
            (Some(Overlay::Palette(palette)), Screen::Game(open_game)) => {
                palette.field.insert(text);
                palette.refresh(open_game.game());
            }
            _ => {}
        }
    }
}
