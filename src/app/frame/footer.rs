//! What lies under a tab: a line that cannot be missed, and the hint bar.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::{Modifier, Style},
    widgets::{Block, Clear, Widget},
};

use crate::{
    app::Ui,
    kit::{
        board::KeyHint,
        draw::{HintBar, Label, Prose},
    },
};

/// Every tab is drawn for at least this many rows.
const TAB_ROWS: u16 = 19;
const LEAST_FOOTER: u16 = 4;
const MOST_FOOTER: u16 = 7;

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
