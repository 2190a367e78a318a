//! The title screen.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    art::picture,
    hints,
    pen::{Pen, below, centred, row, split_left, split_top},
    theme::{ACCENT, FAINT, FRAME, GOLD, PLAIN, STRONG},
};
use crate::{
    app::{Choice, Global, InMenu, Title},
    game::Mode,
    text::{Say, tr},
};

const ART: &str = include_str!("../../assets/art/title.txt");

pub fn draw(pen: &mut Pen, area: Rect, title: &Title) {
    let (lang, voice) = (pen.lang, pen.voice);
    let moving = voice.arrows(&[Global::Up, Global::Down], tr!(lang, "screen-move"));
    let level = voice.arrows(&[Global::Left, Global::Right], tr!(lang, "screen-level"));
    let keys = [
        moving,
        level,
        voice.hint(InMenu::Choose),
        voice.hint(Global::Book),
        voice.hint(Global::Quit),
        voice.hint(Global::Help),
    ];
    let area = hints::draw(pen, area, &keys);

    let (name, town) = (picture(ART, "name"), picture(ART, "town"));
    let page = centred(area, 78, (name.len() + town.len()) as u16 + 13);
    let rest = pen.art(page, &name, GOLD);
    pen.centred(rest, Span::styled(tr!(lang, "screen-tagline"), FAINT));
    let rest = pen.art(below(rest, 1), &town, FRAME);

    let (list, about) = split_left(split_top(rest, 11).0, 30);
    let list = pen.panel(list, "");
    let entries = &title.menu.entries;
    pen.list(list, entries.len(), Some(title.menu.selected), |index| {
        entries[index].label.as_str().into()
    });
    let Some(entry) = entries.get(title.menu.selected) else { return };
    let inside = pen.panel(about, &entry.label);
    let text = match &entry.choice {
        Choice::Play(mode) => tr!(lang, format!("screen-about-{mode}")),
        Choice::Open(..) => title.menu.intro.concat(),
        Choice::Saves => tr!(lang, "screen-about-saves"),
        Choice::Scores => tr!(lang, "screen-about-scores"),
        Choice::Press(Global::Settings) => tr!(lang, "screen-about-settings"),
        _ => tr!(lang, "screen-about-quit"),
    };
    pen.text(below(inside, 1), &text, PLAIN);
    if matches!(entry.choice, Choice::Play(mode) if mode != Mode::Workshop) {
        let level = [
            Span::styled("← ", ACCENT),
            Span::styled(title.level.say(lang), STRONG),
            Span::styled(" →", ACCENT),
        ];
        pen.centred(row(inside, inside.height.saturating_sub(1)), Line::from_iter(level));
    }
}
