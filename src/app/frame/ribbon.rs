//! What the last move set off, pinned over the sky of a tab until the next key.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use crate::kit::{
    draw::{Prose, theme::MAGIC},
    text::wrap,
};

/// More would hide the scene. The rest is among the messages.
const MOST_ROWS: usize = 4;
/// The star, and a space on each side.
const TRIM: u16 = 4;

pub struct Ribbon<'a> {
    pub headlines: &'a [String],
}

impl Widget for Ribbon<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = area.width.min(Prose::WIDEST).saturating_sub(TRIM);
        let marked = |headline: &String| {
            let marks = ["★"].into_iter().chain(std::iter::repeat(" "));
            marks
                .zip(wrap(headline, width.into()))
                .map(|(mark, row)| Line::from(Span::raw(format!(" {mark} {row} "))))
        };
        let lines: Vec<_> = self.headlines.iter().flat_map(marked).take(MOST_ROWS).collect();
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let x = area.x + area.width.saturating_sub(width) / 2;
        // A tab's first row holds its own figures.
        let own = Rect { x, y: area.y + 1, width, height: lines.len() as u16 }.intersection(area);
        Clear.render(own, buf);
        buf.set_style(own, MAGIC.add_modifier(Modifier::REVERSED | Modifier::BOLD));
        for (line, row) in lines.into_iter().zip(own.rows()) {
            line.render(row, buf);
        }
    }
}
