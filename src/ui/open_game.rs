//! What surrounds a tab: the header, the last messages, the advice and the hint bar.

use ratatui::{
    layout::{Margin, Rect},
    style::Modifier,
    text::{Line, Span},
};

use crate::{
    app::{App, ClockState, Ending, OpenGame, Tone},
    games::modes::draw as boards,
    kit::{
        board::Global,
        draw::{
            hints,
            pen::{Pen, gauge, row, split_top},
            theme::{ACCENT, BAD, FAINT, GOLD, MAGIC, PLAIN, SELECTED, STRONG, WATER},
        },
        game::{DAYS, Mode, Tab},
        text::{Say, fit, tr, wrap},
    },
    rules::Keyword,
};

/// Every tab is drawn for at least this many rows.
const BOARD_ROWS: u16 = 18;
const MAX_FOOTER: u16 = 9;
const HURRY_SECONDS: u64 = 5;

/// The header, the tab and the footer.
pub fn regions(area: Rect) -> [Rect; 3] {
    let (header, rest) = split_top(area, 1);
    let spare = rest.height.saturating_sub(BOARD_ROWS + 5);
    let (board, footer) =
        split_top(rest, rest.height.saturating_sub((5 + spare / 4).min(MAX_FOOTER)));
    [header, board, footer]
}

pub fn draw(pen: &mut Pen, area: Rect, app: &App, open_game: &OpenGame) {
    let [top, board, footer] = regions(area);
    header(pen, top, open_game, app.is_attended());
    boards::draw(
        pen,
        board,
        &open_game.boards,
        &open_game.view,
        open_game.playback.map(|it| it.frame()),
    );
    let mut footer = hints::draw(pen, footer, &open_game.hints(pen.voice));
    if let Some(error) = &app.unsaved {
        footer = banner(pen, footer, &tr!(pen.lang, "file-not-saving", error = error.cause), BAD);
    }
    let footer = match open_game.ending().filter(|_| open_game.playback.is_none()) {
        Some(ending) => verdict_banner(pen, footer, app, ending),
        None => advise(pen, footer, open_game),
    };
    notes(pen, footer, open_game);
}

pub fn tabs(pen: &mut Pen, area: Rect, open: Tab, calls: impl Fn(Tab) -> bool) -> Rect {
    let mut line = Line::from(Span::styled(
        if area.width >= 100 { " Quatrefoil  " } else { "" },
        STRONG.patch(MAGIC),
    ));
    for (&tab, key) in
        Tab::ALL.iter().zip([Global::Hero, Global::Arena, Global::Colony, Global::Mail])
    {
        let key = pen.voice.key(key);
        let name = tab.say(pen.lang);
        let mark = if calls(tab) { "•" } else { "" };
        if tab == open {
            pen.rest_cursor(area, line.width() as u16, 0);
            line.push_span(Span::styled(format!("[{key} {name}{mark}]"), SELECTED));
        } else {
            line.extend([
                Span::styled(format!(" {key} "), ACCENT),
                Span::raw(name),
                Span::styled(format!("{mark} "), GOLD),
            ]);
        }
    }
    let used = line.width() as u16;
    pen.line(area, line);
    super::pen::split_left(area, used).1
}

fn header(pen: &mut Pen, area: Rect, open_game: &OpenGame, attended: bool) {
    let lang = pen.lang;
    let game = open_game.game();
    let rest = tabs(pen, area, open_game.tab, |tab| open_game.calls[tab as usize]);
    let calendar = game.progress(open_game.tab).or(open_game.timed());
    let seed = game.attempt(open_game.tab).map_or(game.deal().seed, |attempt| attempt.seed);
    let mut line = Line::from(
        calendar
            .map(|it| Span::styled(tr!(lang, "screen-day", day = it.day, days = DAYS), STRONG))
            .unwrap_or_default(),
    );
    if open_game.timed().is_some() && open_game.clock.state() != ClockState::Unstarted {
        let left = open_game.clock.seconds_left();
        let length = open_game.clock.length().as_secs();
        let tone = if left <= HURRY_SECONDS { BAD } else { WATER };
        line.push_span(" ");
        match open_game.clock.state() == ClockState::Running && attended {
            true => line.extend(gauge(left, length, 6, tone)),
            false => line.push_span(Span::styled(tr!(lang, "screen-paused"), GOLD)),
        }
        line.push_span(format!(" {}:{:02}", left / 60, left % 60));
    }
    line.push_span(" ");
    // These give way on a narrow screen, the most useful last.
    let about = if game.mode() == Mode::Workshop {
        game.mode().say(lang)
    } else {
        game.deal().level.say(lang)
    };
    let town =
        open_game.campaign.as_ref().filter(|_| open_game.playback.is_none()).map(|view| &view.town);
    let standing = town
        .map(|town| tr!(lang, "campaign-header", wall = town.wall().ceil(), purse = town.purse()));
    let seed = Span::styled(tr!(lang, "cli-seed", seed) + "  ", FAINT);
    let extras = standing
        .map(|text| Span::styled(text + "  ", GOLD))
        .into_iter()
        .chain([seed, Span::styled(about + ", ", FAINT)]);
    for extra in extras {
        if line.width() + extra.width() >= rest.width.into() {
            break;
        }
        line.spans.insert(0, extra);
    }
    pen.right(rest, line);
}

pub fn verdict_banner(
    pen: &mut Pen,
    area: Rect,
    app: &App,
    Ending { score: result, par }: &Ending,
) -> Rect {
    let lang = pen.lang;
    let score = result.score;
    let seed = result.seed;
    let par = par.map_or("…".to_owned(), |par| lang.amount(par));
    let text = match result.best_among(&app.scores) {
        None if result.helped => tr!(lang, "screen-ending-helped", score, par, seed),
        Some(best) if result.helped || result.lost || best > score => {
            tr!(lang, "screen-ending", score, par, best, seed)
        }
        None if result.lost => tr!(lang, "screen-ending", score, par, best = score, seed),
        _ => tr!(lang, "screen-ending-best", score, par, seed),
    };
    banner(pen, area, &text, GOLD)
}

/// A line that cannot be missed, along the bottom of an area. Returns what is left above.
fn banner(pen: &mut Pen, area: Rect, text: &str, style: ratatui::style::Style) -> Rect {
    let (above, last) = split_top(area, area.height.saturating_sub(1));
    pen.line(
        last,
        Span::styled(
            fit(&format!(" {text}"), area.width.into()),
            style.add_modifier(Modifier::REVERSED | Modifier::BOLD),
        ),
    );
    above
}

fn advise(pen: &mut Pen, area: Rect, open_game: &OpenGame) -> Rect {
    let advice = match open_game.clock.state() {
        _ if open_game.playback.is_some() => String::new(),
        ClockState::Waiting if open_game.timed().is_some() => tr!(pen.lang, "screen-waiting"),
        _ => open_game.advice(pen.voice),
    };
    let rows = wrap(&advice, area.width.saturating_sub(2).into()).len().min(2) as u16;
    let (above, last) = split_top(area, area.height.saturating_sub(rows));
    pen.text(last.inner(Margin::new(1, 0)), &advice, ACCENT.remove_modifier(Modifier::BOLD));
    above
}

/// The latest messages, newest last. While an animation plays, its outcome is not told.
pub fn notes(pen: &mut Pen, area: Rect, open_game: &OpenGame) {
    let area = area.inner(Margin::new(1, 0));
    let newest = open_game.notes().iter().rposition(|note| note.tone != Tone::Tip).unwrap_or(0);
    let told = if open_game.playback.is_some() { newest } else { open_game.notes().len() };
    let lines = open_game.notes().iter().enumerate().take(told).rev().flat_map(|(index, note)| {
        let (mark, style) = match note.tone {
            Tone::Refusal => ("✗ ", BAD),
            _ if index < newest => ("", FAINT),
            Tone::Tip => ("", MAGIC),
            Tone::News => ("", PLAIN),
        };
        let mut lines = wrap(&format!("{mark}{}", note.text), area.width.into());
        // A message longer than the room keeps its start, which says what happened.
        if let Some(last) =
            usize::from(area.height).checked_sub(1).filter(|last| last + 1 < lines.len())
        {
            let more = format!(" [{}]", pen.voice.key(Global::Messages));
            lines[last] = fit(
                &lines[last..=last + 1].join(" "),
                usize::from(area.width).saturating_sub(more.len()),
            ) + &more;
            lines.truncate(last + 1);
        }
        [(lines, style)]
    });
    let mut shown = vec![];
    for (lines, style) in lines {
        if shown.len() + lines.len() > area.height.into() {
            break;
        }
        shown.extend(lines.into_iter().rev().map(|line| Span::styled(line, style)));
    }
    (0..).zip(shown.into_iter().rev()).for_each(|(at, line)| pen.line(row(area, at), line));
}
