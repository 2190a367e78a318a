//! The morning after the siege: the town, the warlord's last word, and the wall night by night.

use ratatui::{layout::Rect, text::Span};

use super::{ART, figure, portrait};
use crate::{
    games::gates::{
        game::{Gate, Night, Town},
        text::warlord_line,
    },
    kit::{
        draw::{
            art::picture,
            pen::{Pen, below, row, split_left, split_top},
            theme::{BAD, FAINT, FRAME, GOLD, GOOD, MAGIC, PLAIN, STRONG},
        },
        game::DAYS,
        text::tr,
    },
};

/// The width of the table's first column.
const LABELS: u16 = 7;
/// The rows that the words under the portrait may need.
const WORDS: u16 = 3;

pub fn draw(pen: &mut Pen, area: Rect, town: &Town) {
    let lang = pen.lang;
    let lost = town.progress().lost;
    let warlord = town.warlord();
    let (left, right) = split_left(area, (area.width * 2 / 5).min(area.width.saturating_sub(51)));
    let (title, art, tone) = match lost {
        true => ("gates-title-lost", picture(ART, "fallen"), BAD),
        false => ("gates-title-won", picture(ART, "standing"), GOLD),
    };
    let inside = pen.panel(left, &tr!(lang, title));
    let rest = below(pen.art(inside, &art, tone), 1);
    let slain = town.nights().iter().fold(0_u32, |slain, night| slain.saturating_add(night.slain));
    let rest = below(pen.text(rest, &tr!(lang, "gates-tally", slain), STRONG), 1);
    let face = portrait(&warlord.guard.race, split_top(rest, rest.height.saturating_sub(WORDS)).0);
    let rest = pen.art(rest, &face, MAGIC);
    let words = town.speech().map(|speech| warlord_line(lang, &warlord.id, speech));
    pen.text(rest, &words.unwrap_or_default(), MAGIC);

    let inside = pen.panel(right, &tr!(lang, "gates-chart"));
    let (labels, mut columns) = split_left(inside, LABELS);
    let (_, table) = split_top(labels, labels.height.saturating_sub(4));
    pen.line(table, Span::styled(tr!(lang, "gates-row-night"), FAINT));
    for (at, gate) in (1..).zip(Gate::EACH) {
        pen.line(row(table, at), Span::styled(tr!(lang, format!("gates-row-{gate}")), FAINT));
    }
    let width = columns.width / u16::from(DAYS);
    for number in 1..=usize::from(DAYS) {
        let (column, rest) = split_left(columns, width);
        let (plot, table) = split_top(column, column.height.saturating_sub(4));
        pen.right(table, Span::styled(number.to_string(), STRONG));
        if let Some(night) = town.nights().get(number - 1) {
            bar(pen, split_left(plot, 1).1, town, night);
            losses(pen, below(table, 1), night);
        }
        columns = rest;
    }
}

fn bar(pen: &mut Pen, area: Rect, town: &Town, night: &Night) {
    let full = town.tuning().wall.hundredths();
    let rows = area.height.saturating_sub(1);
    let halves = (night.wall.hundredths().min(full) * 2 * u64::from(rows)).div_ceil(full) as u16;
    let top = rows - halves.div_ceil(2);
    pen.right(row(area, top), Span::styled(figure(night.wall), PLAIN));
    for at in top + 1..=rows {
        let stone = if at == top + 1 && halves % 2 == 1 { "▄" } else { "█" };
        pen.line(row(area, at), Span::styled(stone.repeat(area.width.into()), FRAME));
    }
}

fn losses(pen: &mut Pen, area: Rect, night: &Night) {
    for (at, loss) in (0..).zip(night.losses) {
        let mark = match loss {
            None => Span::styled("·", FAINT),
            Some(loss) if loss.is_zero() => Span::styled("✓", GOOD),
            Some(loss) => Span::styled(format!("−{}", figure(loss)), BAD),
        };
        pen.right(row(area, at), mark);
    }
}
