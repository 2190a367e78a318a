//! The Hero tab: the land, and beside it the hero's sheet and a card for whatever the cursor is on.

mod bag;
mod camera;
mod card;
pub mod character;
mod close_up;
mod ending;
pub mod figures;
mod full_sheet;
mod land;
pub mod likeness;
mod marks;
mod moment;
pub mod sheet;
mod strip;
mod sums;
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
    bag::BagList, card::Card, close_up::CloseUp, ending::EndingCard, full_sheet::FullSheet,
    land::LandMap, moment::Moment, sheet::HeroSheet, strip::Strip,
};
use super::{
    board::{Focus, HeroBoard, Target},
    game::View,
};
use crate::kit::draw::{Draw, Ui};

/// A narrower screen gives all its width to the land, until the player asks for the sheet or the bag.
const WIDE: u16 = 112;
/// The side grows only once the map has this many columns.
const WIDE_MAP: u16 = 128;
const NARROWEST_SIDE: u16 = 32;
const WIDEST_SIDE: u16 = 44;
/// A taller side has the bag under the card.
const TALLEST_CARD: u16 = 22;
const LEAST_BAG: u16 = 5;

impl Draw for HeroBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        if let Some(entry) = self.sheet {
            return FullSheet { view, entry, ui }.render(area, buf);
        }
        let moment = &Moment::new(self, view, frame, ui.lang.guises);
        // Where pictures are only rough, the chart says more, so it comes first.
        let map = LandMap { moment, is_chart: ui.look.is_plain() != self.swaps_map, ui };
        let is_over = moment.view.progress.over;
        let needs_the_side = self.shows_sums || is_over || matches!(moment.focus, Focus::Row(..));
        if (area.width < WIDE || moment.is_an_encounter()) && !needs_the_side {
            let strip = Strip { moment, ui };
            let rows = [Constraint::Fill(1), Constraint::Length(strip.height(area.width))];
            let [land, below] = Layout::vertical(rows).areas(area);
            if moment.is_an_encounter() && !map.is_chart {
                CloseUp { moment, ui }.render(land, buf);
            } else {
                map.render(land, buf);
            }
            return strip.render(below, buf);
        }
        let side_width = area.width.saturating_sub(WIDE_MAP).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        let columns = [Constraint::Fill(1), Constraint::Length(side_width)];
        let [land, side] = Layout::horizontal(columns).areas(area);
        map.render(land, buf);
        if is_over {
            EndingCard { moment, ui }.render(side, buf);
        } else {
            self.draw_side(moment, ui, side, buf);
        }
    }
}

impl HeroBoard {
    fn draw_side(&self, moment: &Moment, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let view = moment.view;
        let rows = [Constraint::Length(sheet::rows(view)), Constraint::Fill(1)];
        let [sheet, rest] = Layout::vertical(rows).areas(area);
        HeroSheet { moment, ui }.render(sheet, buf);
        if let Focus::Row(row, _) = moment.focus {
            return BagList { view, selected: Some(row), ui }.render(rest, buf);
        }
        let spare =
            Some(rest.height.saturating_sub(TALLEST_CARD)).filter(|rows| *rows >= LEAST_BAG);
        let rows = [Constraint::Fill(1), Constraint::Length(spare.unwrap_or(0))];
        let [card, bag] = Layout::vertical(rows).areas(rest);
        Card { moment, shows_sums: self.shows_sums, ui }.render(card, buf);
        if !bag.is_empty() {
            BagList { view, selected: None, ui }.render(bag, buf);
        }
    }
}
