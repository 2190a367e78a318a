//! The few strokes that every screen is drawn with. None of them can draw outside its area.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Position, Rect},
    style::Style,
    symbols::border,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{
    Cursor, Label, Ui,
    theme::{ACCENT, FAINT, FRAME, STRONG},
};
use crate::kit::{
    board::Voice,
    text::{Lang, fit, wrap},
};

/// Marks the selection, so that it never depends on colour.
pub const POINTER: &str = "›";

pub struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub lang: Lang,
    pub voice: Voice<'a>,
    pub cursor: Cursor,
}

/// One row of an area. It is empty when the area has no such row.
pub fn row(area: Rect, row: u16) -> Rect {
    Rect { y: area.y.saturating_add(row), height: u16::from(row < area.height), ..area }
}

/// An area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows.min(area.height), height: area.height.saturating_sub(rows), ..area }
}

/// The first `rows` of an area, and the rest.
pub fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    (Rect { height: rows.min(area.height), ..area }, below(area, rows))
}

/// The first `columns` of an area, and the rest.
pub fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}

/// A gauge of `width` columns. Anything above zero shows at least one block.
pub fn gauge(value: u64, most: u64, width: u16, style: Style) -> [Span<'static>; 2] {
    let full =
        (u128::from(value.min(most)) * u128::from(width)).div_ceil(most.max(1).into()) as usize;
    [
        Span::styled("█".repeat(full), style),
        Span::styled("░".repeat(usize::from(width) - full), FAINT),
    ]
}

/// The first index to show of a list, so that `selected` is in sight.
pub fn window(selected: usize, count: usize, rows: usize) -> usize {
    selected.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}

impl Pen<'_> {
    pub fn with<T>(ui: &Ui<T>, buffer: &mut Buffer, draw: impl FnOnce(&mut Pen)) {
        let mut pen = Pen { buffer, lang: ui.lang, voice: ui.voice, cursor: Cursor::default() };
        draw(&mut pen);
        match pen.cursor {
            Cursor { at, visible: true } => ui.show_cursor(at),
            Cursor { at, .. } if at != Position::ORIGIN => ui.rest_cursor(at),
            _ => {}
        }
    }

    /// The cells of an area's first row that are on the screen.
    pub fn cells(&mut self, area: Rect) -> &mut [Cell] {
        let screen = self.buffer.area;
        if area.height == 0 || area.y >= screen.height || area.x >= screen.width {
            return &mut [];
        }
        let start = usize::from(area.y) * usize::from(screen.width) + usize::from(area.x);
        &mut self.buffer.content[start..][..area.width.min(screen.width - area.x).into()]
    }

    /// Draws on the first row of an area, with the line's own alignment. What does not fit ends in an ellipsis.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let area = Rect { height: area.height.min(1), ..area }.intersection(self.buffer.area);
        if !area.is_empty() {
            Label::new(line).render(area, self.buffer);
        }
    }

    pub fn centred<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        self.line(area, line.into().centered());
    }

    pub fn right<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        self.line(area, line.into().right_aligned());
    }

    /// Draws at a column and row of an area.
    pub fn at<'l>(&mut self, area: Rect, column: u16, line_number: u16, line: impl Into<Line<'l>>) {
        self.line(row(split_left(area, column).1, line_number), line);
    }

    /// Wraps text into an area, and returns what is left below it.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut lines = wrap(text, area.width.into());
        if let Some(last) =
            usize::from(area.height).checked_sub(1).filter(|last| last + 1 < lines.len())
        {
            lines[last] = lines[last..].join(" ");
        }
        (0..area.height)
            .zip(&lines)
            .for_each(|(at, line)| self.line(row(area, at), Span::styled(line.as_str(), style)));
        below(area, lines.len() as u16)
    }

    /// A picture, centred across the top of an area. Returns what is left below it.
    pub fn art(&mut self, area: Rect, picture: &[impl AsRef<str>], style: Style) -> Rect {
        let width = picture.iter().map(|line| line.as_ref().width()).max().unwrap_or(0) as u16;
        let margin = area.width.saturating_sub(width) / 2;
        (0..)
            .zip(picture)
            .for_each(|(at, line)| self.at(area, margin, at, Span::styled(line.as_ref(), style)));
        below(area, picture.len() as u16)
    }

    /// A titled box. Returns its inside, with a column of margin on each side.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.boxed(area, title, false)
    }

    /// A panel that can be the selection. It then has a heavier border, a pointer and the cursor.
    pub fn boxed(&mut self, area: Rect, title: &str, selected: bool) -> Rect {
        let (set, style) =
            if selected { (border::THICK, ACCENT) } else { (border::ROUNDED, FRAME) };
        for at in 0..area.height {
            let (left, between, right) = match at {
                0 => (set.top_left, Some(set.horizontal_top), set.top_right),
                _ if at + 1 == area.height => {
                    (set.bottom_left, Some(set.horizontal_bottom), set.bottom_right)
                }
                _ => (set.vertical_left, None, set.vertical_right),
            };
            let [first, middle @ .., last] = self.cells(row(area, at)) else { continue };
            let cell = |symbol| Cell::new(symbol).set_style(style).clone();
            *first = cell(left);
            *last = cell(right);
            between.into_iter().for_each(|symbol| middle.fill(cell(symbol)));
        }
        if !title.is_empty() {
            let title = if selected { format!("{POINTER} {title}") } else { title.to_owned() };
            let title = fit(&title, title.width().min(area.width.saturating_sub(4).into()));
            self.at(
                area,
                1,
                0,
                Span::styled(format!(" {title} "), if selected { ACCENT } else { STRONG }),
            );
        }
        if selected {
            self.rest_cursor(area, 2, 0);
        }
        area.inner(Margin::new(2, 1))
    }

    /// A short note on the right of a panel's top border.
    pub fn corner(&mut self, panel: Rect, note: &str, style: Style) {
        self.right(panel.inner(Margin::new(1, 0)), Span::styled(format!(" {note} "), style));
    }

    /// A list that scrolls to keep its selection in sight. Only the rows shown are built.
    pub fn list<'l>(
        &mut self,
        area: Rect,
        count: usize,
        selected: Option<usize>,
        mut line: impl FnMut(usize) -> Line<'l>,
    ) {
        let first = window(selected.unwrap_or(0), count, area.height.into());
        for (at, index) in (0..area.height).zip(first..count) {
            let chosen = selected == Some(index);
            let more = at == 0 && first > 0 || at + 1 == area.height && index + 1 < count;
            if chosen {
                self.at(area, 0, at, Span::styled(POINTER, ACCENT));
                self.rest_cursor(area, 0, at);
            } else if more {
                self.at(area, 0, at, Span::styled(if at == 0 { "↑" } else { "↓" }, FAINT));
            }
            let mut line = line(index);
            line.spans
                .iter_mut()
                .take(chosen.into())
                .for_each(|span| span.style = span.style.patch(ACCENT));
            self.at(area, 2, at, line);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        // A wide character that straddles the left edge would hide the first column.
        for y in area.top()..area.bottom() {
            let beside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            beside
                .filter(|cell| cell.symbol().width() > 1)
                .into_iter()
                .for_each(|cell| cell.reset());
        }
        (0..area.height).for_each(|at| self.cells(row(area, at)).fill(Cell::EMPTY));
    }

    pub fn rest_cursor(&mut self, area: Rect, column: u16, line_number: u16) {
        self.cursor = Cursor {
            at: Position::new(area.x.saturating_add(column), area.y.saturating_add(line_number)),
            visible: false,
        };
    }
}
