//! The Hero tab: the land, and beside it the hero's sheet and a card for whatever the cursor is on.

mod bag;
mod camera;
mod card;
mod chart;
mod close_up;
mod ending;
pub mod figures;
mod land;
pub mod likeness;
mod lists;
mod marks;
mod moment;
mod notices;
pub mod sheet;
mod strip;
mod sums;
mod tags;
pub mod terrain;
#[cfg(test)]
mod tests;
mod words;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use self::{
    bag::OpenBag,
    card::Card,
    chart::ChartMap,
    ending::EndingCard,
    land::LandMap,
    lists::{Days, SpotList},
    moment::Moment,
    sheet::HeroSheet,
    strip::Strip,
};
use super::{
    board::{Focus, HeroBoard, Target},
    game::View,
};
use crate::kit::draw::{Draw, Ui};

/// A narrower screen gives all its width to the land, until the player asks for the sheet or the bag.
const WIDE: u16 = 112;
/// The side grows only once the map has this many columns.
const WIDE_MAP: u16 = 124;
const NARROWEST_SIDE: u16 = 32;
const WIDEST_SIDE: u16 = 44;
/// A taller side has the list of spots under the card.
const TALLEST_CARD: u16 = 16;
const LEAST_LIST: u16 = 5;
const LONGEST_LIST: u16 = 14;
const DAYS_ROWS: u16 = 7;
const ENDING_ROWS: u16 = 19;

impl Draw for HeroBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let moment = &Moment::new(self, view, frame);
        // Where pictures are only rough, the chart says more, so it comes first.
        let shows_picture = ui.look.is_plain() == self.swaps_map;
        let needs_the_side =
            self.shows_sums || moment.view.progress.over || matches!(moment.focus, Focus::Row(..));
        if shows_picture && area.width < WIDE && !needs_the_side {
            LandMap { moment, ui }.render(Rect { height: area.height - strip::ROWS, ..area }, buf);
            return Strip { moment, ui }.render(area, buf);
        }
        let side_width = area.width.saturating_sub(WIDE_MAP).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        let columns = [Constraint::Fill(1), Constraint::Length(side_width)];
        let [map, side] = Layout::horizontal(columns).areas(area);

        if shows_picture {
            LandMap { moment, ui }.render(map, buf);
        } else {
            ChartMap { moment, ui }.render(map, buf);
        }
        if moment.view.progress.over {
            draw_ending(moment, ui, side, buf);
        } else {
            self.draw_side(moment, ui, side, buf);
        }
    }
}

impl HeroBoard {
    fn draw_side(&self, moment: &Moment, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let view = moment.view;
        let under_the_sheet = area.height.saturating_sub(sheet::rows(view));
        let spare = under_the_sheet.saturating_sub(TALLEST_CARD);
        let list_rows = if spare >= LEAST_LIST { spare } else { 0 };
        let shows_days = view.gold > 0 && list_rows >= LONGEST_LIST + DAYS_ROWS;
        let days_rows = if shows_days { DAYS_ROWS } else { 0 };
        let [sheet, card, list, days] = Layout::vertical([
            Constraint::Length(sheet::rows(view)),
            Constraint::Fill(1),
            Constraint::Length(list_rows - days_rows),
            Constraint::Length(days_rows),
        ])
        .areas(area);

        HeroSheet { moment, ui }.render(sheet, buf);
        if let Focus::Row(selected, find) = moment.focus {
            OpenBag { view, selected, find, ui }.render(card, buf);
        } else {
            let lists_spots = ui.look.is_plain() && list.is_empty();
            Card { moment, shows_sums: self.shows_sums, lists_spots, ui }.render(card, buf);
        }
        if !list.is_empty() {
            SpotList { moment, ui }.render(list, buf);
        }
        if !days.is_empty() {
            Days { view, ui }.render(days, buf);
        }
    }
}

/// A tall screen also has the days under the ending, if any of them brought coins.
fn draw_ending(moment: &Moment, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
    let spare = area.height.saturating_sub(ENDING_ROWS);
    let shows_days = moment.view.gold > 0 && spare >= DAYS_ROWS;
    let days_rows = if shows_days { (spare / 2).max(DAYS_ROWS) } else { 0 };
    let rows = [Constraint::Fill(1), Constraint::Length(days_rows)];
    let [ending, days] = Layout::vertical(rows).areas(area);
    EndingCard { moment, ui }.render(ending, buf);
    if !days.is_empty() {
        Days { view: moment.view, ui }.render(days, buf);
    }
}
