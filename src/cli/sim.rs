//! `quatrefoil sim`: a bot plays many games on every core.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    args::{Sim, simulations},
    context::Context,
    output::{Failure, print_line, warn},
};
use crate::{
    kit::{
        bot::Bot,
        game::{Deal, Level, Progress},
        json::{data, joined},
        mode::{Report, Setback, Trial, Twist},
        text::{Lang, difficulty, tr},
    },
    rules::{Amount, Keyword, Seed},
    terminal::environment,
};

/// The width of the histogram's longest bar.
const BAR_WIDTH: usize = 50;

#[derive(Serialize)]
struct Statistics {
    games: u64,
    mean_score: Amount,
    min_score: Amount,
    max_score: Amount,
    #[serde(skip)]
    wins: u64,
    win_rate: f64,
}

impl Statistics {
    fn of(results: &[Progress]) -> Self {
        let games = results.len() as u64;
        let scores = || results.iter().map(|result| result.score);
        let wins = results.iter().filter(|result| !result.lost).count() as u64;
        Self {
            games,
            mean_score: scores().sum::<Amount>().share(1, games),
            min_score: scores().min().unwrap_or_default(),
            max_score: scores().max().unwrap_or_default(),
            wins,
            win_rate: wins as f64 / games as f64,
        }
    }

    fn in_words(&self, game: &str, trial: &Trial) -> Vec<String> {
        let Self { games, mean_score: mean, min_score: min, max_score: max, wins, .. } = *self;
        let (first, lang, bot) = (&trial.first, trial.lang, trial.bot.keyword());
        let level = difficulty(first.level, first.rank, lang);
        vec![
            tr!(lang, "cli-sim-title", game, level, games, bot, seed = first.seed),
            tr!(lang, "cli-sim-scores", mean, min, max, wins = Amount::percent(wins, games)),
        ]
    }
}

pub fn run(call: &Sim, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let named = simulations().find(|(_, simulation)| simulation.name == call.game);
    let (mode, simulation) = named.expect("only a simulation's name is parsed");
    context.check_rank(&call.dealing, mode.has_ranks())?;
    let content = context.content(&call.dealing.pack)?;
    if let Some(twist) = misplaced(call, simulation.twists) {
        return Err(wrong_call(twist, lang));
    }
    let seed = call.dealing.seed.map_or_else(|| environment::spare_seed(None), Seed);
    if call.dealing.seed.is_none() && call.json {
        warn(&tr!(lang, "cli-seed", seed));
    }
    let level = call.dealing.level.unwrap_or(Level::Normal);
    let bar = progress_bar(call.games.get());
    let trial = Trial {
        bot: call.bot,
        first: Deal {
            rank: call.dealing.rank.unwrap_or_default(),
            ..Deal::new(seed, level, content)
        },
        games: call.games.get(),
        without: call.without,
        habit: call.habit.as_deref(),
        only: call.only.as_ref(),
        is_classic: call.classic,
        is_nameless: call.nameless,
        against: call.against,
        lang,
        after_each_game: &|| bar.inc(1),
    };
    let report = (simulation.run)(&trial);
    bar.finish_and_clear();
    match report {
        Ok(report) if call.json => print_line(&as_json(&report), lang),
        Ok(report) => print_line(&in_words(report, &trial, context).join("\n"), lang),
        Err(Setback::Unknown(twist)) => Err(wrong_call(twist, lang)),
        Err(Setback::Refused(seed, why)) => {
            Err(Failure::refused(tr!(lang, "cli-sim-fault", seed, why)))
        }
    }
}

/// The first option that this game, or this bot, does not take.
fn misplaced(call: &Sim, taken: &[Twist]) -> Option<Twist> {
    let is_planner = call.bot == Bot::Planner;
    let options = [
        (Twist::Without, call.without.is_some(), true),
        (Twist::Habit, call.habit.is_some(), is_planner),
        (Twist::Only, call.only.is_some(), is_planner),
        (Twist::Classic, call.classic, true),
        (Twist::Nameless, call.nameless, is_planner),
        (Twist::Against, call.against.is_some(), true),
    ];
    let mut given = options.into_iter().filter(|(_, is_given, _)| *is_given);
    given.find(|(twist, _, suits_the_bot)| !suits_the_bot || !taken.contains(twist)).map(|it| it.0)
}

fn wrong_call(twist: Twist, lang: Lang) -> Failure {
    let id = match twist {
        Twist::Without => "cli-without-campaign",
        Twist::Habit => "cli-habit-campaign",
        Twist::Only => "cli-only-arena",
        Twist::Classic => "cli-classic-colony",
        Twist::Nameless => "cli-nameless-colony",
        Twist::Against => "cli-against-duel",
    };
    Failure::wrong_call(tr!(lang, id))
}

fn as_json(report: &Report) -> String {
    let usual = data(&Statistics::of(&report.results));
    report.data.as_ref().map_or_else(|| usual.to_string(), |own| joined(&usual, own).to_string())
}

fn in_words(report: Report, trial: &Trial, context: &Context) -> Vec<String> {
    let mut lines = Statistics::of(&report.results).in_words(&report.title, trial);
    lines.extend(report.lines);
    if io::stdout().is_terminal() {
        let is_ascii = context.settings.ascii || environment::needs_ascii();
        lines.extend(histogram(&report.results, if is_ascii { "#" } else { "█" }));
    }
    lines
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len}");
    let style = style.expect("the template is valid").progress_chars("#-");
    ProgressBar::new(games.into()).with_style(style)
}

/// One row for each ten points of score.
fn histogram(results: &[Progress], block: &str) -> Vec<String> {
    let mut counts = [0_usize; 10];
    for result in results {
        counts[(result.score.floor() as usize / 10).min(9)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    let row = |(index, count): (usize, usize)| {
        let low = index * 10;
        let high = if low == 90 { 100 } else { low + 9 };
        let bar = block.repeat((count * BAR_WIDTH).div_ceil(tallest));
        format!("{low:>3}-{high:<3} {bar} {count}")
    };
    counts.into_iter().enumerate().map(row).collect()
}
