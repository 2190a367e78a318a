//! A list that scrolls to keep its selection in sight.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{HighlightSpacing, List, ListState, StatefulWidget, Widget},
};

use super::{panel::POINTER, scroll::Scroll, split::split_left};
use crate::kit::draw::{
    theme::{ACCENT, FAINT},
    ui::Ui,
};

/// The columns before each row, for the pointer.
const INDENT: u16 = 2;

/// A ratatui `List` that builds only the rows in sight, since a roster can hold many thousands.
pub struct Rows<'a, T> {
    ui: &'a Ui<'a, T>,
    count: usize,
    selected: Option<usize>,
    row: Box<dyn Fn(usize) -> Line<'a> + 'a>,
    target: Option<Box<dyn Fn(usize) -> T + 'a>>,
}

impl<'a, T> Rows<'a, T> {
    pub fn new(ui: &'a Ui<'a, T>, count: usize, row: impl Fn(usize) -> Line<'a> + 'a) -> Self {
        Self { ui, count, selected: None, row: Box::new(row), target: None }
    }

    pub fn selected(self, selected: impl Into<Option<usize>>) -> Self {
        Self { selected: selected.into(), ..self }
    }

    pub fn on_click(self, target: impl Fn(usize) -> T + 'a) -> Self {
        Self { target: Some(Box::new(target)), ..self }
    }
}

impl<T> Widget for Rows<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let height = usize::from(area.height);
        let hidden = self.count.saturating_sub(height);
        let first = self.selected.unwrap_or(0).saturating_sub(height / 2).min(hidden);
        let shown = first..self.count.min(first + height);
        let [list, bar] = split_left(area, area.width.saturating_sub((hidden > 0).into()));

        let lines: Vec<_> = shown.clone().map(&self.row).collect();
        let widths: Vec<_> = lines.iter().map(Line::width).collect();
        let mut state = ListState::default().with_selected(self.selected.map(|it| it - first));
        let rows = List::new(lines)
            .highlight_symbol(format!("{POINTER} "))
            .highlight_style(ACCENT)
            .highlight_spacing(HighlightSpacing::Always);
        StatefulWidget::render(rows, list, buf, &mut state);

        for ((index, row), width) in shown.zip(list.rows()).zip(widths) {
            if width > row.width.saturating_sub(INDENT).into() {
                Line::from(Span::styled("…", FAINT)).right_aligned().render(row, buf);
            }
            if self.selected == Some(index) {
                self.ui.rest_cursor(row.as_position());
            }
            if let Some(target) = &self.target {
                self.ui.on_click(row, target(index));
            }
        }
        Scroll { first, hidden }.render(bar, buf);
    }
}
