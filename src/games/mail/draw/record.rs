//! The post days' points as a chart, and the street's verdict on them.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Bar, BarChart, Widget},
};

use super::day::Day;
use crate::{
    games::mail::text::Verdict,
    kit::{
        draw::{
            Panel, Prose,
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, RAISED, STRONG, WATER},
        },
        game::DAYS,
        text::tr,
    },
    rules::Amount,
};

/// Ten bars of two columns, the gaps between them, and the panel's margins.
pub const CHART_WIDTH: u16 = 3 * DAYS as u16 + 1;

pub struct Chart<'a> {
    pub day: &'a Day<'a>,
}

impl Widget for Chart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, view, .. } = *self.day;
        let inside = Panel::new(ui).title(tr!(ui.lang, "mail-record-title")).draw(area, buf);
        let count = view.post_days.len() as u16;
        let pitch = ((inside.width + 1) / count).max(2);
        let inside = inside.centered_horizontally(Constraint::Length(pitch * count - 1));
        let mut bars = vec![];
        for (day, column) in view.post_days.iter().copied().zip(0..) {
            let is_today = day == view.progress.day && !view.today.is_zero();
            let ended = view.days.get(usize::from(day) - 1).copied();
            let points = ended.or(is_today.then_some(view.today));
            bars.push(bar(day, points, view.day_worth));
            let x = inside.x + pitch * column;
            let track = Rect::new(x, inside.y, pitch - 1, inside.height.saturating_sub(1));
            buf.set_style(track, RAISED);
            if let Some(points) = points {
                ui.explain(track, || {
                    tr!(
                        ui.lang,
                        "mail-dusk",
                        day,
                        points = points.rounded(),
                        worth = view.day_worth.rounded()
                    )
                });
            }
        }
        let chart = BarChart::new(bars).max(view.day_worth.hundredths());
        chart.bar_width(pitch - 1).bar_gap(1).render(inside, buf);
    }
}

/// `points` is None for a day that has earned nothing yet.
fn bar(day: u8, points: Option<Amount>, worth: Amount) -> Bar<'static> {
    let tone = match points {
        None => FAINT,
        Some(points) if points == worth => GOOD,
        Some(Amount::ZERO) => BAD,
        Some(_) => GOLD,
    };
    let label = Line::from(Span::styled(day.to_string(), tone));
    Bar::with_label(label, points.unwrap_or_default().hundredths()).text_value("").style(tone)
}

pub struct EndingPanel<'a> {
    pub day: &'a Day<'a>,
}

impl Widget for EndingPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, view, .. } = *self.day;
        let verdict = Verdict::of(view, ui.lang);
        let rank = Span::styled(verdict.rank, GOLD.patch(STRONG));
        let title = tr!(ui.lang, "mail-ending-title");
        let mut rest = Panel::new(ui).title(title).note(rank).draw(area, buf);
        let mut sentences: Vec<(String, Style)> =
            vec![(verdict.praise, PLAIN), (verdict.went_well, GOOD)];
        if let Some(cost) = verdict.cost_most {
            sentences.push((cost, BAD));
        }
        sentences.push((verdict.try_next, WATER));
        let mut paragraphs: Vec<_> =
            sentences.into_iter().map(|(text, tone)| Prose::new(text, tone)).collect();
        if paragraphs.iter().map(|it| it.height(rest.width)).sum::<u16>() > rest.height {
            // The praise gives way to the advice.
            paragraphs.remove(0);
        }
        let spaced_height: u16 = paragraphs.iter().map(|it| it.height(rest.width) + 1).sum();
        let is_roomy = spaced_height <= rest.height;
        for paragraph in paragraphs {
            if is_roomy {
                rest = Rect { y: rest.y + 1, height: rest.height - 1, ..rest };
            }
            rest = paragraph.flow(rest, buf);
        }
    }
}
