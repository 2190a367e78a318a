//! The last delivery's knocks, in the order that the office made them.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    games::{mail::board::walk::Walk, workshop::board::mail::LastDelivery},
    kit::{
        draw::{
            Label,
            theme::{BAD, FAINT, GOOD, STRONG},
        },
        text::{Lang, fit, tr},
    },
    rules::mail::DoorNumber,
};

/// A longer walk shows only its first knocks and its last.
const MOST_KNOCKS: usize = 6;
const FIRST_KNOCKS: usize = 2;
/// A longer address is cut, so that it never pushes the knocks out of sight.
const WIDEST_ADDRESS: usize = 16;

pub struct Knocks<'a> {
    pub lang: Lang,
    pub last: Option<&'a LastDelivery>,
    pub frame: Option<usize>,
}

impl Widget for Knocks<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(LastDelivery { to, walk }) = self.last else {
            Label::styled(tr!(self.lang, "workshop-mail-route-none"), FAINT).render(area, buf);
            return;
        };
        let heading =
            tr!(self.lang, "workshop-mail-route", to = fit(to.as_str(), WIDEST_ADDRESS).trim_end());
        let mut line = Line::from(Span::styled(heading, STRONG));
        let delivery = walk.delivery();
        let is_long = delivery.knocks > MOST_KNOCKS;
        for door in delivery.route().take(if is_long { FIRST_KNOCKS } else { MOST_KNOCKS }) {
            line.extend(self.knock(walk, door));
        }
        if let Some(last) = walk.door(None).filter(|_| is_long) {
            let others = tr!(
                self.lang,
                "workshop-mail-route-others",
                n = delivery.knocks - FIRST_KNOCKS - 1
            );
            line.push_span(Span::styled(format!("  {others}"), FAINT));
            line.extend(self.knock(walk, last));
        }
        Label::new(line).render(area, buf);
    }
}

impl Knocks<'_> {
    /// None until the door has answered.
    fn knock(&self, walk: &Walk, door: DoorNumber) -> Option<Span<'static>> {
        let place = if walk.delivery().booked == Some(door) {
            tr!(self.lang, "workshop-mail-route-booked", door)
        } else {
            door.to_string()
        };
        if walk.answer(door, self.frame)? {
            Some(Span::styled(format!("  {place} ✓"), GOOD))
        } else {
            Some(Span::styled(format!("  {place} ✗"), BAD))
        }
    }
}
