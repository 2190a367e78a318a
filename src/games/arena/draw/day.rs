//! How the screen is shared out by day.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{
    Ui,
    lanes::{Headings, Plan, Skyline, WatchedLane},
    leader::LeaderRow,
    market::{self, Market},
    scroll::{ScrollRow, has_a_row},
};
use crate::{
    games::arena::{
        board::Preview,
        game::{Gate, Town},
    },
    kit::draw::{Look, scenery::Hour},
};

/// The parts of the screen, from the top. A battle has the same, so that nothing moves at dusk.
pub struct Parts {
    pub plan: Plan,
    /// It is empty outside the campaign.
    pub scroll: Rect,
    pub lanes: Rect,
    pub leader: Rect,
    pub market: Rect,
}

impl Parts {
    pub fn new(area: Rect, town: &Town, look: Look) -> Self {
        let plan = Plan::new(area, town, look);
        let leader = u16::from(town.leader().is_some());
        let scroll = u16::from(has_a_row(town));
        let spare = area.height.saturating_sub(plan.height(Gate::EACH.len()) + leader + scroll);
        let market = market::height(spare);
        // One row is too little for a sky, and sets the market apart instead.
        let gap = u16::from(spare == market + 1);
        let [scroll, lanes, leader, _, market] = Layout::vertical([
            Constraint::Length(scroll),
            Constraint::Fill(1),
            Constraint::Length(leader),
            Constraint::Length(gap),
            Constraint::Length(market),
        ])
        .areas(area);
        Self { plan, scroll, lanes, leader, market }
    }
}

pub struct DayScreen<'a> {
    pub preview: &'a Preview<'a>,
    pub ui: &'a Ui<'a>,
}

impl Widget for DayScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = self;
        let town = preview.after();
        let Parts { plan, scroll, lanes, leader, market } = Parts::new(area, town, ui.look);
        ScrollRow { town, gate: preview.gate(), fired: None, ui }.render(scroll, buf);
        DayLanes { plan, preview, gates: &Gate::EACH, ui }.render(lanes, buf);
        LeaderRow { town, ui }.render(leader, buf);
        Market { preview, ui }.render(market, buf);
    }
}

/// Some of the lanes, under their headings and as much sky as there is room for.
pub struct DayLanes<'a> {
    pub plan: Plan,
    pub preview: &'a Preview<'a>,
    pub gates: &'a [Gate],
    pub ui: &'a Ui<'a>,
}

impl Widget for DayLanes<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { plan, preview, gates, ui } = self;
        let (sky, headings, lanes) = plan.share(area, gates.len());
        Skyline { plan, hour: Hour::Dusk, beat: ui.beat, ui }.render(sky, buf);
        Headings { plan, town: preview.after(), loss: preview.after().loss(), ui }
            .render(headings, buf);
        for (&gate, lane) in gates.iter().zip(lanes) {
            WatchedLane { plan, preview, gate, ui }.render(lane, buf);
        }
    }
}
