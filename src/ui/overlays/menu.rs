//! A menu: a few sentences, the choices, and why the selected one cannot be chosen.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::dialog::{EDGE, draw_box};
use crate::{
    app::{Target, Task},
    kit::{
        board::Menu,
        draw::{
            Prose, Rows,
            theme::{BAD, FAINT, PLAIN},
        },
    },
    ui::Ui,
};

const NARROWEST: usize = 30;
/// A sentence wraps rather than widen the menu past this.
const WIDEST_PROSE: usize = 70;
const REASON_ROWS: u16 = 2;

pub struct MenuDialog<'a> {
    pub menu: &'a Menu<Task>,
    pub ui: &'a Ui<'a>,
}

impl MenuDialog<'_> {
    fn width(&self) -> usize {
        let Menu { title, intro, entries, .. } = self.menu;
        // A label may gain the pointer and a pair of brackets.
        let labels = entries.iter().map(|entry| entry.label.width() + 4);
        let sentences = intro.iter().chain(entries.iter().flat_map(|entry| &entry.refusal));
        let prose = sentences.map(|text| text.width().min(WIDEST_PROSE) + 2);
        labels.chain(prose).fold(title.width().max(NARROWEST), usize::max)
    }

    fn entry(&self, index: usize) -> Line<'_> {
        let entry = &self.menu.entries[index];
        match entry.refusal {
            Some(_) => Span::styled(format!("({})", entry.label), FAINT).into(),
            None => entry.label.as_str().into(),
        }
    }
}

impl Widget for MenuDialog<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let menu = self.menu;
        let width = self.width().min((area.width - 2 * EDGE.horizontal).into()) as u16;
        let intro: Vec<_> = menu.intro.iter().map(|text| Prose::new(text, PLAIN)).collect();
        let gap = u16::from(!intro.is_empty());
        let intro_rows = intro.iter().map(|prose| prose.height(width)).sum::<u16>() + gap;
        let has_refusals = menu.entries.iter().any(|entry| entry.refusal.is_some());
        let reason_rows = if has_refusals { REASON_ROWS } else { 0 };
        let entry_rows = menu.entries.len().min(area.height.into()) as u16;
        let rows = intro_rows + entry_rows + reason_rows;
        if menu.at_top {
            area.height = area.height.min(rows + 2 * EDGE.vertical);
        }

        let inside = draw_box(&menu.title, width, rows, area, buf);
        let parts =
            [Constraint::Length(intro_rows), Constraint::Fill(1), Constraint::Length(reason_rows)];
        let [top, list, reason] = Layout::vertical(parts).areas(inside);
        intro.into_iter().fold(top, |rest, prose| prose.flow(rest, buf));
        Rows::new(self.ui, menu.entries.len(), |index| self.entry(index))
            .selected(menu.selected)
            .on_click(Target::Row)
            .render(list, buf);
        if let Some(refusal) = menu.selection().and_then(|entry| entry.refusal.as_ref()) {
            Prose::new(format!("✗ {refusal}"), BAD).render(reason, buf);
        }
    }
}
