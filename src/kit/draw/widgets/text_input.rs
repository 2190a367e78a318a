//! A line of text being typed.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    text::Span,
    widgets::Widget,
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::words::Label;
use crate::kit::{
    board::TextField,
    draw::{
        theme::{PLAIN, SELECTED},
        ui::Ui,
    },
};

pub struct TextInput<'a, T> {
    pub field: &'a TextField,
    pub focused: bool,
    pub ui: &'a Ui<'a, T>,
}

impl<T> Widget for TextInput<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut shown = self.field.text();
        let before: String = shown.chars().take(self.field.input.cursor()).collect();
        let mut column = before.width();
        // It scrolls by whole characters, so that the cursor stays in sight.
        while self.focused
            && column >= area.width.into()
            && let Some(first) = shown.graphemes(true).next()
        {
            shown = &shown[first.len()..];
            column = column.saturating_sub(first.width());
        }
        let style = if self.focused && self.field.suggested { SELECTED } else { PLAIN };
        Label::new(Span::styled(shown, style)).render(area, buf);
        if self.focused {
            self.ui.show_cursor(Position::new(area.x + column as u16, area.y));
        }
    }
}
