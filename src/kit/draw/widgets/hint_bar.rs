//! The bar of keys along the bottom of the screen. Each hint is also a button.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
    widgets::{Block, Clear, Widget},
};

use super::words::Label;
use crate::kit::{
    board::KeyHint,
    draw::{
        theme::{ACCENT, FILL, PLAIN},
        ui::Ui,
    },
    text::Say,
};

const GAP: u16 = 2;
/// However short they are, more keys than one for so many columns are not read.
const COLUMNS_A_HINT: u16 = 13;

/// One row. What it has no room for is in the help, and in the menu.
pub struct HintBar<'a, T> {
    pub ui: &'a Ui<'a, T>,
    pub hints: &'a [KeyHint],
}

impl<'a, T> HintBar<'a, T> {
    /// Minor hints are dropped from the end, and then the others. The last stays, since it leads to the help.
    fn fitting(&self, width: u16) -> Vec<&'a KeyHint> {
        let mut kept: Vec<_> = self.hints.iter().collect();
        let needed = |kept: &[&KeyHint]| {
            kept.iter().map(|it| usize::from(self.button(it).width() + GAP)).sum::<usize>()
        };
        while kept.len() > 1
            && (kept.len() > (width / COLUMNS_A_HINT).into() || needed(&kept) > width.into())
        {
            kept.remove(kept.iter().rposition(|hint| hint.is_minor).unwrap_or(kept.len() - 2));
        }
        kept
    }

    fn button(&self, hint: &'a KeyHint) -> KeyButton<'a, T> {
        KeyButton { ui: self.ui, hint }
    }
}

impl<T> Widget for HintBar<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        Block::new().style(FILL).render(area, buf);
        let mut x = area.x + 1;
        for hint in self.fitting(area.width) {
            let button = self.button(hint);
            let width = button.width();
            button.render(Rect { x, width, ..area }.intersection(area), buf);
            x += width + GAP;
        }
    }
}

/// A key beside its label. A click presses the key, and the pointer brings its help.
pub struct KeyButton<'a, T> {
    pub ui: &'a Ui<'a, T>,
    pub hint: &'a KeyHint,
}

impl<T> KeyButton<'_, T> {
    pub fn width(&self) -> u16 {
        self.line().width() as u16
    }

    fn line(&self) -> Line<'static> {
        let keys: String = self.hint.keys.iter().map(|key| key.say(self.ui.lang)).collect();
        let label = format!(" {}", self.hint.label);
        Line::from_iter([Span::styled(keys, ACCENT), Span::styled(label, PLAIN)])
    }
}

impl<T> Widget for KeyButton<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, hint } = self;
        let area = Rect { width: area.width.min(self.width()), ..area };
        Label::new(self.line()).render(area, buf);
        if ui.is_hovered(area) {
            buf.set_style(area, Modifier::UNDERLINED);
        }
        if let Some(help) = &hint.help {
            ui.explain(area, || help.clone());
        }
        // In `←→ choose`, each arrow is a button of its own, and the words go with the last.
        let mut rest = area;
        for key in &hint.keys {
            ui.key_button(rest, *key);
            let width = Span::raw(key.say(ui.lang)).width() as u16;
            rest = Rect { x: rest.x + width, width: rest.width.saturating_sub(width), ..rest };
        }
    }
}
