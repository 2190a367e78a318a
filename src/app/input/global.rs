//! The keys that do one thing everywhere.

use super::keys::Heard;
use crate::{
    app::{App, Effect, Exit, Overlay, Palette, Screen, Task},
    kit::{
        board::{Choice, Direction, Global, InReplay, Page, Room, Voice, cycled},
        game::{Mode, Tab},
        text::tr,
    },
    rules::Keyword,
};

/// How many steps Page Up and Page Down take.
const PAGE: usize = 10;

impl App {
    pub(in crate::app) fn global(&mut self, action: Global) -> Heard {
        match action {
            Global::Left => self.step(Direction::Left),
            Global::Right => self.step(Direction::Right),
            Global::Up => self.step(Direction::Up),
            Global::Down => self.step(Direction::Down),
            Global::PageUp => (0..PAGE).for_each(|_| self.step(Direction::Up)),
            Global::PageDown => (0..PAGE).for_each(|_| self.step(Direction::Down)),
            Global::Hero => return self.visit(|_| Tab::Hero),
            Global::Arena => return self.visit(|_| Tab::Arena),
            Global::Colony => return self.visit(|_| Tab::Colony),
            Global::Mail => return self.visit(|_| Tab::Mail),
            Global::NextTab => return self.visit(|open| beside(open, 1)),
            Global::PreviousTab => return self.visit(|open| beside(open, -1)),
            Global::Help => self.toggle_help(),
            Global::Book => self.overlays = vec![Overlay::Book(self.rule_book())],
            Global::Settings => self.overlays = vec![Overlay::Settings { row: 0 }],
            Global::Examples => return self.offer_examples(),
            Global::Command => return self.open_command_line(),
            Global::Messages => return self.open_messages(),
            Global::Pause => return self.pause(),
            Global::Back => return self.back(),
            Global::Repaint => self.effects.push(Effect::Repaint),
            Global::Quit => self.try_to_leave(Exit::Quit),
            Global::Suspend => {
                self.save();
                self.effects.push(Effect::Suspend);
            }
            Global::EndDay => return self.end_day(),
            Global::Town => return self.open_town(),
            Global::Hint => return self.ask_for_hint(),
            Global::Undo => return self.undo(),
            Global::Again if matches!(self.screen, Screen::Keepsakes(_)) => {
                return self.play_past_seed();
            }
            Global::Again | Global::New => return self.start_over(action),
        }
        Heard::Yes
    }

    /// `choose` picks the tab to open, given the one that is open.
    pub(in crate::app) fn visit(&mut self, choose: impl FnOnce(Tab) -> Tab) -> Heard {
        let has_one_tab = |mode: Mode| mode.tabs().len() == 1;
        match &mut self.screen {
            Screen::Title(_) => return Heard::No,
            Screen::Game(open_game) if has_one_tab(open_game.game().mode()) => return Heard::No,
            Screen::Replay(viewer) if has_one_tab(viewer.replay.mode) => return Heard::No,
            Screen::Game(open_game) => open_game.visit(choose(open_game.tab)),
            Screen::Replay(viewer) => viewer.visit(choose(viewer.tab)),
            Screen::Keepsakes(keepsakes) => keepsakes.tab = choose(keepsakes.tab),
        }
        self.overlays.clear();
        self.take_stock();
        Heard::Yes
    }

    fn toggle_help(&mut self) {
        if self.overlays.pop_if(|overlay| matches!(overlay, Overlay::Page(_))).is_none() {
            self.overlays = vec![Overlay::Page(self.help_page())];
        }
    }

    fn open_command_line(&mut self) -> Heard {
        let Some(open_game) = self.open_game() else { return Heard::No };
        self.overlays = vec![Overlay::Palette(Palette::new(open_game.game()))];
        Heard::Yes
    }

    fn open_messages(&mut self) -> Heard {
        let Some(open_game) = self.open_game() else { return Heard::No };
        let notes = open_game.notes().iter().map(|note| format!("· {}", note.text));
        let mut page = Page::of_sentences(tr!(self.lang, "screen-messages"), notes);
        page.scroll_by(isize::MAX, Room::of_screen(self.size));
        self.overlays = vec![Overlay::Page(page)];
        Heard::Yes
    }

    /// It never closes a question.
    fn pause(&mut self) -> Heard {
        let voice = Voice { lang: self.lang, keymap: &self.keymap };
        match &mut self.screen {
            _ if !self.overlays.is_empty() => return Heard::No,
            Screen::Title(_) | Screen::Keepsakes(_) => return Heard::No,
            Screen::Game(open_game) => open_game.toggle_pause(voice),
            Screen::Replay(viewer) => viewer.toggle_playing(),
        }
        Heard::Yes
    }

    fn back(&mut self) -> Heard {
        if self.overlays.pop().is_some() {
            return Heard::Yes;
        }
        match &mut self.screen {
            Screen::Title(_) => return Heard::No,
            Screen::Replay(_) => self.leave_replay(),
            Screen::Keepsakes(_) => self.close_keepsakes(),
            Screen::Game(open_game) => {
                if !open_game.boards.back(&open_game.view) {
                    self.open_menu(self.game_menu());
                }
            }
        }
        Heard::Yes
    }

    pub(super) fn in_replay(&mut self, action: InReplay) {
        let Screen::Replay(viewer) = &self.screen else { return };
        match action {
            InReplay::Day => self.overlays = vec![Overlay::Menu(viewer.days(self.lang))],
            InReplay::Start => self.choose(Choice::Do(Task::Seek(0))),
            InReplay::End => self.choose(Choice::Do(Task::Seek(usize::MAX))),
        }
    }
}

fn beside(open: Tab, by: isize) -> Tab {
    Tab::ALL[cycled(open as usize, by, Tab::ALL.len())]
}
