//! The campaign's ending: ten days in a chart and in words, and a few lines to share.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
};

use super::open_game::verdict_banner;
use crate::{
    app::{App, OpenGame},
    games::campaign::{
        View,
        text::{chronicle_line, share, verdict},
    },
    kit::{
        board::{Global, InMenu, KeyHint},
        draw::{
            hints,
            pen::{Pen, below, centred, row, split_left, split_top},
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, STRONG},
        },
        game::{DAYS, Mode},
        text::tr,
    },
    rules::Amount,
};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn draw(pen: &mut Pen, screen: Rect, app: &App, open_game: &OpenGame, view: &View) {
    let lang = pen.lang;
    let voice = pen.voice;
    let daily = open_game.game().mode() == Mode::Daily;
    pen.clear(below(screen, 1));
    let retry = view.progress.lost.then(|| KeyHint {
        label: tr!(lang, "campaign-retry-night"),
        ..voice.hint(InMenu::Choose)
    });
    let others = [Some(Global::Again), (!daily).then_some(Global::New), Some(Global::Back)]
        .into_iter()
        .flatten();
    let keys: Vec<_> = retry.into_iter().chain(others.map(|action| voice.hint(action))).collect();
    let mut area = hints::draw(pen, below(screen, 1), &keys);
    if let Some(ending) = open_game.ending() {
        area = verdict_banner(pen, area, app, ending);
    }
    let area = centred(area, 120, 34);
    pen.centred(
        area,
        Span::styled(verdict(view, lang), STRONG.patch(if view.is_won() { GOOD } else { BAD })),
    );
    pen.rest_cursor(area, 0, 0);

    let story_rows = u16::from(DAYS) + 2;
    let (charts, rest) = split_top(below(area, 1), area.height.saturating_sub(story_rows + 3));
    let (wall, purse) = split_left(charts, charts.width / 2);
    let walls: Vec<_> = view.nights.iter().map(|night| night.wall).collect();
    let purses: Vec<_> = view.nights.iter().map(|night| night.purse).collect();
    chart(pen, wall, &tr!(lang, "campaign-chart-wall"), &walls, view.town.terms().wall, GOOD);
    chart(
        pen,
        purse,
        &tr!(lang, "campaign-chart-purse"),
        &purses,
        purses.iter().copied().max().unwrap_or_default(),
        GOLD,
    );

    let (story, shared) = split_top(rest, story_rows);
    let story = pen.panel(story, &tr!(lang, "campaign-chronicle"));
    for (at, night) in (0..).zip(&view.nights) {
        let told = Span::styled(
            chronicle_line(night, lang),
            if night.wall.is_zero() { BAD } else { PLAIN },
        );
        pen.line(
            row(story, at),
            Line::from_iter([Span::styled(format!("{:>2}  ", at + 1), ACCENT), told]),
        );
    }
    // With no border around them, the lines can be selected and copied as they are.
    for (at, line) in (0..).zip(share(view, open_game.game().deal().level, daily, lang)) {
        pen.line(row(shared.inner(Margin::new(2, 0)), at), line);
    }
}

/// A bar for each night, over its figure.
fn chart(pen: &mut Pen, area: Rect, title: &str, values: &[Amount], most: Amount, style: Style) {
    // No border, so that each of ten figures has four columns even on the narrowest screen.
    pen.line(area, Span::styled(format!(" {title}"), STRONG));
    let inside = below(area, 1);
    let step = area.width / u16::from(DAYS);
    let rows = inside.height.saturating_sub(1);
    let width = usize::from(step.saturating_sub(1));
    for (night, value) in (0..).zip(values) {
        let eighths = value.share(u64::from(rows) * 8, most.hundredths()).hundredths();
        let eighths = eighths.max((!value.is_zero()).into());
        for at in 0..rows {
            let filled = eighths.saturating_sub(u64::from(rows - 1 - at) * 8).min(8) as usize;
            pen.at(
                inside,
                night * step + 1,
                at,
                Span::styled(EIGHTHS[filled].repeat(width), style),
            );
        }
        pen.at(inside, night * step + 1, rows, Span::styled(value.ceil().to_string(), FAINT));
    }
}
