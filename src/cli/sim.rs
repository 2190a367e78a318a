//! `quatrefoil sim`: a bot plays many games on every core.

use std::{
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use serde::Serialize;

use super::{Context, Failure, args::Sim, print};
use crate::{
    games::{gates::bot::Restriction, modes::bot::Trial},
    kit::{
        bot::Bot,
        game::{Deal, Level, Progress, Tab},
        text::{game_title, tr},
    },
    rules::{Amount, Keyword, Name, Seed, arena::Formation, content::Content},
    terminal::environment,
};

const BAR_WIDTH: usize = 50;

#[derive(Serialize)]
struct Statistics {
    games: u64,
    mean_score: Amount,
    min_score: Amount,
    max_score: Amount,
    win_rate: f64,
}

pub fn run(call: &Sim, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let content = context.content(&call.dealing.pack)?;
    let tab = Tab::find(call.game.keyword());
    if call.without.is_some() && tab.is_some() {
        return Err(Failure::WrongCall(tr!(lang, "cli-without-campaign")));
    }
    let only = call.only.as_ref().and_then(|word| restriction(word, &content));
    if call.only.is_some()
        && (only.is_none() || tab != Some(Tab::Arena) || call.bot != Bot::Planner)
    {
        return Err(Failure::WrongCall(tr!(lang, "cli-only-arena")));
    }
    let seed = call.dealing.seed.map_or_else(|| environment::spare_seed(None), Seed);
    if call.dealing.seed.is_none() && call.json {
        super::warn(&tr!(lang, "cli-seed", seed));
    }
    let first = Deal { seed, level: call.dealing.level.unwrap_or(Level::Normal), content };
    let results = play_all(
        &Trial { bot: call.bot, scope: tab.into(), without: call.without, only },
        &first,
        call.games.get(),
        context,
    )?;

    let games = results.len() as u64;
    let scores = || results.iter().map(|result| result.score);
    let wins = results.iter().filter(|result| !result.lost).count() as u64;
    let min = scores().min().unwrap_or_default();
    let max = scores().max().unwrap_or_default();
    let mean = scores().sum::<Amount>().share(1, games);
    let mut lines = if call.json {
        let statistics = Statistics {
            games,
            mean_score: mean,
            min_score: min,
            max_score: max,
            win_rate: wins as f64 / games as f64,
        };
        vec![serde_json::to_string(&statistics).unwrap_or_default()]
    } else {
        vec![
            tr!(
                lang,
                "cli-sim-title",
                game = game_title(tab.into(), lang),
                level = first.level,
                games,
                bot = call.bot.keyword(),
                seed
            ),
            tr!(lang, "cli-sim-scores", mean, min, max, wins = Amount::percent(wins, games)),
        ]
    };
    if !call.json && io::stdout().is_terminal() {
        lines.extend(histogram(scores(), if context.settings.ascii { "#" } else { "█" }));
    }
    print(&(lines.join("\n") + "\n"), lang).map(drop)
}

fn restriction(word: &Name, content: &Content) -> Option<Restriction> {
    let formation =
        Formation::find(word.as_str()).filter(|formation| *formation != Formation::Army);
    formation
        .map(Restriction::Formation)
        .or_else(|| content.race(word).map(|race| Restriction::Race(race.name.clone())))
}

fn play_all(
    trial: &Trial,
    first: &Deal,
    games: u32,
    context: &Context,
) -> Result<Vec<Progress>, Failure> {
    let next = AtomicU32::new(0);
    let watched = io::stderr().is_terminal();
    let work = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|turn| *turn < games);
        let play = |turn: u32| {
            let seed = Seed(first.seed.0.wrapping_add(turn.into()));
            let result = trial.play(&Deal { seed, ..first.clone() });
            if watched && turn.is_multiple_of(games.div_ceil(100)) {
                show_progress(&progress_bar(turn, games));
            }
            result.map_err(|why| {
                Failure::Refused(vec![tr!(context.lang, "cli-sim-fault", seed, why)])
            })
        };
        turns.map(play).collect::<Result<Vec<_>, _>>()
    };
    let shares: Result<Vec<_>, _> = thread::scope(|scope| {
        let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, usize::from))
            .map(|_| scope.spawn(work))
            .collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    if watched {
        show_progress("");
    }
    Ok(shares?.concat())
}

/// Drawn here because indicatif would link the maths library, which costs the game 0.3 MiB of memory.
fn progress_bar(done: u32, games: u32) -> String {
    let full = "#".repeat(done as usize * BAR_WIDTH / games as usize);
    format!("[{full:-<BAR_WIDTH$}] {done}/{games}")
}

fn show_progress(line: &str) {
    let _ = io::stderr().write_all(format!("\r{line:<0$}\r", BAR_WIDTH + 20).as_bytes());
}

fn histogram(scores: impl Iterator<Item = Amount>, block: &str) -> Vec<String> {
    let mut counts = [0_usize; 10];
    scores.for_each(|score| counts[(score.floor() as usize / 10).min(9)] += 1);
    let tallest = counts.into_iter().max().unwrap_or(1).max(1);
    let row = |(tenth, count): (usize, usize)| {
        let low = tenth * 10;
        let high = if tenth == 9 { 100 } else { tenth * 10 + 9 };
        format!(
            "{low:>3}-{high:<3} {} {count}",
            block.repeat((count * BAR_WIDTH).div_ceil(tallest))
        )
    };
    counts.into_iter().enumerate().map(row).collect()
}
