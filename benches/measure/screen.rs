//! What drawing costs: a frame of each tab, and a battle's output.

use std::time::Duration;

use crate::{
    Outcome,
    game::{Game, TABS, home_without_motion},
    keys::{COMMAND_LINE, ESC, REPAINT},
    table::{self, SAMPLES, kilobytes, median, millis},
    terminal::{Frame, LARGE, SMALL, Terminal, total_bytes},
};

/// The day on which the tabs are drawn, when they have more on them than at the start.
const DRAWN_DAY: u8 = 5;
const BATTLE_NIGHTS: [u8; 3] = [2, 6, 10];
const END_THE_DAY: &str = "arena next";
/// A battle takes at most four seconds.
const BATTLE_TIME: Duration = Duration::from_secs(5);
/// Idle motion alone draws fewer frames than this in a second.
const BATTLE_FRAMES: usize = 6;

pub fn frames(game: &Game) -> Outcome {
    for tab in TABS {
        let home = home_without_motion()?;
        game.converse(home.path(), "--mode minigames --seed 1 --slot bench")?
            .play_until_day(tab, DRAWN_DAY)?;
        let call = format!("--slot bench --tab {tab} --pace manual");
        let mut terminal = Terminal::start(game, home.path(), LARGE, &call)?;
        let mut frames = vec![];
        let mut repaints = vec![];
        for _ in 0..SAMPLES {
            // Closing the command line has the whole tab drawn, and sends only the part that it hid.
            terminal.press(COMMAND_LINE)?;
            frames.push(terminal.press(ESC)?);
            repaints.push(terminal.press(REPAINT)?);
        }
        table::row(&format!("a frame at 200×60: {tab}"), &millis(median(frames)));
        table::row(&format!("every cell sent again at 200×60: {tab}"), &millis(median(repaints)));
    }
    Ok(())
}

pub fn battle(game: &Game) -> Outcome {
    for night in BATTLE_NIGHTS {
        let home = tempfile::tempdir()?;
        let mut day = game.converse(home.path(), "--mode minigames --seed 1 --slot bench")?;
        day.play_until_day("arena", night)?;
        day.play_until_hint("arena", END_THE_DAY)?;
        drop(day);

        let mut terminal = Terminal::start(game, home.path(), SMALL, "--slot bench --tab arena")?;
        terminal.enter(END_THE_DAY)?;
        let frames = terminal.wait(BATTLE_TIME);
        let seconds: Vec<_> = (0..frames.len()).map(|at| first_second(&frames[at..])).collect();
        if seconds.iter().all(|second| second.len() < BATTLE_FRAMES) {
            return terminal.fail("no battle was shown");
        }
        let busiest = seconds.into_iter().map(total_bytes).max().unwrap_or_default();
        table::row(
            &format!("busiest second of a battle at 80×24: night {night}"),
            &kilobytes(busiest),
        );
    }
    Ok(())
}

fn first_second(frames: &[Frame]) -> &[Frame] {
    let is_in_it = |frame: &Frame| frame.ended - frames[0].ended < Duration::from_secs(1);
    &frames[..frames.partition_point(is_in_it)]
}
