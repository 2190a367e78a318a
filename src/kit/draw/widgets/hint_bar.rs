//! The bar of keys along the bottom of the screen. Each hint is also a button.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
    widgets::{Block, Clear, Widget},
};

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
            kept.iter().map(|it| self.line(it).width() + usize::from(GAP)).sum::<usize>()
        };
        while kept.len() > 1
            && (kept.len() > (width / COLUMNS_A_HINT).into() || needed(&kept) > width.into())
        {
            kept.remove(kept.iter().rposition(|hint| hint.is_minor).unwrap_or(kept.len() - 2));
        }
        kept
    }

    fn line(&self, hint: &KeyHint) -> Line<'static> {
        let keys: String = hint.keys.iter().map(|key| key.say(self.ui.lang)).collect();
        Line::from_iter([
            Span::styled(keys, ACCENT),
            Span::styled(format!(" {}", hint.label), PLAIN),
        ])
    }

    fn draw_hint(&self, hint: &KeyHint, area: Rect, buf: &mut Buffer) {
        self.line(hint).render(area, buf);
        if self.ui.is_hovered(area) {
            buf.set_style(area, Modifier::UNDERLINED);
        }
        if let Some(help) = &hint.help {
            self.ui.explain(area, || help.clone());
        }
        // In `←→ choose`, each arrow is a button of its own, and the words go with the last.
        let mut rest = area;
        for key in &hint.keys {
            self.ui.key_button(rest, *key);
            let width = Span::raw(key.say(self.ui.lang)).width() as u16;
            rest = Rect { x: rest.x + width, width: rest.width.saturating_sub(width), ..rest };
        }
    }
}

impl<T> Widget for HintBar<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        Block::new().style(FILL).render(area, buf);
        let mut x = area.x + 1;
        for hint in self.fitting(area.width) {
            let width = self.line(hint).width() as u16;
            self.draw_hint(hint, Rect { x, width, ..area }.intersection(area), buf);
            x += width + GAP;
        }
    }
}
