//! The Colony tab: the pets in their garden, a card under each, and below them the words and the diary.

mod actor;
mod card;
mod diary;
mod invitation;
mod likeness;
mod moment;
mod picnic;
mod screen;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;
mod weather;

use invitation::Invitation;
pub use likeness::portrait;
use moment::Moment;
use picnic::PicnicScreen;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use screen::Screen;

use super::{
    board::{ColonyBoard, Target},
    game::View,
};
use crate::kit::draw::{
    Draw, Ui,
    pets::{age, body, figure, garden},
};

impl Draw for ColonyBoard {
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
                if moment.view.picnic.is_some() {
                    let shows_diary = self.shows_diary(false);
                    PicnicScreen { moment, ui, shows_diary }.render(area, buf);
                } else {
                    let shows_diary = self.shows_diary(Screen::has_room_for_diary(view, area));
                    Screen { moment, ui, shows_diary }.render(area, buf);
                }
            }
            None => Invitation { ui }.render(area, buf),
        }
    }
}
