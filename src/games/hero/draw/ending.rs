//! The ending: the hero's rank, and why.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::Widget,
};

use super::{close_up::CloseUp, moment::Moment};
use crate::{
    games::hero::{
        board::Target,
        text::{ending::Review, things::coins},
    },
    kit::{
        draw::{
            Panel, Prose, Ui, after_a_gap,
            theme::{BAD, GOLD, PLAIN, STRONG, WATER},
        },
        text::tr,
    },
};

pub struct EndingCard<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for EndingCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let lang = ui.lang;
        let Review { rank, cost_most, try_next } = Review::of(moment.view, lang);
        let mut rest = Panel::new(ui).title(rank).draw(area, buf);
        let total = tr!(
            lang,
            "hero-end-total",
            name = moment.view.name,
            goal = moment.view.tuning.goal,
            coins = coins(moment.view.gold, lang)
        );
        rest = Prose::new(total, GOLD).flow(rest, buf);
        let parts =
            [("hero-end-cost-most", BAD, cost_most), ("hero-end-try-next", WATER, try_next)];
        for (heading, style, sentences) in parts {
            rest = Prose::new(tr!(lang, heading), style.patch(STRONG)).flow(after_a_gap(rest), buf);
            rest = Prose::new(sentences, PLAIN).flow(rest, buf);
        }
        CloseUp { moment, ui }.render(after_a_gap(rest).outer(Margin::new(1, 0)), buf);
    }
}
