//! Draws whichever tab a view is of.

use ratatui::layout::Rect;

use super::{
    board::{Boards, on_board},
    game::View,
};
use crate::kit::draw::{Draw, pen::Pen};

pub fn draw(pen: &mut Pen, area: Rect, boards: &Boards, view: &View, frame: Option<usize>) {
    on_board!(board in boards, view = view => board.draw(pen, area, view, frame));
}
