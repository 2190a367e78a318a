//! The messages under a tab, drawn.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Note, Table, Tone};
use crate::{
    app::{Ui, frame::split_bottom},
    kit::{
        board::Global,
        draw::{
            Label, Prose,
            theme::{BAD, FAINT, MAGIC, PLAIN},
        },
        text::wrap,
    },
};

/// The columns before a message, for its mark.
const INDENT: u16 = 2;

/// The latest messages, newest last. Each starts with a mark, so that it stands apart from the one before.
pub struct Messages<'a> {
    pub table: &'a Table,
    pub ui: &'a Ui<'a>,
}

impl Messages<'_> {
    /// Whether a move's outcome and the tip that came with it take every row of an area.
    pub fn fill(&self, area: Rect) -> bool {
        let area = area.inner(Margin::new(1, 0));
        let mut latest = self.table.notes().iter().rev();
        let (Some(tip), Some(news)) = (latest.next(), latest.next()) else { return false };
        let rows = self.lines(tip, true, area).len() + self.lines(news, true, area).len();
        (news.tone, tip.tone) == (Tone::News, Tone::Tip) && rows == usize::from(area.height)
    }

    /// A message longer than the room keeps its start, which says what happened.
    fn lines(&self, note: &Note, is_fresh: bool, area: Rect) -> Vec<Line<'static>> {
        let (mark, style) = match note.tone {
            Tone::Refusal => ("✗ ", BAD),
            _ if !is_fresh => ("· ", FAINT),
            Tone::Tip => ("· ", MAGIC),
            Tone::News => ("· ", PLAIN),
        };
        let width = area.width.saturating_sub(INDENT).min(Prose::WIDEST);
        let mut rows = wrap(&note.text, width.into());
        if rows.len() > area.height.into() {
            let more = format!("… [{}]", self.ui.voice.key(Global::Messages));
            rows = wrap(&note.text, usize::from(width).saturating_sub(more.chars().count()));
            rows.truncate(area.height.into());
            if let Some(last) = rows.last_mut() {
                last.push_str(&more);
            }
        }
        let marks = [mark].into_iter().chain(std::iter::repeat("  "));
        let line = |(mark, row)| Line::from(Span::styled(format!("{mark}{row}"), style));
        marks.zip(rows).map(line).collect()
    }
}

impl Widget for Messages<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.inner(Margin::new(1, 0));
        let notes = self.table.notes();
        let newest = notes.iter().rposition(|note| note.tone != Tone::Tip).unwrap_or(0);
        // While an animation plays, its outcome is not told.
        let told = if self.table.playback.is_some() { newest } else { notes.len() };
        let mut shown: Vec<Line> = vec![];
        for (index, note) in notes.iter().enumerate().take(told).rev() {
            let lines = self.lines(note, index >= newest, area);
            if shown.len() + lines.len() > area.height.into() {
                break;
            }
            shown.splice(..0, lines);
        }
        let [_, own] = split_bottom(area, shown.len() as u16);
        self.ui.button(own, Global::Messages);
        for (line, row) in shown.into_iter().zip(own.rows()) {
            Label::new(line).render(row, buf);
        }
    }
}
