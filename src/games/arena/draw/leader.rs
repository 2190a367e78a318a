//! The row of the lieutenant or the warlord, on the day that one of them comes: the fate, and the order to aim.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::Ui;
use crate::{
    games::arena::{
        board::Act,
        game::Town,
        text::{leader_name, leaders_stakes, other_aim},
    },
    kit::{
        draw::{
            Ends, Meter,
            theme::{ACCENT, BAD, GOLD, GOOD, STRONG},
        },
        text::tr,
    },
};

const WIDEST_METER: usize = 24;

pub struct LeaderRow<'a> {
    /// With the thing in hand put down.
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for LeaderRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let Some((gate, leader)) = town.leader() else { return };
        let row = area.inner(Margin::new(1, 0));
        let key = Span::styled(ui.voice.key(Act::Aim) + " ", ACCENT);
        let order = other_aim(ui.lang, town, gate).map(|words| Line::from(vec![key, words.into()]));
        let order = order.unwrap_or_default();

        let name = leader_name(ui.lang, leader.rank, &town.warlord().id);
        let left = town.leader_left(gate);
        let (id, tone) =
            if left.is_zero() { ("arena-fate-falls", GOOD) } else { ("arena-fate-stands", GOLD) };
        let mut fate = Line::from(Span::styled(tr!(ui.lang, id, name) + " ", tone.patch(STRONG)));
        let room = usize::from(row.width).saturating_sub(fate.width() + order.width() + 2);
        let meter = Meter::new(left.hundredths(), leader.vitality.hundredths(), BAD, ui.look);
        fate.extend(meter.spans(room.min(WIDEST_METER) as u16));

        Ends::new(fate, order).render(row, buf);
        ui.button(area, Act::Aim);
        ui.explain(area, || leaders_stakes(ui.lang, leader));
    }
}
