//! The days so far, and the ending.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::{picture, sheet::health};
use crate::{
    games::outskirts::game::{Bed, Site, View},
    kit::{
        draw::{
            pen::{Pen, below, centred, row, split_top},
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, STRONG},
        },
        game::DAYS,
        text::{fit, tr},
    },
    rules::Keyword,
};

/// The least that the chronicle's panel needs.
pub const ROWS: u16 = 5;
const LABEL: u16 = 6;
const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The least score of each rank.
const RANKS: [u32; 6] = [0, 20, 40, 60, 80, 100];

fn bed(bed: Bed) -> (&'static str, Style) {
    match bed {
        Bed::Town => ("⌂", GOOD),
        Bed::Camp => ("△", PLAIN),
        Bed::Ko => ("✗", BAD),
    }
}

/// A column for each day: the gold at home as a bar, then the figures that there is room for, and the night's bed.
fn chart(pen: &mut Pen, area: Rect, view: &View) {
    let lang = pen.lang;
    let width = usize::from(area.width.saturating_sub(LABEL) / u16::from(DAYS)).max(1);
    let labelled = |label: &str, cell: &dyn Fn(usize) -> Option<Span<'static>>| {
        let cells = (0..DAYS.into()).map(|day| {
            let cell = cell(day).unwrap_or(Span::styled("·", FAINT));
            Span::styled(format!("{:>width$}", cell.content), cell.style)
        });
        let label = if label.is_empty() { String::new() } else { tr!(lang, label) };
        Line::from_iter([Span::styled(fit(&label, LABEL.into()), FAINT)].into_iter().chain(cells))
    };
    let dusk = |day: usize| view.dusks.get(day);
    let mut lines = vec![];
    if width > 2 {
        let fitted = |figure: u32| figure.min(if width > 3 { 999 } else { 99 }).to_string();
        lines.push(labelled("outskirts-gauge-gold", &|day| {
            Some(Span::styled(fitted(dusk(day)?.gold), GOLD))
        }));
        if width > 3 {
            lines.push(labelled("outskirts-gauge-hp", &|day| {
                dusk(day).map(|it| Span::styled(it.hp.to_string(), health(it.hp)))
            }));
        }
    }
    lines.push(labelled("outskirts-gauge-night", &|day| {
        dusk(day).map(|it| bed(it.bed)).map(|(mark, style)| Span::styled(mark, style))
    }));
    let (bars, figures) = split_top(area, area.height.saturating_sub(lines.len() as u16));
    for at in 0..bars.height {
        let block = |day| {
            let eighths = dusk(day).map_or(0, |it| u64::from(it.gold)) * 8 * u64::from(bars.height);
            let eighths = eighths.div_ceil(view.terms.goal.max(1).into());
            let filled = eighths.saturating_sub(8 * u64::from(bars.height - 1 - at)).min(8);
            Some(Span::styled(BLOCKS[filled as usize].repeat((width - 1).max(1)), GOLD))
        };
        let label = if width <= 2 && at + 1 == bars.height { "outskirts-gauge-gold" } else { "" };
        pen.line(row(bars, at), labelled(label, &block));
    }
    (0..).zip(lines).for_each(|(at, line)| pen.line(row(figures, at), line));
}

pub fn draw(pen: &mut Pen, area: Rect, view: &View) {
    let inside = pen.panel(area, &tr!(pen.lang, "outskirts-days"));
    chart(pen, inside, view);
}

/// It has the chart too, unless that has a panel of its own.
pub fn ending(pen: &mut Pen, area: Rect, view: &View, with_chart: bool) {
    let lang = pen.lang;
    let rank = RANKS.iter().rposition(|least| view.progress.score.floor() >= *least).unwrap_or(0);
    let inside = pen.panel(area, &tr!(lang, format!("outskirts-rank-{rank}")));
    let missed: u32 = view.sites.iter().map(Site::gold).sum();
    let sums = [
        ("outskirts-end-home", view.gold, GOLD.patch(STRONG)),
        ("outskirts-end-carried", view.carried(), BAD),
        ("outskirts-end-missed", missed, PLAIN),
    ];
    for (at, (label, gold, style)) in (0..).zip(sums) {
        pen.line(row(inside, at), tr!(lang, label));
        pen.right(
            row(inside, at),
            Span::styled(format!("${gold}"), if gold > 0 { style } else { FAINT }),
        );
    }
    let rest = below(inside, sums.len() as u16 + 1);
    if with_chart {
        return chart(pen, rest, view);
    }
    let drawing = picture(view.dusks.last().map_or(Bed::Town, |dusk| dusk.bed).keyword());
    pen.art(centred(rest, rest.width, drawing.len() as u16), &drawing, PLAIN);
}
