//! The Colony tab: the pets in their garden, a card under each, and below them the words and the diary.

mod actor;
mod card;
mod diary;
mod figure;
mod garden;
mod invitation;
mod moment;
mod screen;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;

pub use figure::happy_pet;
use invitation::Invitation;
use moment::Moment;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use screen::Screen;

use super::{
    board::{NurseryBoard, Target},
    game::View,
};
use crate::kit::draw::{Draw, Ui};

impl Draw for NurseryBoard {
    fn draw(
        &self,
        view: &Option<View>,
        frame: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        match view {
            Some(view) => {
                let moment = Moment::new(self, view, frame);
                let shows_diary = self.shows_diary(Screen::has_room_for_diary(view, area));
                Screen { moment, ui, shows_diary }.render(area, buf);
            }
            None => Invitation { ui }.render(area, buf),
        }
    }
}
