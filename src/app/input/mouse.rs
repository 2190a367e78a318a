//! The mouse. A click becomes what a key would have done.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::{
    app::{App, layer::Heard},
    kit::{
        board::{Choice, Direction, Global, Key},
        draw::Click,
        mode::Target,
    },
};

impl App {
    /// Whether an event could change the screen. The terminal reports every movement, and most cannot.
    pub fn heeds(&self, event: MouseEvent) -> bool {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Moved => self.pointer.is_none_or(|was| self.marks.differ(was, at)),
            MouseEventKind::Down(_) | MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => true,
            _ => false,
        }
    }

    pub(in crate::app) fn focus(&mut self, is_focused: bool) {
        // Some terminals report the focus as soon as they are asked to, with no click.
        if is_focused && !self.shared.is_focused {
            self.gestures.note_focus();
        }
        self.shared.is_focused = is_focused;
    }

    pub(in crate::app) fn use_mouse(&mut self, event: MouseEvent) {
        if self.shared.is_too_small() || !self.shared.settings.mouse {
            return;
        }
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Moved => self.pointer = Some(at),
            MouseEventKind::Down(MouseButton::Left) => self.click(at),
            MouseEventKind::ScrollUp => self.scroll(Direction::Up),
            MouseEventKind::ScrollDown => self.scroll(Direction::Down),
            _ => {}
        }
    }

    fn scroll(&mut self, direction: Direction) {
        if self.gestures.note_notch(direction) {
            self.pointer = None;
            self.wake();
            if self.attend(None) != Heard::Yes {
                self.step(direction, 1);
            }
        }
    }

    /// A double click may select and then act, but it never acts twice.
    fn click(&mut self, at: Position) {
        let only_focuses = self.gestures.take_focusing() || !self.shared.is_focused;
        // What the click did is worth more than the explanation of what was clicked.
        self.pointer = None;
        self.wake();
        let has_acted =
            only_focuses || self.gestures.is_doubled(at) || self.follow(self.marks.click_at(at));
        self.gestures.note_click(at, has_acted);
    }

    /// Returns whether it did more than select or move.
    fn follow(&mut self, click: Option<Click<Target>>) -> bool {
        let target = match click {
            Some(Click::Press(key)) => {
                self.obey(key);
                return !self.is_an_arrow(key);
            }
            Some(Click::On(target)) => Some(target),
            None => None,
        };
        if self.attend(None) == Heard::Yes {
            return true;
        }
        let state = |app: &Self| (app.shared.effects.len(), app.changes_made);
        let before = state(self);
        match target {
            Some(Target::Tab(tab)) => _ = self.global(Global::opening(tab)),
            Some(Target::Menu) => self.shared.choose(Choice::Open(Box::new(self.corner_menu()))),
            Some(own) => self.on_top(|top, shared| top.click(&own, shared)),
            None => {}
        }
        self.settle();
        state(self) != before
    }

    fn is_an_arrow(&self, key: Key) -> bool {
        use Global::{Down, Left, Right, Up};
        // In a text field the arrows are the usual ones, whatever has been rebound.
        matches!(self.shared.action(key), Some(Left | Right | Up | Down))
            || matches!(
                key,
                Key::Plain(KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down)
            )
    }
}
