//! The Outskirts tab, in words.

use ratatui::layout::Rect;

use super::Draw;
use crate::{
    app::boards::outskirts::OutskirtsBoard,
    text::Describe,
    ui::{pen::Pen, theme::PLAIN},
};

impl Draw for OutskirtsBoard {
    fn draw(&self, pen: &mut Pen, area: Rect, view: &Self::View, _: Option<usize>) {
        let lines = view.describe(pen.lang);
        pen.text(area, &lines.join(" "), PLAIN);
    }
}
