//! The pictures in `docs/screenshots/`, drawn from real games.

mod film;
mod shapes;
mod svg;

use super::testing::Bench;
use crate::{
    cli::reference::keep_file,
    games::Mode,
    kit::{
        draw::theme::Theme,
        game::{Scope, Tab},
        text::Lang,
    },
};

#[track_caller]
fn keep(name: &str, bench: &mut Bench, (columns, rows): (u16, u16)) {
    bench.app.shared.settings.theme = Theme::Dark;
    let now = bench.app.shared.now;
    bench.resize(columns, rows).settle().app.shared.now = now;
    let (screen, _) = bench.draw();
    keep_file(&format!("screenshots/{name}.svg"), &svg::picture(&screen));
}

/// A minigame that the planner has played up to a day, and for some moves of that day.
fn played(tab: Tab, seed: u64, day: u8, moves: usize) -> Bench {
    let mut bench = Bench::new(Mode::Minigames, seed, Lang::En);
    bench.app.shared.settings.tips = false;
    bench.keys(&(tab as usize + 1).to_string());
    let follow_the_planner = |bench: &mut Bench| {
        let command = bench.game().hint(Scope::Tab(tab)).unwrap().command;
        bench.give(&command);
    };
    while bench.game().progress(tab).unwrap().day < day {
        follow_the_planner(&mut bench);
    }
    (0..moves).for_each(|_| follow_the_planner(&mut bench));
    bench
}

#[test]
fn the_screenshots_are_current() {
    keep("hero", &mut played(Tab::Hero, 1, 4, 2), (100, 30));
    keep("arena", &mut played(Tab::Arena, 1, 5, 2), (100, 30));
    keep("colony", &mut played(Tab::Colony, 3, 5, 1), (100, 30));
    keep("mail", &mut played(Tab::Mail, 1, 5, 2), (100, 30));
}
