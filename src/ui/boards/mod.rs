//! A file for each tab's screen.

mod arena;
mod gates;
mod hero;
mod mail;
mod nursery;
mod outskirts;
mod round;
mod street;

use ratatui::layout::Rect;

use super::pen::Pen;
use crate::app::{
    Desk,
    boards::{Board, on_board},
};

trait Draw: Board {
    /// `area` is at least 80×18. `frame` counts from 0 while the animation that `observe` asked for plays.
    fn draw(&self, pen: &mut Pen, area: Rect, view: &Self::View, frame: Option<usize>);
}

pub fn draw(pen: &mut Pen, area: Rect, desk: &Desk) {
    let frame = desk.playback.map(|playback| playback.frame());
    on_board!(board in &desk.boards, view = &desk.view => board.draw(pen, area, view, frame));
}
