//! A Picnic under way: the garden and its cards, notes on the selected pet, the basket, and the table of tastes.

mod basket;
mod card;
mod notes;
mod tastes;
#[cfg(test)]
mod tests;

use basket::{BASKET_ROWS, Basket};
pub use card::GuestCard;
use notes::Notes;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Widget,
};
use tastes::Tastes;

use super::{
    diary::{DIARY_ROWS, Diary},
    moment::Moment,
    screen::{padded, take_bottom},
    shelf::Shelf,
    summary::Buttons,
};
use crate::{games::colony::board::Target, kit::draw::Ui};

/// A mascot's card has one more, for its gate.
const CARD_ROWS: u16 = 5;
/// The notes, in the lowest terminal and in any other.
const FEWEST_NOTES: u16 = 3;
const MOST_NOTES: u16 = 5;
/// The heading and eight kinds. A pack's further kinds scroll.
const TABLE_ROWS: u16 = 9;
/// The notes and the basket need this many columns. With [`WIDE`], the table of tastes stands beside them.
const DESK_WIDTH: u16 = 80;
const WIDE: u16 = 140;
/// From these heights there is room for all the notes, the table beside them, the table below them, and the diary too.
const ROOMY: u16 = 23;
const ROOM_BESIDE: u16 = 24;
const ROOM_BELOW: u16 = 34;
const ROOM_FOR_DIARY: u16 = 46;

pub struct PicnicScreen<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
    pub shows_diary: bool,
}

impl Widget for PicnicScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = self;
        let view = moment.view;
        let mut rest = area;
        Buttons { view, ui }.render(take_bottom(&mut rest, 1), buf);
        let has_room_for_both = Self::has_room_for_diary(area);
        if self.shows_diary && (has_room_for_both || moment.pick.is_none()) {
            let diary = Diary { view, pet: moment.selected_pet(), ui };
            diary.render(take_bottom(&mut rest, DIARY_ROWS), buf);
            if !has_room_for_both {
                return self.draw_shelf(rest, buf);
            }
            take_bottom(&mut rest, 1);
        }
        // The knacks need the whole width.
        if area.width >= WIDE && area.height >= ROOM_BESIDE && !moment.weighs_knacks() {
            let columns = [Constraint::Length(DESK_WIDTH), Constraint::Fill(1)];
            let [desk, table] =
                Layout::horizontal(columns).areas(take_bottom(&mut rest, TABLE_ROWS));
            self.draw_desk(desk, buf);
            Tastes { moment, ui }.render(table, buf);
        } else if area.height >= ROOM_BELOW {
            Tastes { moment, ui }.render(take_bottom(&mut rest, TABLE_ROWS), buf);
            self.draw_desk(take_bottom(&mut rest, MOST_NOTES + BASKET_ROWS + 2), buf);
        } else if moment.is_naming() {
            // The table takes the place of the garden and the basket.
            Notes { moment, ui }.render(take_bottom(&mut rest, FEWEST_NOTES), buf);
            let cards = take_bottom(&mut rest, self.card_rows());
            Tastes { moment, ui }.render(rest, buf);
            rest = cards;
        } else {
            let notes = if area.height >= ROOMY { MOST_NOTES + 1 } else { FEWEST_NOTES };
            self.draw_desk(take_bottom(&mut rest, notes + BASKET_ROWS), buf);
        }
        self.draw_shelf(rest, buf);
    }
}

impl PicnicScreen<'_> {
    pub fn has_room_for_diary(area: Rect) -> bool {
        area.height >= ROOM_FOR_DIARY
    }

    fn card_rows(&self) -> u16 {
        CARD_ROWS + u16::from(self.moment.view.pets.iter().any(|pet| pet.post.is_some()))
    }

    /// The notes, and the basket in the middle of what they leave.
    fn draw_desk(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let rows = area.height.saturating_sub(BASKET_ROWS).min(MOST_NOTES);
        let [notes, rest] =
            Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(area);
        Notes { moment, ui }.render(notes, buf);
        let basket = rest.centered_vertically(Constraint::Length(BASKET_ROWS));
        Basket { moment, ui }.render(padded(basket), buf);
    }

    fn draw_shelf(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let pets = moment.view.pets.len();
        Shelf {
            moment,
            ui,
            places: 0..pets,
            abreast: pets as u16,
            card_rows: self.card_rows(),
            has_sky: true,
        }
        .render(area, buf);
    }
}

/// The first wording that fits a width, or else the last.
fn fitting<'a>(wordings: impl IntoIterator<Item = Line<'a>>, width: u16) -> Line<'a> {
    let mut chosen = Line::default();
    for wording in wordings {
        chosen = wording;
        if chosen.width() <= width.into() {
            break;
        }
    }
    chosen
}
