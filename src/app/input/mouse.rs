//! The mouse. A click becomes what a key would have done.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{
    keys::Heard,
    repeats::{Freshness, Stroke},
};
use crate::{
    app::{App, Screen},
    games::{campaign, modes},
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
    InHall(campaign::board::Target),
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

impl From<campaign::board::Target> for Target {
    fn from(target: campaign::board::Target) -> Self {
        Self::InHall(target)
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

    pub(in crate::app) fn use_mouse(&mut self, event: MouseEvent) {
        if self.is_too_small() || !self.settings.mouse {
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
        if self.attend() == Heard::No {
            self.step(direction);
        }
    }

    /// What every use of the mouse does first. Says whether that used it up, by skipping a battle.
    fn attend(&mut self) -> Heard {
        // What the click did is worth more than the explanation of what was clicked.
        self.pointer = None;
        self.wake();
        self.touch_clock();
        self.skip_animation()
    }

    fn click(&mut self, at: Position) {
        let click = self.marks.click_at(at);
        if let Some(Click::Press(key)) = click {
            self.pointer = None;
            self.press(key);
            return;
        }
        // A double click may select and then act, but it never acts twice.
        let is_doubled = self.guard.note(Stroke::Click(at)) == Freshness::Repeated;
        if is_doubled && self.guard.last_click_acted || self.attend() == Heard::Yes {
            return;
        }
        let effects = self.effects.len();
        let overlays = self.overlays.len();
        if let Some(Click::On(target)) = click {
            self.click_on(target);
        }
        self.guard.last_click_acted =
            self.effects.len() > effects || self.overlays.len() != overlays;
    }

    fn click_on(&mut self, target: Target) {
        match target {
            Target::Tab(tab) => _ = self.visit(|_| tab),
            Target::Row(row) => self.click_row(row),
            Target::InHall(target) => {
                self.in_hall(|hall, view, lang| hall.click(view, target, lang))
            }
            Target::Menu => {
                self.overlays.clear();
                self.open_menu(self.game_menu());
            }
            Target::OnBoard(target) => {
                let Screen::Game(open_game) = &mut self.screen else { return };
                let voice = Voice { lang: self.lang, keymap: &self.keymap };
                if let Some(intent) = open_game.boards.click(&open_game.view, target, voice) {
                    let _ = self.follow(intent);
                }
            }
        }
    }
}
