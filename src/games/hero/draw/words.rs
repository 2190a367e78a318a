//! The small pieces of text that several panels share.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use crate::{
    games::hero::{
        board::{Act, Target},
        text::card::{Remark, Tone},
    },
    kit::draw::{
        Prose, Ui,
        theme::{ACCENT, BAD, FAINT, FILL, GOLD, GOOD, PLAIN, STRONG},
    },
};

/// `m chart`: a key, and what it does.
pub fn key_line(act: Act, label: String, ui: &Ui<Target>) -> Line<'static> {
    Line::from_iter([Span::styled(ui.voice.key(act), ACCENT), Span::raw(format!(" {label}"))])
}

/// Makes an area act as a key, and explain it.
pub fn key_button(act: Act, area: Rect, ui: &Ui<Target>) {
    ui.button(area, act);
    ui.explain(area, || ui.voice.keymap.binding(act).help(ui.lang));
}

/// The last columns of an area's first row.
pub fn right_end(area: Rect, width: usize) -> Rect {
    let width = (width as u16).min(area.width);
    Rect { x: area.right() - width, width, height: area.height.min(1), ..area }
}

/// A key and its label, at the right end of a row that may hold a picture.
pub fn corner_key(act: Act, label: String, row: Rect, ui: &Ui<Target>, buf: &mut Buffer) {
    let mut line = key_line(act, label + " ", ui).style(FILL);
    line.spans.insert(0, Span::raw(" "));
    let area = right_end(row, line.width());
    Clear.render(area, buf);
    line.render(area, buf);
    key_button(act, area, ui);
}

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
