//! A page of text that scrolls.

use ratatui::{
    buffer::Buffer,
    layout::{Offset, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use super::dialog::{EDGE, draw_box};
use crate::{
    kit::{
        board::{InMenu, Page, PageRow, Room},
        draw::theme::{ACCENT, STRONG, WATER},
    },
    ui::{Ui, footer::split_bottom},
};

pub struct PageDialog<'a> {
    pub page: &'a Page,
    pub size: (u16, u16),
    pub ui: &'a Ui<'a>,
}

impl Widget for PageDialog<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let room = Room::of_screen(self.size);
        let rows = self.page.rows(room.width);
        let height = room.height.min(rows.len().max(1));
        // It rests on the hint bar, where it covers the words of a tab and spares its scene.
        let [_, area] = split_bottom(area, height as u16 + 2 * EDGE.vertical);
        let inside = draw_box(&self.page.title, room.width as u16, height as u16, area, buf);
        self.ui.button(inside, InMenu::Choose);
        Text { rows: &rows, scroll: self.page.scroll }.render(inside, buf);
    }
}

/// The rows in sight, with a scroll bar on the border of their box.
pub struct Text<'a> {
    pub rows: &'a [PageRow],
    pub scroll: usize,
}

impl Widget for Text<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let hidden = self.rows.len().saturating_sub(area.height.into());
        let first = self.scroll.min(hidden);
        let lines = self.rows[first..].iter().take(area.height.into()).map(|row| match row {
            PageRow::Heading(title) => {
                Line::from(Span::styled(title.as_str(), STRONG.underlined()))
            }
            PageRow::Text { lead, text } => {
                Line::from_iter([Span::styled(lead.as_str(), WATER), Span::raw(text.as_str())])
            }
        });
        Paragraph::new(Vec::from_iter(lines)).render(area, buf);
        if hidden > 0 {
            let border = area.offset(Offset::new(2, 0)).intersection(buf.area);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(None)
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"))
                .style(ACCENT.not_dim())
                .render(border, buf, &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
