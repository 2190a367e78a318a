//! The row over the lanes: what each part of them is, and what is left of the wall.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Plan, stage::Stage};
use crate::{
    games::arena::{draw::Ui, game::Town},
    kit::{
        draw::{
            Meter,
            theme::{BAD, FAINT, STRONG, WATER},
        },
        text::tr,
    },
    rules::Amount,
};

/// The columns of the wall's meter at scale 1, and the least for the words beside it.
const METER_COLUMNS: u16 = 5;
const WORD_COLUMNS: u16 = 16;

pub struct Headings<'a> {
    pub plan: Plan,
    pub town: &'a Town,
    /// What the wall stands to lose tonight.
    pub loss: Amount,
    pub ui: &'a Ui<'a>,
}

impl Widget for Headings<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { plan, town, ui, .. } = self;
        let mut stage = Stage::new(plan, area, ui);
        stage.paint_stones();
        let wall = self.wall();
        let gauge =
            i32::from(METER_COLUMNS * plan.scale + WORD_COLUMNS).max(wall.width() as i32 + 2);
        let tonight = plan.camp().max(plan.field + gauge / i32::from(plan.scale));
        let headings = [
            (
                tonight,
                plan.distance,
                if town.is_dared() { "arena-dared" } else { "arena-tonight" },
                BAD.patch(STRONG),
            ),
            (plan.distance, plan.end, "arena-tomorrow", FAINT),
        ];
        for (left, right, id, tone) in headings.into_iter().filter(|it| it.0 < it.1) {
            stage.write(stage.caption_room(left, right), Span::styled(tr!(ui.lang, id), tone));
        }
        // In a campaign, the scroll's row has the strength that counts.
        let troops = match town.army().rounded() {
            army if army.is_zero() || town.has_a_scroll() => tr!(ui.lang, "arena-your-troops"),
            army => tr!(ui.lang, "arena-army", army),
        };
        stage.write(stage.caption_room(0, plan.wall), Span::styled(troops, WATER.patch(STRONG)));
        let gauge = stage.caption_room(plan.field, tonight);
        stage.write(gauge, wall);
        ui.explain(gauge, || {
            tr!(ui.lang, "arena-explain-wall", wall = town.wall(), full = town.tuning().wall)
        });
        stage.finish(buf);
    }
}

impl Headings<'_> {
    /// `Wall 62`, with its meter and what tonight would leave.
    fn wall(&self) -> Line<'static> {
        let Self { plan, town, loss, ui } = *self;
        let wall = town.wall();
        let full = town.tuning().wall;
        let tone = if wall * 4 > full { WATER } else { BAD };
        let meter = Meter::new(wall.hundredths(), full.hundredths(), tone, ui.look);
        let mut line = Line::from_iter(meter.spans(METER_COLUMNS * plan.scale));
        let words = format!(" {} {}", tr!(ui.lang, "arena-wall"), ui.lang.amount(wall));
        line.push_span(Span::styled(words, STRONG));
        if !loss.is_zero() {
            let left = if loss < wall {
                ui.lang.amount(wall - loss)
            } else {
                tr!(ui.lang, "arena-wall-falls")
            };
            line.push_span(Span::styled(format!(" → {left}"), BAD.patch(STRONG)));
        }
        line
    }
}
