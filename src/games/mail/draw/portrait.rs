//! A family's face, and the card of the family in hand that a wide screen has room for.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::day::Day;
use crate::{
    games::mail::game::FamilyId,
    kit::{
        draw::{Canvas, Look, Panel, Prose, Sprite, people, theme::FAINT},
        text::{Motto, Say, Trade, tr},
    },
};

/// A face's columns and rows, at scale 1.
const FACE_WIDTH: u16 = 8;
const FACE_ROWS: u16 = 4;
const LARGEST_SCALE: u16 = 2;
/// A title, a face, and a blank row on either side of it.
pub const CARD_ROWS: u16 = FACE_ROWS + 3;

pub struct Face {
    sprite: &'static Sprite,
    look: Look,
    scale: u16,
}

impl Face {
    /// As large as these cells allow.
    pub fn fitting(day: &Day, family: FamilyId, width: u16, rows: u16) -> Self {
        let sprite = people::face(day.puzzle.street.cast(family));
        let scale = (width / FACE_WIDTH).min(rows / FACE_ROWS).clamp(1, LARGEST_SCALE);
        Self { sprite, look: day.ui.look, scale }
    }

    pub fn rows(&self) -> u16 {
        FACE_ROWS * self.scale
    }
}

impl Widget for Face {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.centered_horizontally(Length(FACE_WIDTH * self.scale));
        let mut canvas = Canvas::new(area, self.scale, self.look);
        canvas.stamp(self.sprite, 0, 0);
        canvas.render(area, buf);
    }
}

pub struct Card<'a> {
    pub day: &'a Day<'a>,
    pub family: FamilyId,
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = *self.day;
        let known = puzzle.street.cast(self.family);
        let name = puzzle.name(self.family);
        let title = match known {
            Some(family) => tr!(ui.lang, "mail-card-title", name, trade = Trade(family)),
            None => name.to_string(),
        };
        let inside = Panel::new(ui).title(title).draw(area, buf);
        let [_, inside] = Layout::vertical([Length(1), Fill(1)]).areas(inside);
        let [picture, words] =
            Layout::horizontal([Length(FACE_WIDTH), Fill(1)]).spacing(2).areas(inside);
        Face::fitting(self.day, self.family, picture.width, picture.height).render(picture, buf);
        if let Some(family) = known {
            Prose::new(Motto(family).say(ui.lang), FAINT).render(words, buf);
        }
    }
}
