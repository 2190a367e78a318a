//! A choice between arrows, and the hints of whatever has a text field.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::Ui,
    kit::{
        board::{Key, KeyHint},
        draw::{
            Label,
            theme::{ACCENT, FAINT, PLAIN, STRONG},
        },
        text::{Lang, tr},
    },
};

/// Where there is a text field the keys are the usual ones, whatever has been rebound.
pub fn fixed_hint(keys: &[KeyCode], label: &str, lang: Lang) -> KeyHint {
    KeyHint::new(keys.iter().copied().map(Key::Plain), tr!(lang, label))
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
