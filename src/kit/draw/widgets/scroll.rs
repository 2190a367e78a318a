//! The bar beside a list that is longer than its room.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use crate::kit::draw::theme::FRAME;

/// It draws nothing while every row is in sight.
pub struct Scroll {
    /// The first row in sight.
    pub first: usize,
    pub hidden: usize,
}

impl Widget for Scroll {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.hidden == 0 || area.is_empty() {
            return;
        }
        let mut state = ScrollbarState::new(self.hidden + 1).position(self.first);
        let scrollbar = Scrollbar::new(ScrollbarOrientation::VerticalRight);
        let plain = scrollbar.begin_symbol(None).end_symbol(None).track_symbol(Some("│"));
        plain.track_style(FRAME).render(area, buf, &mut state);
    }
}
