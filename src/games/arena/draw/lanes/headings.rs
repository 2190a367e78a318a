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
};

/// The columns of the wall's name and figure, beside its meter.
const WALL_WORDS: u16 = 11;

pub struct Headings<'a> {
    pub plan: Plan,
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for Headings<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { plan, town, ui } = self;
        let mut stage = Stage::new(plan, area, ui);
        stage.paint_stones();
        let headings = [
            (0, plan.wall, "arena-your-troops", WATER.patch(STRONG)),
            (plan.camp() - 1, plan.distance, "arena-tonight", BAD.patch(STRONG)),
            (plan.distance, plan.end, "arena-tomorrow", FAINT),
        ];
        for (left, right, id, tone) in headings.into_iter().filter(|it| it.0 < it.1) {
            stage.write(stage.caption_room(left, right), Span::styled(tr!(ui.lang, id), tone));
        }
        let gauge = stage.caption_room(plan.field, plan.camp());
        stage.write(gauge, self.wall(gauge.width));
        ui.explain(gauge, || {
            tr!(ui.lang, "arena-explain-wall", wall = town.wall(), full = town.tuning().wall)
        });
        stage.finish(buf);
    }
}

impl Headings<'_> {
    fn wall(&self, width: u16) -> Line<'static> {
        let Self { town, ui, .. } = *self;
        let wall = town.wall();
        let full = town.tuning().wall;
        let tone = if wall * 4 > full { WATER } else { BAD };
        let words = format!("{} {} ", tr!(ui.lang, "arena-wall"), ui.lang.amount(wall));
        let mut line = Line::from(Span::styled(words, STRONG));
        let meter = Meter::new(wall.hundredths(), full.hundredths(), tone, ui.look);
        line.extend(meter.spans(width.saturating_sub(WALL_WORDS)));
        line
    }
}
