//! The score, item by item, and the scroll that the campaign ended with.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{HallScreen, columns, inset, page, take};
use crate::{
    games::{
        arena::text::signed,
        campaign::{
            game::{Charter, Points},
            text::{at_a_glance, law_name},
        },
    },
    kit::{
        draw::{
            Ends, Label, Panel, Prose,
            theme::{FAINT, GOLD, MAGIC},
        },
        text::Say,
    },
    rules::Amount,
};

/// Fractions are carried from line to line, so that the lines add up to the score that is shown.
fn in_whole_points(breakdown: &[Points]) -> Vec<Points> {
    let lines = breakdown.iter().scan(Amount::ZERO, |total, line| {
        let before = total.rounded();
        *total += line.points;
        Some(Points { points: total.rounded() - before, ..*line })
    });
    lines.collect()
}

impl HallScreen<'_> {
    pub(super) fn draw_score(&self, area: Rect, buf: &mut Buffer) {
        let items = self.view.breakdown.len().div_ceil(2) as u16;
        let scroll = self.last_scroll();
        let scroll_rows = scroll.height(inset(page(area)).width);
        let mut rest = self.under_scene(items + scroll_rows + 4, area, buf);

        self.draw_pages(take(&mut rest, 1), buf);
        let breakdown = in_whole_points(&self.view.breakdown);
        let halves = breakdown.chunks(items.max(1).into());
        for (lines, own) in halves.zip(columns(take(&mut rest, items), 2)) {
            let inside = Panel::new(self.ui).draw(own, buf);
            for (line, row) in lines.iter().zip(inside.rows()) {
                self.draw_points(line, row, buf);
            }
        }
        take(&mut rest, 1);
        scroll.render(inset(take(&mut rest, scroll_rows)), buf);
        take(&mut rest, 1);
        Label::styled(at_a_glance(self.view, self.ui.lang), FAINT).render(inset(rest), buf);
    }

    fn last_scroll(&self) -> Prose {
        let (lang, council) = (self.ui.lang, &self.view.council);
        let entry = |charter: &Charter| {
            let grows = charter.law.sum().is_some_and(|(_, sum)| sum.trigger().is_some());
            let name = law_name(&charter.law.id, lang);
            match charter.grown(&council.deeds, 0).filter(|_| grows) {
                Some((way, figure)) => format!("{name} {}", signed(lang, way, figure)),
                None => name,
            }
        };
        let entries: Vec<_> = council.scroll.charters.iter().map(entry).collect();
        Prose::new(entries.join(" › "), MAGIC)
    }

    fn draw_points(&self, Points { item, points, most }: &Points, row: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let tone = if points.is_zero() { FAINT } else { GOLD };
        let most = Span::styled(format!("/{:<2}", most.ceil()), FAINT);
        let figures = Line::from_iter([Span::styled(lang.amount(*points), tone), most]);
        Ends::new(item.say(lang), figures).render(row, buf);
    }
}
