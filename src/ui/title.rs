//! The title screen.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    app::{Overlay, Task, Title},
    kit::{
        board::{Choice, Global, InMenu},
        draw::{
            art::picture,
            hints,
            pen::{Pen, below, centred, row, split_left, split_top},
            theme::{ACCENT, FAINT, FRAME, GOLD, GOOD, PLAIN, STRONG},
        },
        game::Mode,
        text::{Say, tr},
    },
};

const ART: &str = include_str!("../../assets/art/title.txt");
const WOOD_WIDTH: usize = 23;

pub fn draw(pen: &mut Pen, area: Rect, title: &Title, overlay: Option<&Overlay>) {
    let lang = pen.lang;
    let voice = pen.voice;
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

    let mut name = picture(ART, "name").into_iter().map(str::to_owned).collect::<Vec<_>>();
    let town = picture(ART, "town");
    if area.width >= 136 && area.height >= 32 {
        name = doubled(&name);
    }
    let page = centred(area, area.width, (name.len() + town.len()) as u16 + 13);
    let rest = pen.art(page, &name, GOLD);
    pen.centred(rest, Span::styled(tr!(lang, "screen-tagline"), FAINT));
    let rest = landscape(pen, below(rest, 1), &town);
    // A dialog takes the menu's place, and a page the whole screen.
    match overlay {
        Some(Overlay::Page(_)) => return pen.clear(area),
        Some(_) => return,
        None => {}
    }

    let (list, about) = split_left(centred(split_top(rest, 11).0, 78, 11), 30);
    let list = pen.panel(list, "");
    let entries = &title.menu.entries;
    pen.list(list, entries.len(), Some(title.menu.selected), |index| {
        entries[index].label.as_str().into()
    });
    let Some(entry) = entries.get(title.menu.selected) else { return };
    let inside = pen.panel(about, &entry.label);
    let text = match &entry.choice {
        Choice::Do(Task::Start(mode)) => tr!(lang, format!("screen-about-{mode}")),
        Choice::Do(Task::Open(..)) => title.menu.intro.concat(),
        Choice::Do(Task::ShowSaves) => tr!(lang, "screen-about-saves"),
        Choice::Do(Task::ShowScores) => tr!(lang, "screen-about-scores"),
        Choice::Press(Global::Settings) => tr!(lang, "screen-about-settings"),
        _ => tr!(lang, "screen-about-quit"),
    };
    pen.text(below(inside, 1), &text, PLAIN);
    if matches!(entry.choice, Choice::Do(Task::Start(mode)) if mode != Mode::Workshop) {
        let level = [
            Span::styled("← ", ACCENT),
            Span::styled(title.level.say(lang), STRONG),
            Span::styled(" →", ACCENT),
        ];
        pen.centred(row(inside, inside.height.saturating_sub(1)), Line::from_iter(level));
    }
}

/// Block art at twice the size: each half of a cell becomes two whole ones.
fn doubled(picture: &[String]) -> Vec<String> {
    let half = |line: &str, own: char| {
        line.chars().map(|cell| if cell == own || cell == '█' { "██" } else { "  " }).collect()
    };
    picture.iter().flat_map(|line| [half(line, '▀'), half(line, '▄')]).collect()
}

/// The town, with woods out to both edges. Returns what is left below.
fn landscape(pen: &mut Pen, area: Rect, town: &[&str]) -> Rect {
    let width = town.iter().map(|line| line.chars().count()).max().unwrap_or(0) as u16;
    let middle = centred(split_top(area, town.len() as u16).0, width, town.len() as u16);
    for (at, trees) in (0..).zip(picture(ART, "wood")) {
        let trees = format!("{trees:<WOOD_WIDTH$}");
        let beside = |columns: u16| trees.chars().cycle().take(columns.into());
        let left: String =
            beside(middle.x - area.x).collect::<Vec<_>>().into_iter().rev().collect();
        pen.at(area, 0, at, Span::styled(left, GOOD));
        pen.at(
            area,
            middle.right() - area.x,
            at,
            Span::styled(beside(area.right() - middle.right()).collect::<String>(), GOOD),
        );
    }
    pen.art(middle, town, FRAME);
    below(area, middle.height)
}
