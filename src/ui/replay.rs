//! The replay viewer.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::open_game;
use crate::{
    app::Viewer,
    games::modes::draw as boards,
    kit::{
        board::{Global, InReplay, KeyHint},
        draw::{
            hints,
            pen::{Pen, gauge, split_top},
            theme::{ACCENT, FAINT, GOLD, PLAIN, STRONG, WATER},
        },
        game::DAYS,
        text::{Say, printable, shortened, tr},
    },
};

pub fn draw(pen: &mut Pen, area: Rect, viewer: &Viewer) {
    let lang = pen.lang;
    let voice = pen.voice;
    let replay = &viewer.replay;
    let [header, board, footer] = open_game::regions(area);
    let play = if viewer.playing.is_some() {
        tr!(lang, "global-key-pause")
    } else {
        tr!(lang, "replay-play")
    };
    let vertical = if viewer.open_game.is_ok() {
        tr!(lang, "replay-dawn")
    } else {
        tr!(lang, "screen-scroll")
    };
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

    let rest = open_game::tabs(pen, header, viewer.tab, |_| false);
    let (day, command) = match &viewer.open_game {
        Ok(open_game) => {
            boards::draw(
                pen,
                board,
                &open_game.boards,
                &open_game.view,
                open_game.playback.map(|it| it.frame()),
            );
            open_game::notes(pen, notes, open_game);
            let last =
                viewer.position.checked_sub(1).and_then(|last| replay.recording.log.get(last));
            (
                open_game.game().progress(viewer.tab).map(|progress| progress.day),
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

    let position = viewer.position;
    let length = viewer.length();
    let mut line = Line::from_iter(gauge(position as u64, length as u64, 20, WATER));
    line.extend([
        Span::raw(format!(" {position}/{length}  ")),
        Span::styled(printable(&command.unwrap_or_default()), ACCENT),
    ]);
    pen.at(progress, 1, 0, line);
}
