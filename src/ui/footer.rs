//! What lies under a tab: the last messages, a line that cannot be missed, and the hint bar.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::{Block, Clear, Widget},
};

use super::Ui;
use crate::{
    app::{Note, OpenGame, Tone},
    kit::{
        board::{Global, KeyHint},
        draw::{
            HintBar, Label, Prose,
            theme::{BAD, FAINT, MAGIC, PLAIN},
        },
        text::wrap,
    },
};

/// Every tab is drawn for at least this many rows.
const TAB_ROWS: u16 = 19;
const LEAST_FOOTER: u16 = 4;
const MOST_FOOTER: u16 = 7;
/// The columns before a message, for its mark.
const INDENT: u16 = 2;

/// The header, the tab and the footer.
pub fn regions(area: Rect) -> [Rect; 3] {
    let spare = area.height.saturating_sub(1 + TAB_ROWS + LEAST_FOOTER);
    let footer = (LEAST_FOOTER + spare / 16).min(MOST_FOOTER);
    let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(footer)];
    Layout::vertical(rows).areas(area)
}

/// What is left of an area, and its last rows.
pub fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area)
}

/// Draws the hint bar along the bottom of an area, and returns what is left above.
pub fn draw_hints(ui: &Ui, hints: &[KeyHint], area: Rect, buf: &mut Buffer) -> Rect {
    let bar = HintBar::new(ui, hints, area.width);
    let [above, own] = split_bottom(area, bar.height());
    bar.render(own, buf);
    above
}

/// Draws a line that cannot be missed along the bottom of an area, and returns what is left above.
pub fn draw_banner(text: &str, style: Style, area: Rect, buf: &mut Buffer) -> Rect {
    let [above, own] = split_bottom(area, 1);
    Clear.render(own, buf);
    Block::new().style(style.add_modifier(Modifier::REVERSED | Modifier::BOLD)).render(own, buf);
    Label::new(text).render(own.inner(Margin::new(1, 0)), buf);
    above
}

/// Draws a sentence along the bottom of an area, and returns what is left above.
pub fn draw_sentence(text: String, style: Style, area: Rect, buf: &mut Buffer) -> Rect {
    let sentence = Prose::new(text, style);
    let [above, own] = split_bottom(area, sentence.height(area.width.saturating_sub(2)));
    sentence.render(own.inner(Margin::new(1, 0)), buf);
    above
}

/// The latest messages, newest last. Each starts with a mark, so that it stands apart from the one before.
pub struct Messages<'a> {
    pub open_game: &'a OpenGame,
    pub ui: &'a Ui<'a>,
}

impl Messages<'_> {
    /// Whether a move's outcome and the tip that came with it take every row of an area.
    pub fn fill(&self, area: Rect) -> bool {
        let area = area.inner(Margin::new(1, 0));
        let mut latest = self.open_game.notes().iter().rev();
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
        let notes = self.open_game.notes();
        let newest = notes.iter().rposition(|note| note.tone != Tone::Tip).unwrap_or(0);
        // While an animation plays, its outcome is not told.
        let told = if self.open_game.playback.is_some() { newest } else { notes.len() };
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
