//! A page of text that scrolls, and may be searched.

use super::field::TextField;
use crate::{kit::text::wrap, rules::loosely};

/// A page holds no more paragraphs than this, however large the game that it describes.
const MAX_PARAGRAPHS: usize = 2_000;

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
        let mut rows = vec![];
        let mut heading = "";
        let mut headed = true;
        for paragraph in &self.paragraphs {
            let (lead, text) = match paragraph {
                Paragraph::Heading(title) => {
                    heading = title;
                    headed = false;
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
