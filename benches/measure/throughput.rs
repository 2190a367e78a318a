//! What needs no terminal: commands through `run`, hints, and the planner's games.

use std::time::Duration;

use crate::{
    Outcome,
    game::{Game, TABS},
    table::{self, median, millis},
};

const RUNS: usize = 3;
const HINTED_SEEDS: u64 = 3;
const PLANNED_GAMES: u32 = 100;

/// Workshop commands on three tabs, five at a time, which leave an ever larger game.
pub fn script(commands: usize) -> String {
    let mut script = "arena purse 1000000000\n".to_owned();
    script += "hero new Aria 80 0 0\nhero connect\n";
    script += "mail house\nmail family 1 Roux\n";
    for round in 1..commands / 5 {
        script += &format!("arena recruit orc a{round}\narena recruit human b{round}\n");
        script += &format!("arena attack a{round} b{round}\n");
        script += "hero move 1 0\nmail send Roux Hello\n";
    }
    script
}

pub fn commands(game: &Game) -> Outcome {
    for (call, options) in [("run", ""), ("run --slot", "--slot bench")] {
        for (count, label) in [(5_000, "5,000"), (50_000, "50,000")] {
            let mut times = vec![];
            for _ in 0..RUNS {
                let home = tempfile::tempdir()?;
                times.push(game.run_script(home.path(), &script(count), options)?);
            }
            let what = format!("{label} commands through `{call}`");
            table::row(&what, &rate(count as f64, median(times)));
        }
    }
    Ok(())
}

pub fn hints(game: &Game) -> Outcome {
    for tab in TABS {
        table::row(&format!("slowest hint: {tab}"), &millis(slowest_hint(game, "minigames", tab)?));
    }
    table::row("slowest hint: campaign", &millis(slowest_hint(game, "campaign", "")?));
    table::row("slowest hint: duel", &millis(slowest_hint(game, "duel", "arena")?));
    Ok(())
}

fn slowest_hint(game: &Game, mode: &str, tab: &str) -> Outcome<Duration> {
    let home = tempfile::tempdir()?;
    let mut slowest = Duration::ZERO;
    for seed in 1..=HINTED_SEEDS {
        let mut sitting = game.converse(home.path(), &format!("--mode {mode} --seed {seed}"))?;
        sitting.play_to_the_end(tab)?;
        slowest = slowest.max(sitting.slowest_hint);
    }
    Ok(slowest)
}

pub fn bots(game: &Game) -> Outcome {
    let home = tempfile::tempdir()?;
    for name in TABS.into_iter().chain(["campaign", "duel"]) {
        let call = format!("sim {name} --bot planner --games {PLANNED_GAMES} --seed 1 --json");
        let time = game.call(home.path(), &call)?;
        table::row(&format!("the planner's games: {name}"), &rate(PLANNED_GAMES.into(), time));
    }
    Ok(())
}

fn rate(count: f64, time: Duration) -> String {
    format!("{:.0} a second", count / time.as_secs_f64())
}
