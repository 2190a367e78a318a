//! Sends a key to whatever has the keyboard.

use crossterm::event::KeyCode;

use super::{App, Effect, Overlay, Palette, Screen, Task, Title};
use crate::{
    games::Command,
    kit::{
        board::{Choice, Direction, Global, InMenu, InReplay, Key, Keymap, Room, cycled},
        game::{Level, Tab},
    },
    rules::Keyword,
    store::settings::Setting,
};

/// How many steps Page Up and Page Down take.
const PAGE: usize = 10;

fn movement(action: Global) -> Option<(Direction, usize)> {
    Some(match action {
        Global::Left => (Direction::Left, 1),
        Global::Right => (Direction::Right, 1),
        Global::Up => (Direction::Up, 1),
        Global::Down => (Direction::Down, 1),
        Global::PageUp => (Direction::Up, PAGE),
        Global::PageDown => (Direction::Down, PAGE),
        _ => return None,
    })
}

fn tab_for(action: Global, open: Tab) -> Option<Tab> {
    let beside = |by| Tab::ALL[cycled(open as usize, by, Tab::ALL.len())];
    Some(match action {
        Global::Hero => Tab::Hero,
        Global::Arena => Tab::Arena,
        Global::Colony => Tab::Colony,
        Global::Mail => Tab::Mail,
        Global::NextTab => beside(1),
        Global::PreviousTab => beside(-1),
        _ => return None,
    })
}

impl App {
    pub(super) fn press(&mut self, key: Key) {
        let action =
            if key == Keymap::INTERRUPT { Some(Global::Quit) } else { self.keymap.action(key) };
        let is_letter = matches!(key, Key::Plain(KeyCode::Char(_)));
        let leaves = matches!(action, Some(Global::Quit | Global::Suspend));
        // A key proves that the player is there, even if the terminal never reported the focus coming back.
        self.focused = true;
        if self.is_too_small() || leaves && !is_letter {
            return action.filter(|_| leaves).into_iter().for_each(|action| self.global(action));
        }
        let had_overlay = self.overlays.len();
        let pauses = action == Some(Global::Pause) && self.overlays.is_empty();
        if !pauses {
            self.with_open_game(|open_game| open_game.clock.key_pressed());
        }
        self.end_playback();
        if self.overlays.len() > had_overlay && !leaves {
            // The key that skipped the battle must not also dismiss the morning's news.
            return;
        }
        if self.is_typing() {
            return self.type_key(key);
        }
        match action {
            Some(action) => self.global(action),
            None if self.keymap.action(key) == Some(InMenu::First)
                && self.open_game().is_some() =>
            {
                self.with_open_game(|it| it.boards.jump(&it.view, Direction::Up))
            }
            None if self.keymap.action(key) == Some(InMenu::Last) && self.open_game().is_some() => {
                self.with_open_game(|it| it.boards.jump(&it.view, Direction::Down))
            }
            None if self.overlays.is_empty() && self.open_game().is_some() => {
                self.press_on_board(key)
            }
            None if self.keymap.action(key) == Some(InMenu::Choose) => self.confirm(),
            None => self.keymap.action(key).into_iter().for_each(|action| self.in_replay(action)),
        }
    }

    fn is_typing(&self) -> bool {
        match self.overlays.last() {
            Some(Overlay::Form(_) | Overlay::Palette(_) | Overlay::Book(_)) => true,
            _ => false,
        }
    }

    fn type_key(&mut self, key: Key) {
        match (key, self.overlays.last_mut(), &self.screen) {
            (Key::Plain(KeyCode::Esc), ..)
            | (Key::Plain(KeyCode::Enter), Some(Overlay::Book(_)), _) => drop(self.overlays.pop()),
            (Key::Plain(KeyCode::Enter), ..) => self.submit(),
            (_, Some(Overlay::Form(form)), _) => form.press(key),
            (_, Some(Overlay::Palette(palette)), Screen::Game(open_game)) => {
                palette.press(key, &self.history, open_game.game())
            }
            (_, Some(Overlay::Book(book)), _) => book.press(key, self.size),
            _ => {}
        }
        self.preview_form();
    }

    /// A paste is text inside a field, and nothing outside one.
    pub(super) fn paste(&mut self, text: &str) {
        match (self.overlays.last_mut(), &self.screen) {
            (Some(Overlay::Form(form)), _) => {
                form.text_field().into_iter().for_each(|field| field.insert(text))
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
        self.preview_form();
    }

    pub(super) fn global(&mut self, action: Global) {
        if let Some((direction, steps)) = movement(action) {
            return (0..steps).for_each(|_| self.step(direction));
        }
        if let Some(tab) = self.open_tab().and_then(|open| tab_for(action, open)) {
            return self.choose(Choice::Visit(tab));
        }
        // The key that asked before dusk also answers.
        if action == Global::EndDay && self.offers_dusk() {
            return self.confirm();
        }
        let overlay = match (action, &mut self.screen) {
            (Global::Quit | Global::Suspend, _) => {
                self.save();
                return self.effects.push(if action == Global::Quit {
                    Effect::Quit
                } else {
                    Effect::Suspend
                });
            }
            (Global::Back, _) if !self.overlays.is_empty() => return drop(self.overlays.pop()),
            (Global::Help, _) if matches!(self.overlays.last(), Some(Overlay::Page(_))) => {
                return drop(self.overlays.pop());
            }
            (Global::Help, _) => Overlay::Page(self.help_page()),
            (Global::Book, _) => Overlay::Book(self.rule_book()),
            (Global::Settings, _) => Overlay::Settings { row: 0 },
            (Global::Command, Screen::Game(open_game)) => {
                Overlay::Palette(Palette::new(open_game.game()))
            }
            (_, Screen::Game(_)) => {
                self.overlays.clear();
                return self.in_game(action);
            }
            (Global::Pause, Screen::Replay(viewer)) => return viewer.toggle_playing(),
            (Global::Back, Screen::Replay(_)) => return self.effects.push(Effect::Quit),
            _ => return,
        };
        self.overlays = vec![overlay];
    }

    fn offers_dusk(&self) -> bool {
        let (Some(Overlay::Menu(menu)), Some(open_game)) = (self.overlays.last(), self.open_game())
        else {
            return false;
        };
        menu.entries
            .get(menu.selected)
            .is_some_and(|entry| matches!(&entry.choice, Choice::Do(Task::Play(command)) if *command == open_game.game().end_day(open_game.tab)))
    }

    fn open_tab(&self) -> Option<Tab> {
        match &self.screen {
            Screen::Title(_) => None,
            Screen::Game(open_game) => Some(open_game.tab),
            Screen::Replay(viewer) => Some(viewer.tab),
        }
    }

    pub(super) fn step(&mut self, direction: Direction) {
        let by = direction.sign();
        match (self.overlays.last_mut(), &mut self.screen) {
            (Some(Overlay::Page(page)), _) => page.scroll_by(by, Room::of_screen(self.size)),
            (Some(Overlay::Settings { row }), _) if direction.is_vertical() => {
                *row = cycled(*row, by, Setting::ALL.len())
            }
            (Some(&mut Overlay::Settings { row }), _) => self.change_setting(Setting::ALL[row], by),
            (None, Screen::Title(Title { level, .. })) if !direction.is_vertical() => {
                *level = Level::ALL[cycled(*level as usize, by, Level::ALL.len())];
            }
            (Some(Overlay::Menu(menu)), _) | (None, Screen::Title(Title { menu, .. })) => {
                menu.selected = cycled(menu.selected, by, menu.entries.len());
            }
            (None, Screen::Game(open_game)) => open_game.step(direction),
            (None, Screen::Replay(viewer)) => viewer.step(direction, self.lang),
            _ => {}
        }
    }

    fn confirm(&mut self) {
        let retry = Command::Retry;
        match (self.overlays.last(), &self.screen) {
            (Some(&Overlay::Settings { row }), _) => self.change_setting(Setting::ALL[row], 1),
            (Some(Overlay::Menu(menu)), _) | (None, Screen::Title(Title { menu, .. })) => {
                if let Some(entry) =
                    menu.entries.get(menu.selected).filter(|entry| entry.refusal.is_none())
                {
                    self.choose(entry.choice.clone());
                }
            }
            (Some(Overlay::Chronicle), Screen::Game(open_game))
                if open_game.game().check(&retry).is_ok() =>
            {
                self.choose(Choice::Do(Task::Play(retry)))
            }
            _ => drop(self.overlays.pop()),
        }
    }

    fn in_replay(&mut self, action: InReplay) {
        let Screen::Replay(viewer) = &self.screen else { return };
        match action {
            InReplay::Day => self.overlays = vec![Overlay::Menu(viewer.days(self.lang))],
            InReplay::Start => self.choose(Choice::Do(Task::Seek(0))),
            InReplay::End => self.choose(Choice::Do(Task::Seek(usize::MAX))),
        }
    }

    fn change_setting(&mut self, setting: Setting, by: isize) {
        let choices = setting.choices();
        let current = self.settings.get(setting);
        let next = choices
            .iter()
            .position(|choice| *choice == current)
            .map_or(0, |at| cycled(at, by, choices.len()));
        self.settings.set(setting, choices[next]);
        self.effects.push(Effect::WriteSetting(setting));
        match (setting, &mut self.screen) {
            (Setting::Language, _) => {
                self.lang = self.settings.language.unwrap_or(self.launch.locale);
                self.rebuild_title();
            }
            // A campaign's pace was chosen with it.
            (Setting::Pace, Screen::Game(open_game)) if !open_game.game().is_campaign() => {
                open_game.clock.set_pace(self.settings.pace)
            }
            _ => {}
        }
    }
}
