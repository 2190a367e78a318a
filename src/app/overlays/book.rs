//! The rule book: its contents beside the open chapter, under a field that searches them all.

use crossterm::event::KeyCode::{
    BackTab, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::page::Text;
use crate::{
    app::{
        Ui,
        frame::{draw_box, fixed_hint, split_bottom},
        layer::{Heard, Kind, Layer, Shared},
    },
    games::{self, Game},
    kit::{
        board::{Direction, Key, KeyHint, Page, Room, TextField, cycled},
        draw::{Label, Rows, TextInput, split_left, theme::FAINT},
        mode::Target,
        text::tr,
    },
};

/// The columns of the contents, and the rows of the search field.
const CONTENTS_WIDTH: usize = 22;
const SEARCH_ROWS: usize = 2;

pub struct Book {
    chapters: Vec<Page>,
    chapter: usize,
    search: TextField,
    /// The open chapter, or whatever matches the search.
    page: Page,
}

impl Book {
    /// It opens at the chapter of this title.
    pub fn new(game: Option<&Game>, title: Option<String>, shared: &Shared) -> Self {
        let content = shared.content().clone();
        let chapters = games::chapters(game, content, shared.lang);
        let chapter = chapters.iter().position(|it| Some(&it.title) == title.as_ref()).unwrap_or(0);
        Self { page: chapters[chapter].clone(), chapters, chapter, search: TextField::default() }
    }

    /// What is left for the text, beside the contents.
    fn room(size: (u16, u16)) -> Room {
        let whole = Room::of_screen(size);
        Room {
            width: whole.width.saturating_sub(CONTENTS_WIDTH).max(1),
            height: whole.height.saturating_sub(SEARCH_ROWS).max(1),
        }
    }

    /// None during a search, which covers them all.
    fn open_chapter(&self) -> Option<usize> {
        self.search.text().trim().is_empty().then_some(self.chapter)
    }

    fn open(&mut self, chapter: usize) {
        self.chapter = chapter.min(self.chapters.len() - 1);
        self.search = TextField::default();
        self.refresh();
    }

    fn refresh(&mut self) {
        let found = self.chapters.iter().flat_map(|chapter| chapter.matching(self.search.text()));
        self.page = match self.open_chapter() {
            Some(chapter) => self.chapters[chapter].clone(),
            None => Page::new(String::new(), found),
        };
    }
}

impl Layer for Book {
    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn hints(&self, &Shared { lang, .. }: &Shared) -> Vec<KeyHint> {
        vec![
            fixed_hint(&[Up, Down], "book-chapter", lang),
            fixed_hint(&[Left, Right], "book-turn", lang),
            fixed_hint(&[Esc], "screen-close", lang),
        ]
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        self.page.scroll_by(direction.sign(), Self::room(shared.size));
    }

    fn click(&mut self, target: &Target, _: &mut Shared) {
        if let Target::Row(row) = *target {
            self.open(row);
        }
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        let room = Self::room(shared.size);
        let page = room.height as isize - 1;
        match (key, self.open_chapter()) {
            (Key::Plain(Up | BackTab), Some(open)) => {
                self.open(cycled(open, -1, self.chapters.len()))
            }
            (Key::Plain(Down | Tab), Some(open)) => self.open(cycled(open, 1, self.chapters.len())),
            (Key::Plain(Up), None) => self.page.scroll_by(-1, room),
            (Key::Plain(Down), None) => self.page.scroll_by(1, room),
            (Key::Plain(Left | PageUp), _) => self.page.scroll_by(-page, room),
            (Key::Plain(Right | PageDown), _) => self.page.scroll_by(page, room),
            (Key::Plain(Home), Some(_)) => self.open(0),
            (Key::Plain(End), Some(_)) => self.open(usize::MAX),
            (Key::Plain(Enter), _) => shared.close(),
            _ => {
                self.search.press(key);
                self.refresh();
            }
        }
        Heard::Yes
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.search)
    }

    fn edited(&mut self, _: &Shared) {
        self.refresh();
    }

    fn draw(&self, &Shared { size, .. }: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let whole = Room::of_screen(size);
        let title = tr!(ui.lang, "book-title");
        let inside = draw_box(&title, whole.width as u16, whole.height as u16, area, buf);
        let room = Self::room(size);
        let [search, body] = split_bottom(inside, room.height as u16);
        let columns = [Constraint::Fill(1), Constraint::Length(room.width as u16)];
        let [contents, text] = Layout::horizontal(columns).areas(body);

        Rows::new(ui, self.chapters.len(), |index| self.chapters[index].title.as_str().into())
            .selected(self.open_chapter())
            .on_click(Target::Row)
            .render(contents, buf);
        let rows = self.page.rows(room.width);
        if rows.is_empty() {
            Label::styled(tr!(ui.lang, "book-nothing"), FAINT).render(text, buf);
        }
        Text { rows: &rows, scroll: self.page.scroll }.render(text, buf);

        let prompt = Span::styled(tr!(ui.lang, "book-search"), FAINT);
        let [label, field] = split_left(search, prompt.width() as u16 + 1);
        Label::new(prompt).render(label, buf);
        TextInput { field: &self.search, focused: true, ui }.render(field, buf);
    }
}
