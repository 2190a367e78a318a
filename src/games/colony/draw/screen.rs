//! How a colony's screen is shared out. The words get the rows that they need, and the garden the rest.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    widgets::Widget,
};

use super::{
    diary::{DIARY_ROWS, Diary},
    moment::Moment,
    shelf::Shelf,
    summary::{Buttons, Kinds, Lessons},
};
use crate::{
    games::colony::{
        board::{Target, rows},
        game::View,
    },
    kit::draw::{Prose, Ui, theme::PLAIN},
};

/// A card with its kind, and one without.
const CARD_ROWS: u16 = 4;
const LOW_CARD_ROWS: u16 = 3;
/// The lowest garden in which a pet can stand.
const GARDEN_ROWS: u16 = 6;
/// From these heights the diary fits under one row of pets, and under two.
const TALL: [u16; 2] = [26, 34];
/// From this width the kinds, or the lessons, stand beside the diary.
const WIDE: u16 = 150;
const SIDE_WIDTH: u16 = 66;

pub struct Screen<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
    pub shows_diary: bool,
}

impl Widget for Screen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view = self.moment.view;
        let is_tall = Self::has_room_for_diary(view, area);
        let mut rest = area;
        let buttons = take_bottom(&mut rest, 1);
        Buttons { view, ui: self.ui }.render(buttons, buf);
        // A wide ending has its lessons beside the diary, so that the garden keeps its size.
        let has_lessons_beside = view.progress.over && self.shows_diary && area.width >= WIDE;
        if self.shows_diary {
            self.draw_diary(take_bottom(&mut rest, DIARY_ROWS), buf);
        }
        // On a low screen the diary takes the place of the words.
        if is_tall || !self.shows_diary {
            let gap = u16::from(is_tall);
            take_bottom(&mut rest, gap);
            if view.progress.over && !has_lessons_beside {
                let lessons = Lessons::new(view, self.ui.lang);
                let rows = lessons.height(padded(area).width);
                lessons.render(padded(take_bottom(&mut rest, rows)), buf);
            }
            rest = self.draw_sentence(rest, buf);
        }
        self.draw_shelves(rest, buf);
    }
}

/// Takes some rows off the bottom of an area.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let [above, taken] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(*area);
    *area = above;
    taken
}

pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

impl Screen<'_> {
    pub fn has_room_for_diary(view: &View, area: Rect) -> bool {
        area.height >= TALL[rows(view.pets.len()).len() - 1]
    }

    fn draw_diary(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let view = moment.view;
        let diary = Diary { view, pet: moment.selected_pet(), ui };
        if area.width < WIDE {
            diary.render(area, buf);
            return;
        }
        let columns = [Constraint::Fill(1), Constraint::Length(SIDE_WIDTH)];
        let [own, side] = Layout::horizontal(columns).areas(area);
        diary.render(own, buf);
        if view.progress.over {
            Lessons::new(view, ui.lang).render(padded(side), buf);
        } else {
            Kinds { view, ui }.render(side, buf);
        }
    }

    /// Draws the selected pet's sentence along the bottom of an area, and returns what is left above.
    fn draw_sentence(&self, mut area: Rect, buf: &mut Buffer) -> Rect {
        let Self { moment, ui, .. } = *self;
        let view = moment.view;
        let sentence = |place| Prose::new(moment.sentence(place, ui.lang), PLAIN);
        // Every pet gets the rows of the longest sentence, so that the garden stays still between them.
        let heights = (0..view.pets.len()).map(|place| sentence(place).height(padded(area).width));
        let height = heights.max().unwrap_or(1);
        let least = rows(view.pets.len()).len() as u16 * (GARDEN_ROWS + LOW_CARD_ROWS);
        // While the game runs, every pet's face matters more.
        if area.height < least + height && !view.progress.over {
            return area;
        }
        sentence(moment.selected).render(padded(take_bottom(&mut area, height)), buf);
        if area.height > least + 4 {
            take_bottom(&mut area, 1);
        }
        area
    }

    /// Where two gardens do not fit, only the selected pet's row has one. With less room still, it is the only row.
    fn draw_shelves(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = *self;
        let mut rows = rows(moment.view.pets.len());
        let abreast = rows[0].len() as u16;
        if area.height < GARDEN_ROWS + rows.len() as u16 * LOW_CARD_ROWS {
            rows.retain(|places| places.contains(&moment.selected));
        }
        let each = area.height / rows.len() as u16;
        let card_rows = if each >= GARDEN_ROWS + CARD_ROWS { CARD_ROWS } else { LOW_CARD_ROWS };
        let all_fit = each >= GARDEN_ROWS + card_rows;
        let heights = rows.iter().map(|places| {
            let has_garden = all_fit || places.contains(&moment.selected);
            if has_garden { Constraint::Fill(1) } else { Constraint::Length(card_rows) }
        });
        let areas = Layout::vertical(heights).split(area);
        for (places, own) in rows.into_iter().zip(areas.iter()) {
            let has_sky = own.y == area.y;
            Shelf { moment, ui, places, abreast, card_rows, has_sky }.render(*own, buf);
        }
    }
}
