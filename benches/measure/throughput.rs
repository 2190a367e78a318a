//! What needs no terminal: commands through `run`, hints, and the planner's games.

use std::time::Duration;

use crate::{
    Outcome,
    game::Game,
    table::{Table, median, millis},
};

const RUNS: usize = 3;
const HINTED_SEEDS: u64 = 3;
const MINIGAMES: [&str; 4] = ["hero", "arena", "colony", "mail"];

/// Workshop commands on three tabs, which leave an ever larger game.
fn script(commands: usize) -> String {
    let opening = "arena purse 1000000000\nhero new Aria 80 0 0\nhero connect\nmail house\nmail family 1 Roux\n";
    let round = |n| {
        format!(
            "arena recruit orc a{n}\narena recruit human b{n}\narena attack a{n} b{n}\nhero move 1 0\nmail send Roux Hello\n"
        )
    };
    [opening.to_owned()].into_iter().chain((1..commands / 5).map(round)).collect()
}

pub fn commands(game: &Game, table: &Table) -> Outcome {
    for (call, options) in [("run", ""), ("run --slot", "--slot bench")] {
        for (count, label) in [(5_000, "5,000"), (50_000, "50,000")] {
            let run = |_| game.run_script(tempfile::tempdir()?.path(), &script(count), options);
            let time = median((0..RUNS).map(run).collect::<Outcome<_>>()?);
            let rate = format!("{:.0} a second", count as f64 / time.as_secs_f64());
            table.row(&format!("{label} commands through `{call}`"), [rate]);
        }
    }
    Ok(())
}

pub fn hints(game: &Game, table: &Table) -> Outcome {
    let home = tempfile::tempdir()?;
    let games = MINIGAMES.map(|tab| (tab, "minigames", tab));
    for (name, mode, tab) in games.into_iter().chain([("campaign", "campaign", "")]) {
        let mut slowest = Duration::ZERO;
        for seed in 1..=HINTED_SEEDS {
            let mut sitting =
                game.converse(home.path(), &format!("--mode {mode} --seed {seed}"))?;
            slowest = slowest.max(sitting.follow_hints(tab, |show| show["over"] == true)?);
        }
        table.row(&format!("slowest hint: {name}"), [millis(slowest)]);
    }
    Ok(())
}

pub fn bots(game: &Game, table: &Table) -> Outcome {
    let home = tempfile::tempdir()?;
    for (name, games) in MINIGAMES.map(|tab| (tab, 100)).into_iter().chain([("campaign", 200)]) {
        let call = format!("sim {name} --bot planner --games {games} --seed 1 --json");
        let seconds = game.call(home.path(), &call)?.as_secs_f64();
        let cell = format!("{seconds:.2} s, {:.0} a second", f64::from(games) / seconds);
        table.row(&format!("{games} planner games: {name}"), [cell]);
    }
    Ok(())
}
