//! The Workshop's Hero tab: the sheet, what its status allows, the journal, the land and the bag.

mod land;
mod lists;
mod sheet;
#[cfg(test)]
mod tests;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use self::{
    land::Land,
    lists::Roster,
    sheet::{Allowed, HeroSheet},
};
use crate::{
    games::{
        hero::draw::likeness::PORTRAIT,
        workshop::{
            board::hero::{Target, WorkshopHeroBoard},
            game::heroes::Heroes,
        },
    },
    kit::draw::{Draw, Ui},
};

/// The columns beside the portrait, which an id must fit in.
const FACT_COLUMNS: u16 = 38;
/// From this size up, the portrait is twice as large.
const LARGE_WIDTH: u16 = 120;
const LARGE_HEIGHT: u16 = 30;
const ALLOWED_ROWS: u16 = 5;
/// A large screen also has the status's rule in words.
const LARGE_ALLOWED_ROWS: u16 = 9;
const BAG_ROWS: u16 = 6;

impl Draw for WorkshopHeroBoard {
    fn draw(
        &self,
        heroes: &Heroes,
        _: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let Ok(hero) = heroes.selected() else {
            Land { heroes, ui }.render(area, buf);
            return;
        };
        let is_large = area.width >= LARGE_WIDTH && area.height >= LARGE_HEIGHT;
        let scale = if is_large { 2 } else { 1 };
        let columns = [Constraint::Length(scale * PORTRAIT + FACT_COLUMNS), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(columns).areas(area);
        let [sheet, allowed, lower_left] = Layout::vertical([
            Constraint::Length(scale * PORTRAIT / 2),
            Constraint::Length(if is_large { LARGE_ALLOWED_ROWS } else { ALLOWED_ROWS }),
            Constraint::Fill(1),
        ])
        .areas(left);
        HeroSheet { heroes, hero, scale, ui }.render(sheet, buf);
        Allowed { hero, ui }.render(allowed, buf);

        // The bag goes under the land, unless the left is tall enough for it and a list of the heroes.
        let over_the_bag = Layout::vertical([Constraint::Fill(1), Constraint::Length(BAG_ROWS)]);
        if is_large && lower_left.height >= 2 * BAG_ROWS {
            let [journal, lists] = over_the_bag.areas(lower_left);
            let [bag, roster] = Layout::horizontal([Constraint::Fill(1); 2]).areas(lists);
            Land { heroes, ui }.render(right, buf);
            Roster { heroes, hero, ui }.render(roster, buf);
            self.draw_bag(hero, ui, bag, buf);
            self.draw_journal(hero, ui, journal, buf);
        } else {
            let [land, bag] = over_the_bag.areas(right);
            Land { heroes, ui }.render(land, buf);
            self.draw_bag(hero, ui, bag, buf);
            self.draw_journal(hero, ui, lower_left, buf);
        }
    }
}
