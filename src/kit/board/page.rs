//! A page of text that scrolls.

use unicode_width::UnicodeWidthStr;

use crate::{
    kit::text::{fit, wrap},
    rules::loosely,
};

/// A page holds no more paragraphs than this, however large the game that it describes.
const MAX_PARAGRAPHS: usize = 2_000;
/// A longer line is hard to read.
const WIDEST: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Paragraph {
    Heading(String),
    Text(String),
    /// A short first column, and its explanation.
    Row(String, String),
}

impl Paragraph {
    /// On one line.
    pub fn text(&self) -> String {
        match self {
            Self::Heading(text) | Self::Text(text) => text.clone(),
            Self::Row(lead, text) => format!("{lead}: {text}"),
        }
    }

    /// Each text, with a blank line after it.
    pub fn spaced(texts: impl IntoIterator<Item = String>) -> Vec<Self> {
        texts.into_iter().flat_map(|text| [text, String::new()]).map(Self::Text).collect()
    }
}

/// One row of a page as it is shown.
pub enum PageRow {
    Heading(String),
    Text { lead: String, text: String },
}

/// The columns and rows that a page's text gets.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    /// What is left between the header and the hint bar, inside a box.
    pub fn of_screen((columns, rows): (u16, u16)) -> Self {
        Self {
            width: usize::from(columns).saturating_sub(4).clamp(1, WIDEST),
            height: usize::from(rows).saturating_sub(4).max(1),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
    pub scroll: usize,
}

impl Page {
    pub fn new(title: String, paragraphs: impl IntoIterator<Item = Paragraph>) -> Self {
        Self { title, paragraphs: paragraphs.into_iter().take(MAX_PARAGRAPHS).collect(), scroll: 0 }
    }

    pub fn of_sentences(title: String, sentences: impl IntoIterator<Item = String>) -> Self {
        Self::new(title, sentences.into_iter().map(Paragraph::Text))
    }

    /// The paragraphs that hold every word of a search, under the page's title.
    pub fn matching(&self, search: &str) -> Vec<Paragraph> {
        let wanted = loosely(search);
        let is_wanted = |paragraph: &&Paragraph| {
            let text = loosely(&format!("{} {}", self.title, paragraph.text()));
            let is_heading = matches!(paragraph, Paragraph::Heading(_));
            !is_heading && wanted.split_whitespace().all(|word| text.contains(word))
        };
        let mut found: Vec<_> = self.paragraphs.iter().filter(is_wanted).cloned().collect();
        if !found.is_empty() {
            found.insert(0, Paragraph::Heading(self.title.clone()));
        }
        found
    }

    pub fn rows(&self, width: usize) -> Vec<PageRow> {
        let indent = self.lead_width().min(width / 2);
        let blank = || PageRow::Text { lead: String::new(), text: String::new() };
        let mut rows = vec![];
        for paragraph in &self.paragraphs {
            let (lead, text, indent) = match paragraph {
                Paragraph::Heading(title) => {
                    rows.extend((!rows.is_empty()).then(blank));
                    rows.push(PageRow::Heading(title.clone()));
                    continue;
                }
                Paragraph::Text(text) => ("", text, 0),
                Paragraph::Row(lead, text) => (lead.as_str(), text, indent),
            };
            let leads = [lead].into_iter().chain(std::iter::repeat(""));
            for (lead, text) in leads.zip(wrap(text, width - indent)) {
                rows.push(PageRow::Text { lead: fit(lead, indent), text });
            }
        }
        rows
    }

    /// The widest first column, and a gap.
    fn lead_width(&self) -> usize {
        let width = |paragraph: &Paragraph| match paragraph {
            Paragraph::Row(lead, _) => lead.width() + 2,
            Paragraph::Heading(_) | Paragraph::Text(_) => 0,
        };
        self.paragraphs.iter().map(width).max().unwrap_or(0)
    }

    pub fn scroll_by(&mut self, rows: isize, room: Room) {
        let hidden = self.rows(room.width).len().saturating_sub(room.height);
        self.scroll = self.scroll.saturating_add_signed(rows).min(hidden);
    }
}
