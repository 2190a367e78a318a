//! What lies over a screen: forms, menus, pages, the settings and the command line.

mod book;
mod dialog;
mod field;
mod form;
mod menu;
mod page;
mod palette;
mod settings;

use book::BookDialog;
use crossterm::event::KeyCode;
use form::FormDialog;
use menu::MenuDialog;
use page::PageDialog;
use palette::CommandLine;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Clear, Widget},
};
use settings::SettingsDialog;

use super::{
    Ui,
    footer::{draw_hints, regions},
    hall::HallOverlay,
};
use crate::{
    app::{App, Overlay, Screen},
    kit::{
        board::{Global, InMenu, Key, KeyHint},
        text::tr,
    },
};

pub struct OverlayScreen<'a> {
    pub app: &'a App,
    pub overlay: &'a Overlay,
    pub ui: &'a Ui<'a>,
}

impl Widget for OverlayScreen<'_> {
    fn render(self, screen: Rect, buf: &mut Buffer) {
        let Self { app, overlay, ui } = self;
        let [_, tab, footer] = regions(screen);
        let below_header = tab.union(footer);
        ui.cover(below_header);
        // The messages and the advice are about the tab, which no longer has the keys.
        if !matches!(app.screen, Screen::Title(_)) {
            Clear.render(footer, buf);
        }
        let area = draw_hints(ui, &self.hints(), below_header, buf);
        match overlay {
            Overlay::Form(form) => FormDialog { form, ui }.render(area, buf),
            Overlay::Menu(menu) => MenuDialog { menu, ui }.render(area, buf),
            Overlay::Page(page) => PageDialog { page, size: app.size, ui }.render(area, buf),
            Overlay::Book(book) => BookDialog { book, size: app.size, ui }.render(area, buf),
            Overlay::Palette(palette) => CommandLine { palette, ui }.render(area, buf),
            Overlay::Settings { row } => {
                SettingsDialog { settings: &app.settings, selected: *row, ui }.render(area, buf)
            }
            Overlay::Hall(hall) => HallOverlay { app, hall, ui }.render(area, buf),
        }
    }
}

impl OverlayScreen<'_> {
    fn hints(&self) -> Vec<KeyHint> {
        use KeyCode::{Down, Enter, Esc, Left, Right, Tab, Up};
        let Ui { lang, voice, .. } = *self.ui;
        // Where there is a text field the keys are the usual ones, whatever has been rebound.
        let fixed = |codes: &[KeyCode], label: &str| {
            KeyHint::new(codes.iter().copied().map(Key::Plain), tr!(lang, label))
        };
        let vertical = |label: &str| voice.arrows(&[Global::Up, Global::Down], tr!(lang, label));
        let back = voice.hint(Global::Back);
        match self.overlay {
            Overlay::Form(_) => vec![
                fixed(&[Up, Down], "screen-field"),
                fixed(&[Left, Right], "screen-change"),
                fixed(&[Enter], "screen-accept"),
                fixed(&[Esc], "screen-cancel"),
            ],
            Overlay::Menu(_) => vec![vertical("screen-move"), voice.hint(InMenu::Choose), back],
            Overlay::Page(_) => vec![
                vertical("screen-scroll"),
                voice.hint_as(InMenu::Choose, tr!(lang, "screen-close")),
            ],
            Overlay::Book(_) => vec![
                fixed(&[Up, Down], "book-chapter"),
                fixed(&[Left, Right], "book-turn"),
                fixed(&[Esc], "screen-close"),
            ],
            Overlay::Palette(_) => vec![
                fixed(&[Tab], "screen-complete"),
                fixed(&[Up, Down], "screen-history"),
                fixed(&[Enter], "screen-accept"),
                fixed(&[Esc], "screen-cancel"),
            ],
            Overlay::Settings { .. } => vec![
                vertical("screen-move"),
                voice.arrows(&[Global::Left, Global::Right], tr!(lang, "screen-change")),
                back,
            ],
            Overlay::Hall(hall) => HallOverlay { app: self.app, hall, ui: self.ui }.hints(),
        }
    }
}
