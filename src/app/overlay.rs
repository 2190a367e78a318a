//! What can lie over a screen. Overlays form one stack, and the top one has the keyboard.

use super::{Form, Global, Palette, TextField};
use crate::{
    game::{Command, Mode, Tab},
    rules::loosely,
    store::{Opening, Pace},
    text::wrap,
};

/// A page holds no more paragraphs than this, however large the game that it describes.
const MAX_PARAGRAPHS: usize = 2_000;

#[derive(Clone, Debug)]
pub enum Overlay {
    Form(Form),
    Menu(Menu),
    Palette(Palette),
    Page(Page),
    Settings {
        row: usize,
    },
    /// The campaign's ending.
    Chronicle,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Do(Command),
    Press(Global),
    Visit(Tab),
    Play(Mode),
    Open(Opening, Option<Pace>),
    /// One of the hero's finds, counting from 1.
    Forge(usize),
    Saves,
    Scores,
    Title,
    /// A point in a replay.
    Seek(usize),
    Close,
}

#[derive(Clone, Debug)]
pub struct MenuEntry {
    pub label: String,
    pub choice: Choice,
    /// Why it cannot be chosen now.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub title: String,
    pub intro: Vec<String>,
    pub entries: Vec<MenuEntry>,
    pub selected: usize,
    /// Drawn under the header, to leave the lower part of the tab in sight.
    pub at_top: bool,
}

impl Menu {
    pub fn new(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub fn intro(mut self, sentence: String) -> Self {
        self.intro.push(sentence);
        self
    }

    pub fn choice(mut self, label: String, choice: Choice) -> Self {
        self.entries.push(MenuEntry { label, choice, refusal: None });
        self
    }

    /// An entry that the rules would refuse is shown with the reason.
    pub fn command(self, label: String, command: impl Into<Command>) -> Self {
        self.choice(label, Choice::Do(command.into()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paragraph {
    Heading(String),
    Text(String),
    /// A short first column, and its explanation.
    Row(String, String),
}

/// One row of a page as it is shown.
pub struct PageRow {
    pub lead: String,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
    pub scroll: usize,
    /// Only the rule book has one.
    pub search: Option<TextField>,
}

impl Page {
    const LEAD: usize = 15;

    pub fn new(title: String, paragraphs: impl IntoIterator<Item = Paragraph>) -> Self {
        Self {
            title,
            paragraphs: paragraphs.into_iter().take(MAX_PARAGRAPHS).collect(),
            ..Self::default()
        }
    }

    pub fn of_sentences(title: String, sentences: impl IntoIterator<Item = String>) -> Self {
        Self::new(title, sentences.into_iter().map(Paragraph::Text))
    }

    /// The columns and rows that its text gets on a screen of this size.
    pub fn room(&self, (columns, rows): (u16, u16)) -> (usize, usize) {
        let search = 2 * usize::from(self.search.is_some());
        (
            usize::from(columns).saturating_sub(6).clamp(1, 100),
            usize::from(rows).saturating_sub(4 + search).max(1),
        )
    }

    /// The paragraphs that match the search, each under its heading, wrapped.
    pub fn rows(&self, width: usize) -> Vec<PageRow> {
        let wanted = self.search.as_ref().map(|search| loosely(search.text())).unwrap_or_default();
        let matches = |text: String| {
            wanted.is_empty() || wanted.split(' ').all(|word| loosely(&text).contains(word))
        };
        let (mut rows, mut heading, mut headed) = (vec![], "", true);
        for paragraph in &self.paragraphs {
            let (lead, text) = match paragraph {
                Paragraph::Heading(title) => {
                    (heading, headed) = (title, false);
                    continue;
                }
                Paragraph::Text(text) => (String::new(), text),
                Paragraph::Row(lead, text) => (format!("{lead:<0$} ", Self::LEAD - 1), text),
            };
            if !matches(format!("{heading} {lead} {text}")) {
                continue;
            }
            if !std::mem::replace(&mut headed, true) {
                let leads = [(!rows.is_empty()).then(String::new), Some(heading.to_owned())];
                rows.extend(
                    leads.into_iter().flatten().map(|lead| PageRow { lead, text: String::new() }),
                );
            }
            let indent = lead.chars().count();
            for (index, text) in wrap(text, width.saturating_sub(indent)).into_iter().enumerate() {
                rows.push(PageRow {
                    lead: if index == 0 { lead.clone() } else { " ".repeat(indent) },
                    text,
                });
            }
        }
        rows
    }

    pub fn scroll_by(&mut self, rows: isize, size: (u16, u16)) {
        let (width, height) = self.room(size);
        self.scroll = self
            .scroll
            .saturating_add_signed(rows)
            .min(self.rows(width).len().saturating_sub(height));
    }
}
