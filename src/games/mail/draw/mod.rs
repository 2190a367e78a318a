//! The Mail game's tab: the street above, and the sack and the gossip below it.

mod day;
mod gallery;
mod gossip;
mod portrait;
mod record;
mod sack;
mod scene;
mod share;
pub mod street;
#[cfg(test)]
mod tests;

use day::Day;
use gallery::Gallery;
use gossip::{GOSSIP_WIDTH, GossipPanel};
use portrait::{CARD_ROWS, Card};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::Widget,
};
use record::{CHART_WIDTH, Chart, EndingPanel};
use sack::Sack;
use scene::PuzzleStreet;
use share::{SHARE_WIDTH, Share};

use super::{
    board::{MailBoard, Target},
    game::{MAX_CLUES, Places, View},
};
use crate::kit::draw::{Draw, Ui};

/// A title, and the most clues that a day can have.
const PANEL_ROWS: u16 = MAX_CLUES as u16 + 1;
/// The sack's title, its roofs and its numbers.
const ROWS_OVER_LETTERS: u16 = 3;
const SACK_WIDTHS: [u16; 2] = [30, 42];
/// From this width, a card and the chart stand beside the gossip.
const WIDE: u16 = SACK_WIDTHS[0] + GOSSIP_WIDTH + CHART_WIDTH + 2;
/// A title, the days' numbers, and bars that can be told apart.
const LEAST_CHART_ROWS: u16 = 5;

impl Draw for MailBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let day = Day::new(ui, self, view, frame);
        if view.progress.over {
            draw_ending(&day, area, buf);
        } else if day.puzzle.is_done() {
            draw_gallery(&day, area, buf);
        } else {
            draw_puzzle(&day, area, buf);
        }
    }
}

/// The street, and the panels under it. Only the fullest sack takes a row from the street.
fn split(day: &Day, area: Rect) -> [Rect; 2] {
    street::split(area, PANEL_ROWS.max(day.puzzle.sack.len() as u16 + ROWS_OVER_LETTERS))
}

fn draw_puzzle(day: &Day, area: Rect, buf: &mut Buffer) {
    let [scene, mut panels] = split(day, area);
    if area.width >= WIDE {
        let [rest, aside] = with_aside(panels, CHART_WIDTH);
        draw_aside(day, aside, buf);
        panels = rest;
    }
    // The sack and the gossip share what the smallest screen does not have.
    let [narrowest, widest] = SACK_WIDTHS;
    let spare = panels.width.saturating_sub(narrowest + GOSSIP_WIDTH + 1);
    let sack_width = (narrowest + spare / 2).min(widest);
    let [left, right] = Layout::horizontal([Length(sack_width), Fill(1)]).spacing(1).areas(panels);
    let gossip = GossipPanel { day };
    let meant = gossip.meant_doors(right);
    // The sack is drawn first, so that the hidden cursor ends on the street's selected door if there is one.
    Sack { day, meant }.render(left, buf);
    PuzzleStreet { day, meant }.render(scene, buf);
    gossip.render(right, buf);
}

/// The family in hand, and under it the chart if there is room.
fn draw_aside(day: &Day, mut area: Rect, buf: &mut Buffer) {
    if day.view.date.is_none() && !day.view.is_lesson && area.height >= CARD_ROWS + LEAST_CHART_ROWS
    {
        let [card, chart] = Layout::vertical([Length(CARD_ROWS), Fill(1)]).areas(area);
        Chart { day }.render(chart, buf);
        area = card;
    }
    if let Some(letter) = day.letter() {
        Card { day, family: letter.family }.render(area, buf);
    }
}

fn draw_gallery(day: &Day, area: Rect, buf: &mut Buffer) {
    let [scene, panel] = split(day, area);
    PuzzleStreet { day, meant: Places::NONE }.render(scene, buf);
    Gallery { day }.render(panel, buf);
}

fn draw_ending(day: &Day, area: Rect, buf: &mut Buffer) {
    let [scene, panels] = split(day, area);
    let is_daily = day.view.date.is_some();
    let [verdict, aside] = with_aside(panels, if is_daily { SHARE_WIDTH } else { CHART_WIDTH });
    PuzzleStreet { day, meant: Places::NONE }.render(scene, buf);
    EndingPanel { day }.render(verdict, buf);
    if is_daily {
        Share { day }.render(aside, buf);
    } else {
        Chart { day }.render(aside, buf);
    }
}

/// What is left of the panels, and a place on their right.
fn with_aside(panels: Rect, least_width: u16) -> [Rect; 2] {
    let width = least_width.max(panels.width / 4);
    Layout::horizontal([Fill(1), Length(width)]).spacing(1).areas(panels)
}
