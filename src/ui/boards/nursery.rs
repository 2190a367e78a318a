//! The Nursery tab, in words.

use ratatui::layout::Rect;

use super::Draw;
use crate::{
    app::boards::nursery::NurseryBoard,
    text::Describe,
    ui::{pen::Pen, theme::PLAIN},
};

impl Draw for NurseryBoard {
    fn draw(&self, pen: &mut Pen, area: Rect, view: &Self::View, _: Option<usize>) {
        let lines = view.as_ref().map(|view| view.describe(pen.lang)).unwrap_or_default();
        pen.text(area, &lines.join(" "), PLAIN);
    }
}
