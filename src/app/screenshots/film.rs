//! The README's moving picture: a day of a campaign, as the planner plays it.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::svg;
use crate::{
    app::testing::Bench,
    cli::reference::keep_file,
    games::Mode,
    kit::{
        draw::theme::Theme,
        game::{Scope, Tab},
        text::Lang,
    },
};

const SEED: u64 = 3;
const DAY: u8 = 8;
/// The later moves on a tab are played, but not filmed.
const MOVES_A_TAB: usize = 3;
const TO_READ: Duration = Duration::from_millis(2_400);
const TO_LOOK: Duration = Duration::from_millis(900);
/// An animation's frames are kept this far apart, which keeps the file small.
const SHUTTER: Duration = Duration::from_millis(120);

#[derive(Default)]
struct Film {
    /// Each with the time at which it appears.
    frames: Vec<(Duration, Buffer)>,
    length: Duration,
}

impl Film {
    fn hold(&mut self, bench: &Bench, time: Duration) {
        self.frames.push((self.length, bench.draw().0));
        self.length += time;
    }

    fn follow_the_animation(&mut self, bench: &mut Bench) {
        while bench.table().playback.is_some() {
            self.hold(bench, SHUTTER);
            bench.wait(SHUTTER);
        }
    }

    /// Most rows stay as they are from frame to frame, so each is drawn once and shown when it is due.
    fn svg(&self) -> String {
        let first = &self.frames[0].1;
        let page = first.content[0].bg;
        let mut content = String::new();
        for row in 0..first.area.height {
            let drawn = |(_, frame): &(_, Buffer)| svg::rows(frame, row..row + 1, page);
            let drawings: Vec<_> = self.frames.iter().map(drawn).collect();
            for (index, drawing) in drawings.iter().enumerate() {
                if !drawings[..index].contains(drawing) {
                    let is_shown: Vec<_> = drawings.iter().map(|it| it == drawing).collect();
                    content += &self.timed(drawing, &is_shown);
                }
            }
        }
        svg::document(first.area, page, &content)
    }

    /// A viewer that does not animate shows the first frame.
    fn timed(&self, drawing: &str, is_shown: &[bool]) -> String {
        let mut changes: Vec<_> = self.frames.iter().map(|(at, _)| at).zip(is_shown).collect();
        changes.dedup_by_key(|(_, is_shown)| **is_shown);
        let (times, values): (Vec<_>, Vec<_>) = changes
            .into_iter()
            .map(|(at, is_shown)| {
                let time = format!("{:.4}", at.div_duration_f64(self.length));
                (time, if *is_shown { "inline" } else { "none" })
            })
            .unzip();
        format!(
            r#"<g display="{}"><animate attributeName="display" calcMode="discrete" repeatCount="indefinite" dur="{}ms" keyTimes="{}" values="{}"/>{drawing}</g>"#,
            values[0],
            self.length.as_millis(),
            times.join(";"),
            values.join(";"),
        )
    }
}

fn day(bench: &Bench) -> u8 {
    bench.game().progress(Tab::Arena).unwrap().day
}

#[test]
fn the_moving_picture_is_current() {
    let mut bench = Bench::new(Mode::Campaign, SEED, Lang::En);
    bench.app.shared.settings.theme = Theme::Dark;
    bench.app.shared.settings.tips = false;
    bench.resize(100, 30);
    let mut film = Film::default();
    let mut filmed = [0; 4];
    while day(&bench) <= DAY {
        let command = bench.game().hint(Scope::Town).unwrap().command;
        // Pencil marks make a dull film.
        let is_of_interest = day(&bench) == DAY && !command.print().starts_with("mail mark");
        let tab = command
            .scope()
            .tab()
            .filter(|tab| is_of_interest && filmed[*tab as usize] < MOVES_A_TAB);
        bench.close_overlays();
        if is_of_interest && command.print().starts_with("charter") {
            film.hold(bench.keys("t"), TO_READ);
            for _ in 0..2 {
                film.hold(bench.keys("<right>"), TO_LOOK);
            }
            bench.close_overlays();
        }
        if let Some(tab) = tab {
            bench.keys(&(tab as usize + 1).to_string());
            film.hold(&bench, if filmed[tab as usize] == 0 { TO_READ } else { TO_LOOK });
            filmed[tab as usize] += 1;
        }
        bench.give(&command);
        if tab.is_some() || day(&bench) > DAY {
            film.follow_the_animation(&mut bench);
            film.hold(&bench, TO_LOOK);
        }
        bench.settle();
    }
    film.hold(&bench, TO_READ);
    assert!(!filmed.contains(&0), "a tab is not in the film: {filmed:?}");
    keep_file("screenshots/play.svg", &film.svg());
}
