//! What every screen is drawn with.

pub mod art;
pub mod cells;
pub mod hints;
pub mod pen;
pub mod theme;

use pen::Pen;
use ratatui::layout::Rect;

use super::board::Board;

pub trait Draw: Board {
    /// `area` is at least 80×18. `frame` counts from 0 while the animation that `observe` asked for plays.
    fn draw(&self, pen: &mut Pen, area: Rect, view: &Self::View, frame: Option<usize>);
}
