//! Sends a key to whatever has the keyboard.

use crossterm::event::KeyCode;

use super::gestures::Freshness;
use crate::{
    app::{
        App,
        layer::{Heard, Kind},
    },
    kit::{
        board::{Action, Direction, Global, InMenu, Key, MAX_CHARS},
        text::tr,
    },
};

const ESC: Key = Key::Plain(KeyCode::Esc);
/// How many steps Page Up and Page Down take.
const PAGE: usize = 10;

impl App {
    pub(in crate::app) fn press(&mut self, key: Key) {
        self.pointer = None;
        let key = self.despite_caps_lock(key);
        let freshness = self.gestures.note_key(key);
        if let Some(earlier) = self.gestures.take_deferred().filter(|earlier| *earlier != key) {
            self.obey(earlier);
        }
        self.wake();
        match freshness {
            Freshness::Doubtful if self.is_irreversible(key) => self.gestures.defer(key),
            Freshness::Repeated if self.is_irreversible(key) => {
                self.shared.remark = Some(tr!(self.shared.lang, "screen-key-held", key));
            }
            Freshness::Fresh | Freshness::Doubtful | Freshness::Repeated => self.obey(key),
        }
    }

    /// A key or a click proves that the player is there, even if the terminal never reported the focus coming back.
    pub(super) fn wake(&mut self) {
        self.shared.is_focused = true;
        self.shared.remark = None;
        self.idle.wake();
    }

    pub(in crate::app) fn obey(&mut self, key: Key) {
        let action = self.shared.action(key);
        let is_too_small = self.shared.is_too_small();
        // These work anywhere, unless they are bound to a letter that is being typed.
        let is_letter = matches!(key, Key::Plain(KeyCode::Char(_)));
        if let Some(action @ (Global::Quit | Global::Suspend | Global::Repaint)) = action
            && (!is_letter || !self.is_typing() || is_too_small)
        {
            let _ = self.global(action);
            return;
        }
        if is_too_small || self.attend(action) == Heard::Yes {
            return;
        }
        if self.is_typing() {
            self.type_key(key);
        } else if self.route(key, action) != Heard::Yes {
            let help = self.shared.voice().key(Global::Help);
            self.shared.remark = Some(tr!(self.shared.lang, "screen-key-unknown", key, help));
        }
        self.settle();
    }

    pub(super) fn attend(&mut self, action: Option<Global>) -> Heard {
        self.on_screen(|screen, shared| screen.attend(action, shared))
    }

    fn route(&mut self, key: Key, action: Option<Global>) -> Heard {
        match action {
            Some(Global::Left) => self.step(Direction::Left, 1),
            Some(Global::Right) => self.step(Direction::Right, 1),
            Some(Global::Up) => self.step(Direction::Up, 1),
            Some(Global::Down) => self.step(Direction::Down, 1),
            Some(Global::PageUp) => self.step(Direction::Up, PAGE),
            Some(Global::PageDown) => self.step(Direction::Down, PAGE),
            Some(action) => return self.global(action),
            None => return self.press_on_top(key),
        }
        Heard::Yes
    }

    pub(super) fn step(&mut self, direction: Direction, times: usize) {
        (0..times).for_each(|_| self.on_top(|top, shared| top.step(direction, shared)));
    }

    /// A layer's own keys come before those of every list.
    fn press_on_top(&mut self, key: Key) -> Heard {
        self.on_top(|top, shared| {
            match (top.press(key, shared), shared.keymap.action(key)) {
                (Heard::Passed, Some(InMenu::Choose)) => return top.confirm(shared),
                (Heard::Passed, Some(InMenu::First)) => top.jump(Direction::Up, shared),
                (Heard::Passed, Some(InMenu::Last)) => top.jump(Direction::Down, shared),
                (heard, _) => return heard,
            }
            Heard::Yes
        })
    }

    fn is_bound(&self, key: Key) -> bool {
        let contexts =
            [Global::CONTEXT, InMenu::CONTEXT].into_iter().chain(self.screen().contexts());
        contexts.flat_map(|it| self.shared.keymap.context(it)).any(|it| it.keys.contains(&key))
    }

    /// A capital with no meaning of its own means what its small letter does.
    fn despite_caps_lock(&self, key: Key) -> Key {
        let Key::Plain(KeyCode::Char(letter)) = key else { return key };
        let small = Key::Plain(KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)));
        if !self.is_typing() && !self.is_bound(key) && self.is_bound(small) { small } else { key }
    }

    fn is_irreversible(&self, key: Key) -> bool {
        match self.shared.action(key).filter(|_| !self.is_typing()) {
            Some(Global::EndDay | Global::Again | Global::New) => self.screen().game().is_some(),
            Some(Global::Quit) => self.shared.unsaved.is_some(),
            _ => self.top().is_irreversible(key, &self.shared),
        }
    }

    pub(in crate::app) fn is_typing(&self) -> bool {
        self.top().kind() == Kind::Typing
    }

    fn type_key(&mut self, key: Key) {
        if key == ESC {
            return self.shared.close();
        }
        let _ = self.on_top(|top, shared| top.press(key, shared));
        self.tell_of_overflow();
    }

    /// A paste is text inside a field, and nothing outside one.
    pub(in crate::app) fn paste(&mut self, text: &str) {
        self.on_top(|top, shared| {
            if let Some(field) = top.field() {
                field.insert(text);
                top.edited(shared);
            }
        });
        self.tell_of_overflow();
    }

    fn tell_of_overflow(&mut self) {
        self.on_top(|top, shared| {
            if top.field().is_some_and(|field| std::mem::take(&mut field.has_overflowed)) {
                shared.remark = Some(tr!(shared.lang, "screen-line-full", most = MAX_CHARS));
            }
        });
    }
}
