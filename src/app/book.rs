//! The rule book on screen: its contents, the open chapter and the search.

use crossterm::event::KeyCode;

use super::{App, OpenGame};
use crate::{
    games::{campaign::board::Chapter, modes::board::rule_book},
    kit::board::{Key, Page, Paragraph, Room, TextField, cycled},
    rules::{content::Content, loosely},
};

/// The columns of the contents, and the rows of the search field.
const CONTENTS_WIDTH: usize = 22;
const SEARCH_ROWS: usize = 2;

#[derive(Clone, Debug)]
pub struct Book {
    pub chapters: Vec<Page>,
    chapter: usize,
    pub search: TextField,
    /// The open chapter, or whatever matches the search.
    pub page: Page,
}

impl Book {
    /// What is left for the text, beside the contents.
    pub fn room(size: (u16, u16)) -> Room {
        let whole = Room::of_screen(size);
        Room {
            width: whole.width.saturating_sub(CONTENTS_WIDTH).max(1),
            height: whole.height.saturating_sub(SEARCH_ROWS).max(1),
        }
    }

    /// None during a search, which covers them all.
    pub fn open_chapter(&self) -> Option<usize> {
        self.search.text().trim().is_empty().then_some(self.chapter)
    }

    pub fn open(&mut self, chapter: usize) {
        self.chapter = chapter.min(self.chapters.len() - 1);
        self.search = TextField::default();
        self.refresh();
    }

    pub fn press(&mut self, key: Key, size: (u16, u16)) {
        use KeyCode::{BackTab, Down, Left, PageDown, PageUp, Right, Tab, Up};
        let room = Self::room(size);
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
            (Key::Plain(KeyCode::Home), Some(_)) => self.open(0),
            (Key::Plain(KeyCode::End), Some(_)) => self.open(usize::MAX),
            _ => {
                self.search.press(key);
                self.refresh();
            }
        }
    }

    pub fn refresh(&mut self) {
        self.page = match self.open_chapter() {
            Some(chapter) => self.chapters[chapter].clone(),
            None => Page::new(String::new(), self.chapters.iter().flat_map(|it| self.matches(it))),
        };
    }

    /// The paragraphs of a chapter that hold every word of the search, under its title.
    fn matches(&self, chapter: &Page) -> Vec<Paragraph> {
        let wanted = loosely(self.search.text());
        let is_wanted = |paragraph: &&Paragraph| {
            let text = match paragraph {
                Paragraph::Heading(_) => return false,
                Paragraph::Text(text) => format!("{} {text}", chapter.title),
                Paragraph::Row(lead, text) => format!("{} {lead} {text}", chapter.title),
            };
            let text = loosely(&text);
            wanted.split_whitespace().all(|word| text.contains(word))
        };
        let mut found: Vec<_> = chapter.paragraphs.iter().filter(is_wanted).cloned().collect();
        if !found.is_empty() {
            found.insert(0, Paragraph::Heading(chapter.title.clone()));
        }
        found
    }
}

impl App {
    /// It opens at the chapter for the screen in sight.
    pub(super) fn rule_book(&self) -> Book {
        let content = match self.open_game() {
            Some(open_game) => open_game.game().deal().content.clone(),
            None => self.launch.opening.content.clone().unwrap_or_else(Content::builtin),
        };
        let game = self.open_game().map(OpenGame::game);
        let chapters = rule_book::chapters(game, &content, self.lang);
        let of_room = self.open_room().map(|room| Chapter::of(room).title(self.lang));
        // An older campaign has only its first chapter.
        let of_campaign = of_room.as_ref().map(|_| Chapter::Campaign.title(self.lang));
        let of_tab =
            self.open_game().map(|open| rule_book::title_of(open.game(), open.tab, self.lang));
        let mut titles = [of_room, of_campaign, of_tab].into_iter().flatten();
        let found = titles.find_map(|title| chapters.iter().position(|it| it.title == title));
        let chapter = found.unwrap_or(0);
        let mut book =
            Book { chapters, chapter, search: TextField::default(), page: Page::default() };
        book.refresh();
        book
    }
}
