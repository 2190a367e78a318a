//! A filled shape that holds one thing, under its title.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Block, BorderType, Borders, Widget},
};

use super::{split::split_top, words::Ends};
use crate::kit::draw::{
    theme::{ACCENT, FILL, FRAME, RAISED, STRONG},
    ui::Ui,
};

/// Marks the selection, so that it never depends on colour.
pub const POINTER: &str = "›";

/// It keeps a column on each side, and a row for its title if it has one.
pub struct Panel<'a, T> {
    ui: &'a Ui<'a, T>,
    title: Option<String>,
    note: Line<'a>,
    selected: bool,
}

impl<'a, T> Panel<'a, T> {
    pub fn new(ui: &'a Ui<'a, T>) -> Self {
        Self { ui, title: None, note: Line::default(), selected: false }
    }

    pub fn title(self, title: impl ToString) -> Self {
        Self { title: Some(title.to_string()), ..self }
    }

    /// A word or two on the right of the title, such as the answer to the panel's question.
    pub fn note(self, note: impl Into<Line<'a>>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// The selected panel is raised, and has the pointer and the cursor.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Draws the panel, and returns its inside.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Rect {
        let [_, inside] = self.parts(area);
        self.render(area, buf);
        inside
    }

    fn parts(&self, area: Rect) -> [Rect; 2] {
        split_top(area.inner(Margin::new(1, 0)), self.title.is_some().into())
    }
}

impl<T> Widget for Panel<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut block = Block::new().style(if self.selected { RAISED } else { FILL });
        if !self.ui.look.has_fills() {
            let (line, style) = if self.selected {
                (BorderType::Thick, ACCENT)
            } else {
                (BorderType::Plain, FRAME)
            };
            block = block.borders(Borders::LEFT).border_type(line).border_style(style);
        }
        block.render(area, buf);
        if self.selected {
            Line::from(Span::styled(POINTER, ACCENT)).render(area, buf);
            self.ui.rest_cursor(area.as_position());
        }
        let [top, _] = self.parts(area);
        let style = if self.selected { ACCENT } else { STRONG };
        Ends::new(Span::styled(self.title.unwrap_or_default(), style), self.note).render(top, buf);
    }
}
