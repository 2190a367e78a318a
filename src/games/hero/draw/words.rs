//! A card's sentences, in their tones.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use crate::{
    games::hero::text::card::{Remark, Tone},
    kit::draw::{
        Prose,
        theme::{BAD, FAINT, GOLD, GOOD, PLAIN, STRONG},
    },
};

/// A card's sentences, one under the other. The first is the answer, and is in bold.
pub struct Remarks(pub Vec<Remark>);

impl Remarks {
    /// Drops asides, from the last, until the rest fits.
    pub fn fitted(mut self, width: u16, height: u16) -> Self {
        while self.height(width) > height
            && let Some(last) = self.0.iter().rposition(|remark| remark.tone == Tone::Aside)
        {
            self.0.remove(last);
        }
        self
    }

    pub fn height(&self, width: u16) -> u16 {
        self.paragraphs().map(|paragraph| paragraph.height(width)).sum()
    }

    fn paragraphs(&self) -> impl Iterator<Item = Prose> {
        self.0.iter().enumerate().map(|(index, remark)| {
            let weight = if index == 0 { STRONG } else { PLAIN };
            Prose::new(&remark.text, style(remark.tone).patch(weight))
        })
    }
}

impl Widget for Remarks {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        for paragraph in self.paragraphs() {
            area = paragraph.flow(area, buf);
        }
    }
}

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Good => GOOD,
        Tone::Warning => GOLD,
        Tone::Bad => BAD,
        Tone::Plain => PLAIN,
        Tone::Aside => FAINT,
    }
}
