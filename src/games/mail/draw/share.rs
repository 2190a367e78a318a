//! The daily puzzle's lines to share, and the key to their marks.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::day::Day;
use crate::{
    games::mail::text::share,
    kit::{
        draw::{
            Panel, Prose, after_a_gap,
            theme::{FAINT, GOLD, STRONG},
        },
        text::tr,
    },
};

/// The longest heading, and the panel's margins.
pub const SHARE_WIDTH: u16 = 35;

pub struct Share<'a> {
    pub day: &'a Day<'a>,
}

impl Widget for Share<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, view, .. } = *self.day;
        let Some([heading, result]) = share(view, ui.lang) else { return };
        let inside = Panel::new(ui).title(tr!(ui.lang, "share-title")).draw(area, buf);
        let rest = Prose::new(heading, STRONG).flow(after_a_gap(inside), buf);
        let rest = Prose::new(result, GOLD).flow(rest, buf);
        Prose::new(tr!(ui.lang, "puzzle-share-key"), FAINT).render(after_a_gap(rest), buf);
    }
}
