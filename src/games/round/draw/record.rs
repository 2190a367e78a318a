//! The ten days' results: a strip, a chart, and the ending.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
};

use crate::{
    games::round::game::{DAY_POINTS, View},
    kit::{
        draw::{
            pen::{Pen, below, centred, row, split_left},
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, STRONG},
        },
        game::DAYS,
        text::tr,
    },
    rules::Amount,
};

pub const WIDTH: u16 = 3 * DAYS as u16 + 4;
/// The least score of each rank.
const RANKS: [u32; 6] = [0, 30, 55, 75, 90, 100];
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Each day's points, with today's so far.
fn days(view: &View) -> impl Iterator<Item = Option<Amount>> {
    let today = Some(view.today).filter(|points| !points.is_zero());
    view.days
        .iter()
        .copied()
        .map(Some)
        .chain([today])
        .chain(std::iter::repeat(None))
        .take(DAYS.into())
}

fn grade(points: Option<Amount>) -> (&'static str, Style) {
    match points {
        Some(DAY_POINTS) => ("★", GOOD),
        Some(Amount::ZERO) => ("×", BAD),
        Some(_) => ("○", GOLD),
        None => ("·", FAINT),
    }
}

/// Along a panel's border.
pub fn strip(pen: &mut Pen, border: Rect, view: &View) {
    let marks = days(view).map(grade).map(|(mark, style)| Span::styled(format!(" {mark}"), style));
    let score = tr!(pen.lang, "round-score", score = view.progress.score);
    let line = Line::from_iter(marks.chain([Span::styled(format!("  {score} "), STRONG)]));
    pen.right(border.inner(Margin::new(1, 0)), line);
}

pub fn chart(pen: &mut Pen, area: Rect, view: &View) {
    let inside = pen.panel(area, &tr!(pen.lang, "round-record-title"));
    pen.corner(area, &tr!(pen.lang, "round-score", score = view.progress.score), STRONG);
    let rows = inside.height.saturating_sub(2);
    let pitch = (inside.width / u16::from(DAYS)).max(2);
    let inside = centred(inside, pitch * u16::from(DAYS), inside.height);
    for (day, points) in (0..).zip(days(view)) {
        let bar = Rect { width: pitch - 1, ..split_left(inside, day * pitch).1 };
        let (mark, tone) = grade(points);
        let eighths = points.unwrap_or_default().hundredths() * 8 * u64::from(rows);
        let eighths = eighths.div_ceil(DAY_POINTS.hundredths()) as u16;
        for level in 0..rows {
            let block = EIGHTHS[usize::from(eighths.saturating_sub(8 * level).min(8))];
            pen.line(row(bar, rows - level), Span::styled(block.repeat(bar.width.into()), tone));
        }
        pen.centred(row(bar, rows.saturating_sub(eighths.div_ceil(8))), Span::styled(mark, tone));
        let today = !view.progress.over && day + 1 == u16::from(view.progress.day);
        let number = Span::styled((day + 1).to_string(), if today { ACCENT } else { FAINT });
        pen.centred(row(bar, rows + 1), number);
    }
}

pub fn ending(pen: &mut Pen, area: Rect, view: &View) {
    let lang = pen.lang;
    let score = view.progress.score;
    let (left, right) = split_left(area, area.width * 9 / 20);
    chart(pen, right, view);
    let rank = RANKS.iter().rposition(|least| score >= Amount::whole(*least)).unwrap_or_default();
    let inside = pen.panel(left, &tr!(lang, "round-ending-title"));
    let inside = centred(inside, inside.width, 7);
    let title = format!("★ {} ★", tr!(lang, format!("round-rank-{rank}")));
    pen.centred(inside, Span::styled(title, GOLD.patch(STRONG)));
    let n = view.days.iter().filter(|points| **points == DAY_POINTS).count();
    pen.centred(row(inside, 1), Span::styled(tr!(lang, "round-ending-perfect", n), STRONG));
    let words = below(inside, 3);
    pen.text(words, &tr!(lang, format!("round-praise-{rank}")), PLAIN);
}
