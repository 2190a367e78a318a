//! What lies under a tab: a line that cannot be missed, and the hint bar.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Modifier, Style},
    widgets::{Block, Clear, Widget},
};

use crate::{
    app::Ui,
    kit::{
        board::KeyHint,
        draw::{HintBar, Label, Prose, split_top},
    },
};

/// The guiding line, with a row above it for what has just happened.
pub const GUIDE_ROWS: u16 = 2;

/// The header, and all that lies below it.
pub fn split_header(area: Rect) -> [Rect; 2] {
    split_top(area, 1)
}

/// What is left of an area, and its last rows.
pub fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(rows))
}

/// Draws the hint bar along the bottom of an area, and returns what is left above.
pub fn draw_hints(ui: &Ui, hints: &[KeyHint], area: Rect, buf: &mut Buffer) -> Rect {
    let [above, own] = split_bottom(area, 1);
    HintBar { ui, hints }.render(own, buf);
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
