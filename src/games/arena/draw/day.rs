//! How the screen is shared out by day.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    widgets::Widget,
};

use super::{
    Ui,
    card::{Detail, GateCard},
    change::Change,
    leader::{self, LeaderPanel},
    market::{self, Market},
    preview::Preview,
    scene::{DayScene, LEAST_SCENE_ROWS},
    status::Status,
    sums::{self, Sums},
    thirds,
    warlord::WarlordCard,
};
use crate::{
    games::arena::{
        board::{Showing, Spot},
        game::{Gate, Ware},
        text::{about_offer, about_unit},
    },
    kit::{
        draw::{Label, theme::PLAIN},
        text::tr,
    },
};

/// From this width up, the gates' cards say more.
const WIDE_COLUMNS: u16 = 120;
/// From this size up, the market has pictures, and the warlord a card beside it.
const ROOMY_COLUMNS: u16 = 150;
const ROOMY_ROWS: u16 = 30;
/// From this height up, a blank row sets the market apart from the gates.
const AIRY_ROWS: u16 = 23;
const SIDE_COLUMNS: u16 = 58;
/// A lower scene has no room for a leader to stand in.
const LEADERS_SCENE_ROWS: u16 = 12;

pub struct DayScreen<'a> {
    pub preview: &'a Preview<'a>,
    pub ui: &'a Ui<'a>,
}

impl Widget for DayScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = self;
        let is_roomy = area.width >= ROOMY_COLUMNS && area.height >= ROOMY_ROWS;
        let is_wide = area.width >= WIDE_COLUMNS;
        let is_airy = area.height >= AIRY_ROWS;
        let detail = if area.height >= ROOMY_ROWS {
            Detail::Full
        } else if is_airy || preview.board.showing != Showing::Sums {
            Detail::Usual
        } else {
            // On a short screen the sums need every row.
            Detail::Bare
        };
        let cards =
            Gate::EACH.map(|gate| GateCard { preview, gate, is_wide, is_roomy, detail, ui });
        let [top, gates, _, status, bottom] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(cards.iter().map(GateCard::height).max().unwrap_or(0)),
            Constraint::Length(is_airy.into()),
            Constraint::Length(1),
            Constraint::Length(market::height(is_roomy) + 1),
        ])
        .areas(area);

        self.draw_top(top, buf);
        for (card, column) in cards.into_iter().zip(thirds(gates)) {
            card.render(column, buf);
        }
        Status { town: preview.before, purse_after: preview.after().purse(), ui }
            .render(status, buf);
        if is_roomy {
            self.draw_roomy_bottom(bottom, buf);
        } else if let Some(held) = preview.board.held {
            Change { preview, held, ui }.render(bottom, buf);
        } else {
            self.draw_market(false, bottom, buf);
        }
    }
}

impl DayScreen<'_> {
    /// The sums, or else tonight's leader, take the scene's place unless there is room for both.
    fn draw_top(&self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = *self;
        let town = preview.after();
        if preview.board.showing == Showing::Sums {
            let rest = self.draw_scene_over(sums::ROWS, LEAST_SCENE_ROWS, area, buf);
            Sums { preview, ui }.render(rest, buf);
        } else if let Some((gate, leader)) = town.leader() {
            let rest = self.draw_scene_over(leader::ROWS, LEADERS_SCENE_ROWS, area, buf);
            LeaderPanel { town, gate, leader, has_portrait: rest == area, ui }.render(rest, buf);
        } else {
            DayScene { preview, ui }.render(area, buf);
        }
    }

    /// Draws the scene if it can have its least rows and leave `rows`, and returns what is left.
    fn draw_scene_over(&self, rows: u16, least: u16, area: Rect, buf: &mut Buffer) -> Rect {
        if area.height < rows + least {
            return area;
        }
        let [scene, rest] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area);
        DayScene { preview: self.preview, ui: self.ui }.render(scene, buf);
        rest
    }

    fn draw_roomy_bottom(&self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = *self;
        let columns = [Constraint::Fill(1), Constraint::Length(SIDE_COLUMNS)];
        let [market, side] = Layout::horizontal(columns).spacing(1).areas(area);
        self.draw_market(true, market, buf);
        match preview.board.held {
            Some(held) => Change { preview, held, ui }.render(side, buf),
            None => WarlordCard { town: preview.before, ui }.render(side, buf),
        }
    }

    /// The stalls, over a sentence about the selection.
    fn draw_market(&self, is_roomy: bool, area: Rect, buf: &mut Buffer) {
        let rows = [Constraint::Fill(1), Constraint::Length(1)];
        let [stalls, sentence] = Layout::vertical(rows).areas(area);
        Market { preview: self.preview, is_roomy, ui: self.ui }.render(stalls, buf);
        Label::styled(self.about_selection(), PLAIN).render(sentence.inner(Margin::new(1, 0)), buf);
    }

    fn about_selection(&self) -> String {
        let lang = self.ui.lang;
        let board = self.preview.board;
        let Spot::Stall(number) = board.spot else {
            let unit = self.preview.unit(board.spot);
            return unit.map_or(tr!(lang, "arena-about-free"), |unit| {
                about_unit(lang, self.preview.after(), unit)
            });
        };
        let Ok(offer) = self.preview.before.offer(number) else {
            return tr!(lang, "arena-about-sold");
        };
        if self.preview.before.needs_a_sale(offer) && board.showing != Showing::Sums {
            return tr!(lang, "arena-about-sale");
        }
        if let Ware::Company(company) = &offer.ware
            && board.showing == Showing::Sums
        {
            let power = company.troop.power();
            let strength = power.strength;
            return tr!(lang, "arena-sum-offer", strength, protection = power.protection);
        }
        about_offer(lang, offer)
    }
}
