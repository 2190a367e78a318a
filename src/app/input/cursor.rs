//! Moves the cursor of whatever is on top, and acts on its selection.

use super::keys::Heard;
use crate::{
    app::{App, Book, Effect, Overlay, Screen, Task, Title},
    games::campaign::board::Hall,
    kit::{
        board::{Direction, Menu, Room, cycled},
        game::Level,
    },
    rules::Keyword,
    store::settings::Setting,
};

impl App {
    /// The menu that has the keys, which may be the title screen's.
    fn menu_mut(&mut self) -> Option<&mut Menu<Task>> {
        match (self.overlays.last_mut(), &mut self.screen) {
            (Some(Overlay::Menu(menu)), _) | (None, Screen::Title(Title { menu, .. })) => {
                Some(menu)
            }
            _ => None,
        }
    }

    /// An arrow, or the wheel.
    pub(super) fn step(&mut self, direction: Direction) {
        let by = direction.sign();
        if let Screen::Title(title) = &mut self.screen {
            title.has_moved = true;
        }
        match (self.overlays.last_mut(), &mut self.screen) {
            (Some(Overlay::Page(page)), _) => page.scroll_by(by, Room::of_screen(self.size)),
            (Some(Overlay::Book(book)), _) => book.page.scroll_by(by, Book::room(self.size)),
            (Some(Overlay::Form(form)), _) => {
                form.focus = cycled(form.focus, by, form.fields.len())
            }
            (Some(Overlay::Settings { row }), _) if direction.is_vertical() => {
                *row = cycled(*row, by, Setting::ALL.len())
            }
            (Some(&mut Overlay::Settings { row }), _) => self.change_setting(Setting::ALL[row], by),
            (Some(Overlay::Hall(_)), _) => self.in_hall(|hall, view, lang| {
                hall.step(view, direction, lang);
                None
            }),
            (Some(Overlay::Palette(_)), _) => {}
            (None, Screen::Title(Title { level, .. })) if !direction.is_vertical() => {
                *level = Level::ALL[cycled(*level as usize, by, Level::ALL.len())];
            }
            (Some(Overlay::Menu(menu)), _) | (None, Screen::Title(Title { menu, .. })) => {
                menu.selected = cycled(menu.selected, by, menu.entries.len());
            }
            (None, Screen::Game(open_game)) => open_game.boards.step(&open_game.view, direction),
            (None, Screen::Replay(viewer)) => viewer.step(direction, self.lang),
            (None, Screen::Keepsakes(_)) => self.step_among_keepsakes(direction),
        }
    }

    /// Home is `Up`, and End is `Down`.
    pub(super) fn jump(&mut self, towards: Direction) {
        let end = |count: usize| if towards == Direction::Up { 0 } else { count.saturating_sub(1) };
        match (self.overlays.last_mut(), &mut self.screen) {
            (Some(Overlay::Page(page)), _) => {
                page.scroll_by(towards.sign() * isize::MAX, Room::of_screen(self.size))
            }
            (Some(Overlay::Settings { row }), _) => *row = end(Setting::ALL.len()),
            (Some(Overlay::Menu(menu)), _) | (None, Screen::Title(Title { menu, .. })) => {
                menu.selected = end(menu.entries.len());
            }
            (None, Screen::Game(open_game)) => open_game.boards.jump(&open_game.view, towards),
            (Some(Overlay::Hall(_)), _) => self.in_hall(|hall, view, lang| {
                hall.jump(view, towards, lang);
                None
            }),
            (None, Screen::Keepsakes(_)) => self.select_keepsake(end(usize::MAX)),
            // A text field and a replay have their own Home and End.
            (Some(_), _) | (None, Screen::Replay(_)) => {}
        }
    }

    /// A click on a row selects it. On the selected row it acts.
    pub(super) fn click_row(&mut self, clicked: usize) {
        match (self.overlays.last_mut(), &mut self.screen) {
            (Some(Overlay::Book(book)), _) => book.open(clicked),
            (None, Screen::Keepsakes(_)) => self.click_keepsake(clicked),
            (Some(Overlay::Form(form)), _) => form.focus = clicked,
            (Some(Overlay::Settings { row: selected }), _)
            | (Some(Overlay::Menu(Menu { selected, .. })), _)
            | (None, Screen::Title(Title { menu: Menu { selected, .. }, .. })) => {
                if *selected == clicked {
                    let _ = self.confirm();
                } else {
                    *selected = clicked;
                }
            }
            _ => {}
        }
    }

    /// Enter, outside a text field.
    pub(in crate::app) fn confirm(&mut self) -> Heard {
        if let Some(menu) = self.menu_mut() {
            // An entry that cannot be chosen already shows why.
            if let Some(entry) = menu.selection().filter(|entry| entry.refusal.is_none()) {
                let choice = entry.choice.clone();
                self.choose(choice);
            }
            return Heard::Yes;
        }
        match self.overlays.last() {
            Some(&Overlay::Settings { row }) => self.change_setting(Setting::ALL[row], 1),
            Some(Overlay::Hall(_)) => self.in_hall(Hall::confirm),
            Some(_) => _ = self.overlays.pop(),
            None => return self.confirm_keepsake(),
        }
        Heard::Yes
    }

    fn change_setting(&mut self, setting: Setting, by: isize) {
        let choices = setting.choices();
        let current = self.settings.get(setting);
        let place = choices.iter().position(|choice| *choice == current);
        let next = place.map_or(0, |place| cycled(place, by, choices.len()));
        self.settings.set(setting, choices[next]);
        self.effects.push(Effect::WriteSetting(setting));
        if setting == Setting::Language {
            self.lang = self.settings.language.unwrap_or(self.launch.locale);
            self.rebuild_title();
        }
        // A campaign's pace was chosen with it, and an example has no clock.
        if let (Setting::Pace, Screen::Game(open_game), None) =
            (setting, &mut self.screen, &self.parked)
            && !open_game.game().is_campaign()
        {
            open_game.clock.set_pace(self.settings.pace);
        }
    }
}
