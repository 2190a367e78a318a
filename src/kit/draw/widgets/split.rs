//! An area cut in two. ratatui's `Layout` would run its solver for each new size.

use ratatui::layout::Rect;

/// The first rows of an area, and what is left below.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    let top = Rect { height: rows.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// What is left below one blank row.
pub fn after_a_gap(area: Rect) -> Rect {
    let [_, rest] = split_top(area, 1);
    rest
}

/// The first columns of an area, and what is left on their right.
pub fn split_left(area: Rect, columns: u16) -> [Rect; 2] {
    let left = Rect { width: columns.min(area.width), ..area };
    [left, Rect { x: left.right(), width: area.width - left.width, ..area }]
}
