//! The mouse. A click becomes what a key would have done.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{App, Screen};
use crate::{
    games::modes,
    kit::{
        board::{Direction, Voice},
        draw::Click,
        game::Tab,
    },
};

/// What can be clicked, besides what stands for a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    OnBoard(modes::board::Target),
    Tab(Tab),
    /// The button in the corner.
    Menu,
    /// A row of whichever menu, form or list has the keys.
    Row(usize),
}

impl From<modes::board::Target> for Target {
    fn from(target: modes::board::Target) -> Self {
        Self::OnBoard(target)
    }
}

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

    pub(super) fn use_mouse(&mut self, event: MouseEvent) {
        let at = Position::new(event.column, event.row);
        self.pointer = Some(at);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => self.click(at),
            MouseEventKind::ScrollUp => self.step(Direction::Up),
            MouseEventKind::ScrollDown => self.step(Direction::Down),
            _ => {}
        }
    }

    fn click(&mut self, at: Position) {
        match self.marks.click_at(at) {
            Some(Click::Press(key)) => self.press(key),
            Some(Click::On(Target::OnBoard(target))) => {
                self.end_playback();
                let Screen::Game(open_game) = &mut self.screen else { return };
                let voice = Voice { lang: self.lang, keymap: &self.keymap };
                let intent = open_game.boards.click(&open_game.view, target, voice);
                self.follow(intent);
            }
            _ => {}
        }
    }
}
