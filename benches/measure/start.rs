//! The first frame and a change of tab, beside Crawl's, and what the game takes in memory and on disk.

use std::{fs, path::Path, time::Duration};

use crate::{
    Outcome,
    crawl::Crawl,
    game::{Game, TABS, home_without_motion},
    keys::TAB,
    table::{self, SAMPLES, mebibytes, median, millis},
    terminal::{MEDIUM, Terminal},
};

const STARTS: [(&str, &str); 3] = [
    ("the title", ""),
    ("new minigames", "--mode minigames"),
    ("a campaign saved on day 9", "--slot late"),
];
/// Crawl's keys are as far apart, so that neither program has the warmer caches.
const BETWEEN_KEYS: Duration = Duration::from_millis(50);

pub fn beside_crawl(game: &Game) -> Outcome {
    let crawl = Crawl::warmed_up()?;
    first_frames(game, crawl.as_ref())?;
    tabs(game, crawl.as_ref())?;
    let bytes = fs::metadata(&game.binary)?.len();
    table::row("the binary", &format!("{:.1} MB", bytes as f64 / 1e6));
    Ok(())
}

fn save_a_late_campaign(game: &Game, home: &Path) -> Outcome {
    game.converse(home, "--mode campaign --seed 1 --slot late")?.play_until_day("", 9)
}

fn first_frames(game: &Game, crawl: Option<&Crawl>) -> Outcome {
    let saved = tempfile::tempdir()?;
    save_a_late_campaign(game, saved.path())?;
    let mut ours = STARTS.map(|_| vec![]);
    let mut theirs = vec![];
    // The programs take turns, so that a slow minute costs both alike.
    for seed in 1..=SAMPLES {
        for ((_, call), times) in STARTS.iter().zip(&mut ours) {
            let empty = tempfile::tempdir()?;
            let terminal = if call.starts_with("--mode") {
                Terminal::start(game, empty.path(), MEDIUM, &format!("{call} --seed {seed}"))?
            } else {
                Terminal::start(game, saved.path(), MEDIUM, call)?
            };
            times.push(terminal.first_frame);
        }
        theirs.extend(crawl.map(Crawl::first_frame).transpose()?);
    }
    let theirs = crawls_row("first frame", theirs);
    for ((name, _), times) in STARTS.iter().zip(ours) {
        let time = median(times);
        let share = theirs.map(|it| format!(", 1/{:.0} of crawl's", it.div_duration_f64(time)));
        table::row(&format!("first frame: {name}"), &(millis(time) + &share.unwrap_or_default()));
    }
    Ok(())
}

fn tabs(game: &Game, crawl: Option<&Crawl>) -> Outcome {
    let home = home_without_motion()?;
    save_a_late_campaign(game, home.path())?;
    let mut terminal = Terminal::start(game, home.path(), MEDIUM, "--slot late --tab mail")?;
    let mut ours = TABS.map(|_| vec![]);
    for _ in 0..SAMPLES {
        for times in &mut ours {
            terminal.wait(BETWEEN_KEYS);
            times.push(terminal.press(TAB)?);
        }
    }
    let theirs = crawl.map(|crawl| crawl.keys(SAMPLES)).transpose()?;
    let (theirs, their_peak) = theirs.unwrap_or_default();
    let theirs = crawls_row("key to the inventory", theirs);
    for (tab, times) in TABS.iter().zip(ours) {
        let time = median(times);
        let share = theirs.map(|it| format!(", {:.1} × crawl's", time.div_duration_f64(it)));
        table::row(
            &format!("key to a new tab: {tab}"),
            &(millis(time) + &share.unwrap_or_default()),
        );
    }
    table::row("crawl: peak memory", &mebibytes(their_peak));
    table::row("peak memory in that campaign", &mebibytes(terminal.usage().peak_bytes));
    Ok(())
}

fn crawls_row(what: &str, times: Vec<Duration>) -> Option<Duration> {
    let time = (!times.is_empty()).then(|| median(times));
    table::row(&format!("crawl: {what}"), &time.map_or("not installed".to_owned(), millis));
    time
}
