//! The Mail game's tab: the street above, and the sack and the gossip below it.

mod day;
mod gossip;
mod record;
mod sack;
mod scene;
pub mod street;
#[cfg(test)]
mod tests;

use day::Day;
use gossip::GossipPanel;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::Widget,
};
use record::{CHART_WIDTH, Chart, Ending};
use sack::Sack;
use scene::PuzzleStreet;

use super::{
    board::{RoundBoard, Target},
    game::{MAX_CLUES, Places, View},
};
use crate::kit::draw::{Draw, Ui};

/// A title, and the most clues that a day can have.
const PANEL_ROWS: u16 = MAX_CLUES as u16 + 1;
/// On a tab with fewer rows than this, the street takes those that a short day's panels do not need.
const TALL: u16 = 22;
/// The longest clue, in its panel.
const GOSSIP_WIDTH: u16 = 49;
const WIDEST_SACK: u16 = 46;
/// From this width the chart stands beside the gossip all through the game.
const WIDE: u16 = 124;

impl Draw for RoundBoard {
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
        } else {
            draw_puzzle(&day, area, buf);
        }
    }
}

fn draw_puzzle(day: &Day, area: Rect, buf: &mut Buffer) {
    let needed = Sack::rows(day.puzzle).max(GossipPanel::rows(day.puzzle)).min(PANEL_ROWS);
    let [scene, mut panels] =
        street::split(area, if area.height < TALL { needed } else { PANEL_ROWS });
    if area.width >= WIDE {
        let [rest, chart] = with_chart(panels);
        Chart { day }.render(chart, buf);
        panels = rest;
    }
    let sack_width = panels.width.saturating_sub(GOSSIP_WIDTH + 1).min(WIDEST_SACK);
    let [left, right] = Layout::horizontal([Length(sack_width), Fill(1)]).spacing(1).areas(panels);
    let gossip = GossipPanel { day };
    let meant = gossip.meant_doors(right);
    // The sack is drawn first, so that the hidden cursor ends on the street's selected door if there is one.
    Sack { day, meant }.render(left, buf);
    PuzzleStreet { day, meant }.render(scene, buf);
    gossip.render(right, buf);
}

fn draw_ending(day: &Day, area: Rect, buf: &mut Buffer) {
    let [scene, panels] = street::split(area, PANEL_ROWS);
    let [verdict, chart] = with_chart(panels);
    PuzzleStreet { day, meant: Places::NONE }.render(scene, buf);
    Ending { day }.render(verdict, buf);
    Chart { day }.render(chart, buf);
}

/// What is left of the panels, and the chart's place on their right.
fn with_chart(panels: Rect) -> [Rect; 2] {
    let width = CHART_WIDTH.max(panels.width * 4 / 15);
    Layout::horizontal([Fill(1), Length(width)]).spacing(1).areas(panels)
}
