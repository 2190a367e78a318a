//! The hint bar.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{
    pen::{Pen, row},
    theme::{ACCENT, FAINT, PLAIN},
};
use crate::kit::board::KeyHint;

const GAP: &str = "  ";
const MAX_ROWS: usize = 2;

/// Hints are dropped from the end where they do not fit, except the last, which leads to the help.
pub fn lay_out(hints: &[KeyHint], width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for hint in hints {
        // Brackets say "unavailable" where dimming does not show.
        let spans = match hint.available {
            true => [
                Span::styled(hint.key.clone(), ACCENT),
                Span::styled(format!(" {}", hint.label), PLAIN),
            ],
            false => [
                Span::styled(format!("({}", hint.key), FAINT),
                Span::styled(format!(" {})", hint.label), FAINT),
            ],
        };
        let needed = spans.iter().map(|span| span.content.width()).sum::<usize>() + GAP.len();
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) if line.spans.is_empty() => line.extend(spans),
            Some(line) => line.extend([Span::raw(GAP)].into_iter().chain(spans)),
            None => lines.push(Line::from_iter(spans)),
        }
    }
    match hints {
        [kept @ .., _, last] if lines.len() > MAX_ROWS => {
            lay_out(&[kept, std::slice::from_ref(last)].concat(), width)
        }
        _ => lines,
    }
}

/// Draws along the bottom of an area, and returns what is left above.
pub fn draw(pen: &mut Pen, area: Rect, hints: &[KeyHint]) -> Rect {
    let lines = lay_out(hints, area.width.saturating_sub(1));
    let top = area.height.saturating_sub(lines.len() as u16);
    for (at, line) in (top..).zip(lines) {
        pen.clear(row(area, at));
        pen.at(area, 1, at, line);
    }
    Rect { height: top, ..area }
}
