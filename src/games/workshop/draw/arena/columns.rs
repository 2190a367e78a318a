//! A small table: a label on each row, and two columns of figures.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use crate::kit::draw::{Label, theme::FAINT};

const GAP: u16 = 2;

pub struct Row {
    label: Line<'static>,
    cells: [Line<'static>; 2],
}

impl Row {
    pub fn new(label: Span<'static>, cells: [Line<'static>; 2]) -> Self {
        Self { label: label.into(), cells }
    }

    pub fn styled(label: String, cells: [String; 2], style: Style) -> Self {
        Self::new(Span::styled(label, style), cells.map(|cell| Span::styled(cell, style).into()))
    }

    pub fn heading(label: String, cells: [String; 2]) -> Self {
        Self::styled(label, cells, FAINT)
    }
}

/// Unlike ratatui's `Table`, it marks a label that it has to cut. The figures are never cut for a label.
pub struct Columns(pub Vec<Row>);

impl Columns {
    /// The width that it needs to cut nothing.
    pub fn width(&self) -> u16 {
        let labels = self.0.iter().map(|row| row.label.width() as u16).max().unwrap_or(0);
        labels + self.width_of(0) + self.width_of(1) + 2 * GAP
    }

    fn width_of(&self, column: usize) -> u16 {
        self.0.iter().map(|row| row.cells[column].width() as u16).max().unwrap_or(0)
    }

    /// Draws at the top of an area, and returns what is left below.
    pub fn flow(self, area: Rect, buf: &mut Buffer) -> Rect {
        let rows = [Constraint::Length(self.0.len() as u16), Constraint::Fill(1)];
        let [own, rest] = Layout::vertical(rows).areas(area);
        self.render(own, buf);
        rest
    }
}

impl Widget for Columns {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let figures = |column| Constraint::Length(self.width_of(column));
        let layout = Layout::horizontal([Constraint::Fill(1), figures(0), figures(1)]).spacing(GAP);
        for (row, line) in self.0.into_iter().zip(area.rows()) {
            let [label, left, right] = layout.areas(line);
            let [first, second] = row.cells;
            Label::new(row.label).render(label, buf);
            Label::new(first).right().render(left, buf);
            Label::new(second).right().render(right, buf);
        }
    }
}
