//! The replay viewer.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    boards, desk, hints,
    pen::{Pen, gauge, split_top},
    theme::{ACCENT, FAINT, GOLD, PLAIN, STRONG, WATER},
};
use crate::{
    app::{Global, InReplay, KeyHint, Viewer},
    game::DAYS,
    text::{Say, printable, shortened, tr},
};

pub fn draw(pen: &mut Pen, area: Rect, viewer: &Viewer) {
    let (lang, voice, replay) = (pen.lang, pen.voice, &viewer.replay);
    let [header, board, footer] = desk::regions(area);
    let play = if viewer.playing.is_some() {
        tr!(lang, "global-key-pause")
    } else {
        tr!(lang, "replay-play")
    };
    let vertical =
        if viewer.desk.is_ok() { tr!(lang, "replay-dawn") } else { tr!(lang, "screen-scroll") };
    let keys = [
        voice.arrows(&[Global::Left, Global::Right], tr!(lang, "replay-step")),
        voice.arrows(&[Global::Up, Global::Down], vertical),
        KeyHint { label: play, ..voice.hint(Global::Pause) },
        voice.hint(InReplay::Day),
        voice.hint(Global::Quit),
        voice.hint(Global::Help),
    ];
    let footer = hints::draw(pen, footer, &keys);
    let (notes, progress) = split_top(footer, footer.height.saturating_sub(1));

    let rest = desk::tabs(pen, header, viewer.tab, |_| false);
    let (day, command) = match &viewer.desk {
        Ok(desk) => {
            boards::draw(pen, board, desk);
            desk::notes(pen, notes, desk);
            let last =
                viewer.position.checked_sub(1).and_then(|last| replay.recording.log.get(last));
            (
                desk.game().progress(viewer.tab).map(|progress| progress.day),
                last.map(|entry| shortened(&entry.command)),
            )
        }
        Err(why) => {
            let mut inside = pen.panel(board, &viewer.tab.say(lang));
            for line in viewer
                .frame()
                .iter()
                .flat_map(|frame| frame.text.lines())
                .skip(viewer.scroll)
                .take(inside.height.into())
            {
                inside = pen.text(inside, &printable(line), PLAIN);
            }
            pen.text(notes, &why.say(lang), GOLD);
            (viewer.frame().and_then(|frame| frame.day), None)
        }
    };
    let day = day.map(|day| tr!(lang, "screen-day", day, days = DAYS)).unwrap_or_default();
    let score = tr!(lang, "replay-title", score = replay.score);
    pen.right(
        rest,
        Line::from_iter([Span::styled(score + "  ", FAINT), Span::styled(day + " ", STRONG)]),
    );

    let (position, length) = (viewer.position, viewer.length());
    let mut line = Line::from_iter(gauge(position as u64, length as u64, 20, WATER));
    line.extend([
        Span::raw(format!(" {position}/{length}  ")),
        Span::styled(printable(&command.unwrap_or_default()), ACCENT),
    ]);
    pen.at(progress, 1, 0, line);
}
