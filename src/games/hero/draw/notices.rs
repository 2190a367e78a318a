//! The errands that stand, pinned to the sky over the land.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{marks::ERRAND_SIGN, moment::Moment};
use crate::{
    games::hero::{
        board::Target,
        game::OpenErrand,
        text::errands::{reward, time_left, title, with_reward},
    },
    kit::draw::{
        Ends, Label, Ui,
        theme::{ACCENT, BAD, FAINT, FILL, MAGIC, PLAIN, WATER},
    },
};

/// A column on each side, and one between a title and its days.
const PADDING: u16 = 3;
/// The map's own keys stand in the opposite corner.
pub const KEY_ROOM: u16 = 19;

pub struct Notices<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Notices<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let errands = moment.view.errands();
        let lines: Vec<_> = errands.iter().map(|standing| self.ends(standing)).collect();
        let widest = lines.iter().map(|(what, when)| what.width() + when.width()).max();
        let block = Rect { width: area.width.min(widest.unwrap_or(0) as u16 + PADDING), ..area };
        let rewards: Vec<_> =
            errands.iter().map(|it| reward(it.errand, ui.lang).unwrap_or_default()).collect();
        let longest = rewards.iter().map(|reward| reward.width() as u16 + 2).max().unwrap_or(0);
        // On a narrow map, the card tells the reward.
        if block.width + longest + KEY_ROOM <= area.width {
            let column = Rect { x: block.right(), width: longest, ..area };
            for (reward, row) in rewards.into_iter().zip(column.rows()) {
                Label::styled(reward, WATER).render(pinned(row, buf), buf);
            }
        }
        for ((standing, (what, when)), row) in errands.iter().zip(lines).zip(block.rows()) {
            Ends::new(what, when).render(pinned(row, buf), buf);
            let OpenErrand { errand, at, .. } = *standing;
            if moment.view.spot(at).is_some() {
                ui.on_click(row, Target::Place(at));
            }
            ui.explain(row, || with_reward(title(errand, ui.lang) + ".", errand, ui.lang));
        }
    }
}

/// Clears a row of the picture, and gives the room for its words.
fn pinned(row: Rect, buf: &mut Buffer) -> Rect {
    Clear.render(row, buf);
    buf.set_style(row, FILL);
    row.inner(Margin::new(1, 0))
}

impl Notices<'_> {
    /// What it is, and how long is left.
    fn ends(&self, OpenErrand { errand, at, .. }: &OpenErrand) -> (Line<'static>, Span<'static>) {
        let Self { moment, ui } = *self;
        let emphasis = if moment.focus.at() == Some(*at) { ACCENT } else { PLAIN };
        let urgency = if moment.view.days_for(errand) == 1 { BAD } else { FAINT };
        let sign = Span::styled(format!("{ERRAND_SIGN} "), MAGIC);
        let what = Line::from_iter([sign, Span::styled(title(errand, ui.lang), emphasis)]);
        (what, Span::styled(time_left(moment.view, errand, ui.lang), urgency))
    }
}
