//! A wide panel with a picture on its left: a family and its favour, a lesson, or the warlord.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Line,
    widgets::Widget,
};

use super::art::Picture;
use crate::kit::draw::{Canvas, Panel, Patch, Prose, Ui};

pub struct Plate {
    pub picture: Picture,
    pub title: String,
    pub note: Line<'static>,
    pub paragraphs: Vec<(String, Style)>,
    pub is_selected: bool,
}

impl Plate {
    fn picture_width(&self) -> u16 {
        self.picture.figure.width() as u16 + 2
    }

    pub fn height(&self, width: u16) -> u16 {
        let inside = width.saturating_sub(self.picture_width() + 2);
        let rows =
            self.paragraphs.iter().map(|(text, style)| Prose::new(text, *style).height(inside));
        (1 + rows.sum::<u16>()).max((self.picture.figure.height() as u16).div_ceil(2))
    }

    pub fn draw<T>(self, ui: &Ui<T>, area: Rect, buf: &mut Buffer) {
        let parts = [Constraint::Length(self.picture_width()), Constraint::Fill(1)];
        let [picture, words] = Layout::horizontal(parts).areas(area);
        let mut canvas = Canvas::new(picture, 1, ui.look);
        canvas.fill(Patch::new(0, 0, canvas.width(), canvas.height()), self.picture.field);
        canvas.stand(&self.picture.figure, canvas.width() / 2, canvas.height());
        canvas.render(picture, buf);

        let panel = Panel::new(ui).title(self.title).note(self.note).selected(self.is_selected);
        let mut rest = panel.draw(words, buf);
        for (text, style) in self.paragraphs {
            rest = Prose::new(text, style).flow(rest, buf);
        }
    }
}
