//! The two sorts of input: a line of text, and a choice between arrows.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Position, Rect},
    text::Span,
    widgets::Widget,
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::{
    app::Ui,
    kit::{
        board::{Key, KeyHint, TextField},
        draw::{
            Label,
            theme::{ACCENT, FAINT, PLAIN, SELECTED, STRONG},
        },
        text::{Lang, tr},
    },
};

/// Where there is a text field the keys are the usual ones, whatever has been rebound.
pub fn fixed_hint(keys: &[KeyCode], label: &str, lang: Lang) -> KeyHint {
    KeyHint::new(keys.iter().copied().map(Key::Plain), tr!(lang, label))
}

pub struct TextInput<'a> {
    pub field: &'a TextField,
    pub focused: bool,
    pub ui: &'a Ui<'a>,
}

impl Widget for TextInput<'_> {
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

pub struct Picker<'a> {
    pub label: &'a str,
    pub focused: bool,
    pub ui: &'a Ui<'a>,
}

impl Widget for Picker<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = (self.label.width() as u16).min(area.width.saturating_sub(4));
        let columns = [2, width, 2].map(Constraint::Length);
        let [left, label, right] = Layout::horizontal(columns).areas(area);
        let (arrows, words) = if self.focused { (ACCENT, STRONG) } else { (FAINT, PLAIN) };
        Label::styled("← ", arrows).render(left, buf);
        Label::styled(self.label, words).render(label, buf);
        Label::styled(" →", arrows).render(right, buf);
        if self.focused {
            self.ui.key_button(left, Key::Plain(KeyCode::Left));
            self.ui.key_button(label.union(right), Key::Plain(KeyCode::Right));
        }
    }
}
