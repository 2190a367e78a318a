//! The Picnic: the garden and its cards, and under them the basket or the choice in hand. A large screen adds the details.

mod basket;
mod card;
mod lineup;
mod tastes;
#[cfg(test)]
mod tests;

use basket::{BASKET_ROWS, Basket};
pub use card::GuestCard;
use lineup::Lineup;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};
use tastes::Tastes;

use super::{
    diary::{DIARY_ROWS, Diary},
    moment::Moment,
    screen::{padded, take_bottom},
    shelf::Shelf,
};
use crate::{
    games::colony::{
        board::Target,
        text::{clues, could_be, nature_now, review, tonights_losses},
    },
    kit::{
        draw::{
            Label, Prose, Ui,
            theme::{FAINT, GOLD, MAGIC, PLAIN, STRONG},
        },
        game::DAYS,
    },
};

/// A mascot's card has one more, for its gate.
const CARD_ROWS: u16 = 4;
/// The heading and eight kinds. A pack's further kinds scroll.
const TABLE_ROWS: u16 = 9;
/// The basket needs this many columns. With [`WIDE`], the table of tastes stands beside it.
const DESK_WIDTH: u16 = 80;
const WIDE: u16 = 140;
/// From these heights there is room for the table beside the basket, and for the table below it.
const ROOM_BESIDE: u16 = 24;
const ROOM_BELOW: u16 = 34;

pub struct PicnicScreen<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
    pub shows_diary: bool,
}

impl Widget for PicnicScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = self;
        let view = moment.view;
        let has_mascots = view.has_mascots();
        let mut card_rows = CARD_ROWS + u16::from(has_mascots);
        let mut rest = area;
        if self.shows_diary && moment.pick.is_none() {
            let diary = Diary { view, pet: moment.selected_pet(), ui };
            diary.render(take_bottom(&mut rest, DIARY_ROWS), buf);
        } else if view.progress.over {
            card_rows -= 1;
            self.draw_review(take_bottom(&mut rest, BASKET_ROWS + 1), buf);
        } else if area.width >= WIDE && area.height >= ROOM_BESIDE {
            let columns = [Constraint::Length(DESK_WIDTH), Constraint::Fill(1)];
            let [desk, table] =
                Layout::horizontal(columns).areas(take_bottom(&mut rest, TABLE_ROWS));
            self.draw_desk(desk, buf);
            Tastes { moment, ui }.render(table, buf);
        } else if area.height >= ROOM_BELOW {
            Tastes { moment, ui }.render(take_bottom(&mut rest, TABLE_ROWS), buf);
            self.draw_desk(take_bottom(&mut rest, TABLE_ROWS), buf);
        } else {
            self.draw_desk(take_bottom(&mut rest, BASKET_ROWS + 1), buf);
        }
        if moment.is_naming() {
            return Lineup { moment, ui }.render(rest, buf);
        }
        // To choose a pet's treat is to ask a question, so the answers take the garden's place.
        if moment.treat_in_hand().is_some() && moment.selected_pet().is_a_riddle() {
            // A card under a kind would seem to be that kind's, so only the gates' figures keep theirs.
            if !has_mascots {
                return Lineup { moment, ui }.render(rest, buf);
            }
            let cards = take_bottom(&mut rest, card_rows);
            take_bottom(&mut rest, 1);
            Lineup { moment, ui }.render(rest, buf);
            rest = cards;
        }
        let pets = view.pets.len();
        Shelf { moment, ui, places: 0..pets, abreast: pets as u16, card_rows, has_sky: true }
            .render(rest, buf);
    }
}

impl PicnicScreen<'_> {
    /// The basket, under as many notes on the selected pet as there are rows for.
    fn draw_desk(&self, mut area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let (view, pet) = (moment.view, moment.selected_pet());
        Basket { moment, ui }.render(take_bottom(&mut area, BASKET_ROWS), buf);
        let mut rows = padded(area).rows();
        let weighs_the_night = view.progress.day < DAYS && !pet.is_waiting();
        if area.height > 2 {
            Label::new(moment.sentence(moment.selected, ui.lang))
                .render(rows.next().unwrap_or_default(), buf);
            self.draw_clues(rows.next().unwrap_or_default(), buf);
        } else if let Some(losses) =
            tonights_losses(view, pet, ui.lang).filter(|_| weighs_the_night)
        {
            Label::styled(losses, FAINT).render(rows.next().unwrap_or_default(), buf);
        } else if let Some(kinds) = could_be(view, pet, ui.lang).filter(|_| moment.pick.is_none()) {
            Label::styled(kinds, MAGIC).render(rows.next().unwrap_or_default(), buf);
        }
    }

    /// What the selected pet has made of its tastes, or its nature once it is named.
    fn draw_clues(&self, row: Rect, buf: &mut Buffer) {
        let (pet, lang) = (self.moment.selected_pet(), self.ui.lang);
        let tasted = || Some(clues(pet.guest.as_ref()?, lang));
        let text = nature_now(self.moment.view, pet, lang).or_else(tasted).unwrap_or_default();
        Label::styled(text, FAINT).render(row, buf);
    }

    fn draw_review(&self, area: Rect, buf: &mut Buffer) {
        let [_, achieved, lesson, last] = Layout::vertical([1, 2, 2, 1]).areas(padded(area));
        let [summary, advice] = review(self.moment.view, self.ui.lang);
        Prose::new(summary, GOLD.patch(STRONG)).centred().render(achieved, buf);
        Prose::new(advice, PLAIN).centred().render(lesson, buf);
        Basket { moment: self.moment, ui: self.ui }.draw_switch(last, buf);
    }
}
