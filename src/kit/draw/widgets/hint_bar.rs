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
        theme::{ACCENT, FAINT, FILL, PLAIN},
        ui::Ui,
    },
    text::Say,
};

const GAP: u16 = 2;
const MAX_ROWS: usize = 2;

pub struct HintBar<'a, T> {
    ui: &'a Ui<'a, T>,
    rows: Vec<Vec<&'a KeyHint>>,
}

impl<'a, T> HintBar<'a, T> {
    /// Hints are dropped from the end where they do not fit, except the last, which leads to the help.
    pub fn new(ui: &'a Ui<'a, T>, hints: &'a [KeyHint], width: u16) -> Self {
        let mut bar = Self { ui, rows: vec![] };
        let mut kept: Vec<_> = hints.iter().collect();
        loop {
            bar.rows = bar.arranged(&kept, width);
            if bar.rows.len() <= MAX_ROWS {
                return bar;
            }
            kept.remove(kept.len() - 2);
        }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    fn arranged(&self, hints: &[&'a KeyHint], width: u16) -> Vec<Vec<&'a KeyHint>> {
        let mut rows: Vec<Vec<&KeyHint>> = vec![];
        let mut room = 0;
        for hint in hints {
            let needed = self.line(hint).width() as u16 + GAP;
            match rows.last_mut().filter(|_| needed <= room) {
                Some(row) => row.push(hint),
                None => {
                    rows.push(vec![hint]);
                    room = width;
                }
            }
            room = room.saturating_sub(needed);
        }
        rows
    }

    fn line(&self, hint: &KeyHint) -> Line<'static> {
        let keys: String = hint.keys.iter().map(|key| key.say(self.ui.lang)).collect();
        let label = &hint.label;
        if hint.available {
            Line::from_iter([Span::styled(keys, ACCENT), Span::styled(format!(" {label}"), PLAIN)])
        } else {
            // Brackets say "unavailable" where dimming does not show.
            Line::from(Span::styled(format!("({keys} {label})"), FAINT))
        }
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
        for (hints, row) in self.rows.iter().zip(area.rows()) {
            let mut x = row.x + 1;
            for hint in hints {
                let width = self.line(hint).width() as u16;
                self.draw_hint(hint, Rect { x, width, ..row }.intersection(row), buf);
                x += width + GAP;
            }
        }
    }
}
