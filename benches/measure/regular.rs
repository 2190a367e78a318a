//! What years of play cost: starting and `status` with 10,000 finished games, against none.

use std::{fs, path::Path, time::Duration};

use chrono::{Local, NaiveDate};

use crate::{
    Outcome,
    game::Game,
    table::{self, SAMPLES, median, millis},
    terminal::{MEDIUM, Terminal},
};

const GAMES: usize = 10_000;
/// Of those games, a puzzle on each of this many days up to yesterday, and a daily on every other one.
const DAYS: usize = 1_000;
const STARTS: [(&str, &str); 4] = [
    ("the title", ""),
    ("the puzzle", "--mode puzzle"),
    ("the daily", "--mode daily"),
    ("the minigames", "--mode minigames --seed 1"),
];

/// The files that one game, really played, leaves behind.
struct Sample {
    score: Vec<u8>,
    replay: Vec<u8>,
    save: Vec<u8>,
    stamp: Option<Vec<u8>>,
}

impl Sample {
    fn play(game: &Game, options: &str, tab: &str) -> Outcome<Self> {
        let home = tempfile::tempdir()?;
        game.converse(home.path(), &format!("{options} --slot sample"))?.play_to_the_end(tab)?;
        let only_file = |folder: &str| -> Outcome<Vec<u8>> {
            let entry = fs::read_dir(home.path().join(folder))?.next().ok_or("no file")??;
            Ok(fs::read(entry.path())?)
        };
        Ok(Self {
            score: only_file("scores")?,
            replay: only_file("replays")?,
            save: fs::read(home.path().join("saves/sample.json"))?,
            stamp: only_file("puzzles").ok(),
        })
    }

    /// Under the name that the game would give them.
    fn keep(&self, home: &Path, slot: &str, seed: &str) -> Outcome {
        let name = format!("{slot}-20200101-120000-{seed}-1.json");
        fs::write(home.join("scores").join(&name), &self.score)?;
        Ok(fs::write(home.join("replays").join(&name), &self.replay)?)
    }
}

fn fill(game: &Game, home: &Path) -> Outcome {
    for folder in ["saves", "scores", "replays", "puzzles"] {
        fs::create_dir(home.join(folder))?;
    }
    let puzzle = Sample::play(game, "--mode puzzle", "mail")?;
    let daily = Sample::play(game, "--mode daily", "")?;
    let picnic = Sample::play(game, "--mode minigames --seed 1", "colony")?;
    let seed_of = |date: NaiveDate| date.to_string().replace('-', "");
    let yesterday = Local::now().date_naive().pred_opt();
    let dates = std::iter::successors(yesterday, NaiveDate::pred_opt).take(DAYS);
    let stamp = puzzle.stamp.as_ref().ok_or("the puzzle left no stamp")?;
    for date in dates.clone() {
        puzzle.keep(home, &format!("puzzle-{date}"), &seed_of(date))?;
        fs::write(home.join(format!("puzzles/{date}.json")), stamp)?;
    }
    for date in dates.skip(1).step_by(2) {
        daily.keep(home, &format!("daily-{date}"), &seed_of(date))?;
        fs::write(home.join(format!("saves/daily-{date}.json")), &daily.save)?;
        fs::write(home.join(format!("saves/daily-{date}.json.bak")), &daily.save)?;
        fs::write(home.join(format!("saves/daily-{date}.lock")), "")?;
    }
    for seed in fs::read_dir(home.join("scores"))?.count()..GAMES {
        picnic.keep(home, "minigames", &seed.to_string())?;
    }
    Ok(())
}

pub fn years_on(game: &Game) -> Outcome {
    let homes = [tempfile::tempdir()?, tempfile::tempdir()?];
    fill(game, homes[1].path())?;
    let homes = homes.each_ref().map(|home| home.path());
    compare("`status`", homes, |home| game.call(home, "status"))?;
    for (name, call) in STARTS {
        let start = |home: &Path| Ok(Terminal::start(game, home, MEDIUM, call)?.first_frame);
        compare(name, homes, start)?;
    }
    Ok(())
}

fn compare(what: &str, homes: [&Path; 2], time: impl Fn(&Path) -> Outcome<Duration>) -> Outcome {
    let mut samples = [vec![], vec![]];
    for _ in 0..SAMPLES {
        for (home, times) in homes.iter().zip(&mut samples) {
            times.push(time(home)?);
        }
    }
    let [none, many] = samples.map(median);
    let ratio = many.div_duration_f64(none);
    let measured = format!("{}, {ratio:.1} × with none", millis(many));
    table::row(&format!("with 10,000 finished games: {what}"), &measured);
    Ok(())
}
