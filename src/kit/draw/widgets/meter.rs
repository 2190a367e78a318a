//! A bar that shows how full something is.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use crate::kit::draw::{
    look::Look,
    theme::{FAINT, FRAME},
};

/// Unlike ratatui's `Gauge`, it can stand inside a line, and anything above zero shows.
pub struct Meter {
    value: u64,
    most: u64,
    style: Style,
    look: Look,
}

impl Meter {
    pub fn new(value: u64, most: u64, style: Style, look: Look) -> Self {
        Self { value, most, style, look }
    }

    pub fn spans(&self, width: u16) -> [Span<'static>; 2] {
        let share = u128::from(self.value.min(self.most)) * u128::from(width);
        let full = share.div_ceil(self.most.max(1).into()) as usize;
        let empty = usize::from(width) - full;
        if self.look.has_fills() && !self.look.ascii {
            [Span::styled("▄".repeat(full), self.style), Span::styled("▄".repeat(empty), FRAME)]
        } else {
            [Span::styled("█".repeat(full), self.style), Span::styled("░".repeat(empty), FAINT)]
        }
    }
}

impl Widget for Meter {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Line::from_iter(self.spans(area.width)).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::draw::{Depth, theme::Theme};

    #[test]
    fn a_meter_draws_at_empty_full_and_a_maximum_of_zero() {
        let look = Look::new(Theme::Mono, Depth::NoColour, false);
        let drawn = |value, most| {
            Meter::new(value, most, FAINT, look).spans(4).map(|span| span.content).concat()
        };
        assert_eq!(
            [drawn(0, 9), drawn(1, 99), drawn(9, 9), drawn(u64::MAX, 9), drawn(0, 0)],
            ["░░░░", "█░░░", "████", "████", "░░░░"]
        );
    }
}
