//! Draws whichever tab a view is of.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    board::{Boards, Target, on_board},
    game::View,
};
use crate::kit::draw::{Draw, Ui};

pub struct TabScreen<'a> {
    pub boards: &'a Boards,
    pub view: &'a View,
    /// Of the animation in progress.
    pub frame: Option<usize>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for TabScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        on_board!(board in self.boards, view = self.view => {
            self.ui.nested(|ui| board.draw(view, self.frame, ui, area, buf))
        });
    }
}
