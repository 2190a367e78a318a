//! The box that an overlay is drawn in.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Rect},
    text::Span,
    widgets::{Block, BorderType, Clear, Padding, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::kit::{
    draw::theme::{FAINT, FILL, STRONG},
    text::fit,
};

/// The columns of a form or of the settings.
pub const USUAL_WIDTH: u16 = 64;
/// What the border and the padding add on each side.
pub const EDGE: Margin = Margin::new(2, 1);

/// Draws a box over the middle of an area, for so many columns and rows of content. Returns its inside.
pub fn draw_box(title: &str, columns: u16, rows: u16, area: Rect, buf: &mut Buffer) -> Rect {
    let width = Constraint::Length(columns.saturating_add(2 * EDGE.horizontal));
    let height = Constraint::Length(rows.saturating_add(2 * EDGE.vertical));
    let outer = area.centered(width, height);
    // A line that the box cuts in two would be read as if it were whole.
    hush(Rect { x: area.x, width: area.width, ..outer }, buf);
    clear(outer, buf);
    let title = fit(title, outer.width.saturating_sub(4).into());
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(FAINT)
        .style(FILL)
        .padding(Padding::horizontal(1))
        .title(Span::styled(format!(" {} ", title.trim_end()), STRONG.not_dim()));
    let inside = block.inner(outer);
    block.render(outer, buf);
    inside
}

/// Takes the words out of an area, and leaves its pictures.
pub fn hush(area: Rect, buf: &mut Buffer) {
    for place in area.positions() {
        if let Some(cell) = buf.cell_mut(place).filter(|it| !["▀", "▄", "█"].contains(&it.symbol()))
        {
            cell.set_symbol(" ");
        }
    }
}

pub fn clear(area: Rect, buf: &mut Buffer) {
    Clear.render(area, buf);
    // A wide character that straddles the left edge would hide the first column.
    for row in area.rows() {
        let beside = row.x.checked_sub(1).and_then(|x| buf.cell_mut((x, row.y)));
        if let Some(cell) = beside.filter(|cell| cell.symbol().width() > 1) {
            cell.set_symbol(" ");
        }
    }
}
