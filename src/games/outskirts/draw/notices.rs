//! The errands that stand, pinned to the sky over the land.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{marks::ERRAND_SIGN, moment::Moment};
use crate::{
    games::outskirts::{
        board::Target,
        game::Standing,
        text::errands::{time_left, title, with_reward},
    },
    kit::draw::{
        Label, Ui,
        theme::{ACCENT, BAD, FAINT, FILL, MAGIC, PLAIN},
    },
};

pub struct Notices<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Notices<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        for (standing, row) in moment.view.errands().into_iter().zip(area.rows()) {
            let Standing { errand, at, .. } = standing;
            let line = self.line(standing);
            let notice = Rect { width: row.width.min(line.width() as u16), ..row };
            Clear.render(notice, buf);
            buf.set_style(notice, FILL);
            Label::new(line).render(notice, buf);
            if moment.view.spot(at).is_some() {
                ui.on_click(notice, Target::Place(at));
            }
            ui.explain(notice, || with_reward(title(errand, ui.lang) + ".", errand, ui.lang));
        }
    }
}

impl Notices<'_> {
    fn line(&self, Standing { errand, at, .. }: Standing) -> Line<'static> {
        let Self { moment, ui } = *self;
        let emphasis = if moment.focus.at() == Some(at) { ACCENT } else { PLAIN };
        let urgency = if moment.view.days_for(errand) == 1 { BAD } else { FAINT };
        Line::from_iter([
            Span::styled(format!(" {ERRAND_SIGN} "), MAGIC),
            Span::styled(title(errand, ui.lang), emphasis),
            Span::styled(format!("  {} ", time_left(moment.view, errand, ui.lang)), urgency),
        ])
    }
}
