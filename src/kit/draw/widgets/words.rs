//! Words that never run over their area. What does not fit ends in an ellipsis, so that a test can see it.

use ratatui::{
    buffer::Buffer,
    layout::{HorizontalAlignment, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::split::{split_left, split_top};
use crate::kit::{draw::theme::FAINT, text::wrap};

/// One line, on the first row of its area, with the line's own alignment.
pub struct Label<'a>(Line<'a>);

impl<'a> Label<'a> {
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self(line.into())
    }

    pub fn styled(text: impl Into<String>, style: Style) -> Self {
        Self::new(Span::styled(text.into(), style))
    }

    pub fn centred(self) -> Self {
        Self(self.0.centered())
    }

    pub fn right(self) -> Self {
        Self(self.0.right_aligned())
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.0.width() <= area.width.into() {
            return self.0.render(area, buf);
        }
        let [kept, last] = split_left(area, area.width.saturating_sub(1));
        self.0.left_aligned().render(kept, buf);
        Line::from(Span::styled("…", FAINT)).render(last, buf);
    }
}

/// A row with a label at each end. The one on the right, which is the answer, is never the one that is cut.
pub struct Ends<'a> {
    left: Line<'a>,
    right: Line<'a>,
}

impl<'a> Ends<'a> {
    pub fn new(left: impl Into<Line<'a>>, right: impl Into<Line<'a>>) -> Self {
        Self { left: left.into(), right: right.into() }
    }
}

impl Widget for Ends<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = area.width.min(self.right.width() as u16);
        let gap = width.min(1);
        let left = Rect { width: area.width.saturating_sub(width + gap), ..area };
        let right = Rect { x: area.right() - width, width, ..area };
        Label(self.left).render(left, buf);
        Label(self.right).render(right, buf);
    }
}

/// A paragraph, wrapped to its area.
pub struct Prose {
    text: String,
    style: Style,
    alignment: HorizontalAlignment,
}

impl Prose {
    /// A longer line is hard to read, however wide the terminal.
    pub const WIDEST: u16 = 100;

    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style, alignment: HorizontalAlignment::Left }
    }

    pub fn centred(self) -> Self {
        Self { alignment: HorizontalAlignment::Center, ..self }
    }

    /// The rows that it needs in an area of this width.
    pub fn height(&self, width: u16) -> u16 {
        self.lines(width).len().try_into().unwrap_or(u16::MAX)
    }

    /// Draws at the top of an area, and returns what is left below.
    pub fn flow(self, area: Rect, buf: &mut Buffer) -> Rect {
        let [own, rest] = split_top(area, self.height(area.width));
        self.render(own, buf);
        rest
    }

    fn lines(&self, width: u16) -> Vec<String> {
        wrap(&self.text, width.min(Self::WIDEST).into())
    }
}

impl Widget for Prose {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut lines = self.lines(area.width);
        if lines.len() > area.height.into() {
            lines.truncate(area.height.into());
            if let Some(last) = lines.last_mut() {
                last.push('…');
            }
        }
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let line = Line::from(Span::styled(line, self.style)).alignment(self.alignment);
            Label(line).render(row, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(widget: impl Widget, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        widget.render(buffer.area, &mut buffer);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn what_does_not_fit_ends_in_an_ellipsis() {
        assert_eq!(drawn(Label::new("Diablon"), 5, 1), "Diab…");
        assert_eq!(drawn(Ends::new("West gate", "holds"), 10, 1), "Wes… holds");
        assert_eq!(drawn(Prose::new("one two three four", Style::new()), 9, 1), "one two… ");
    }

    #[test]
    fn a_control_character_never_reaches_a_cell() {
        assert_eq!(drawn(Label::new("a\u{1b}\u{9b}b"), 5, 1).trim_end(), "ab");
    }
}
