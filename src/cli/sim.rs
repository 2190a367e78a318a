//! `quatrefoil sim`: a bot plays many games on every core.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    panic,
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::{
    args::{Sim, Simulated},
    context::Context,
    output::{Failure, print_line, warn},
};
use crate::{
    games::{
        arena::bot::Restriction,
        campaign::bot::{Style, Tally},
        modes::bot::{Played, Trial},
    },
    kit::{
        bot::Bot,
        game::{Deal, Level, Tab},
        text::{Lang, Say, difficulty, game_title, tr},
    },
    rules::{
        Amount, Keyword, Name, Seed,
        arena::Formation,
        colony::{Form, State, Variant},
        content::Content,
    },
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
    #[serde(flatten)]
    colony: Option<ColonyStatistics>,
    #[serde(flatten)]
    campaign: Option<Tally>,
}

#[derive(Serialize)]
struct ColonyStatistics {
    /// The games in which every pet grew up.
    all_saved: u64,
    /// How many grown pets took each form. Classic has none.
    forms: BTreeMap<Form, u64>,
}

impl ColonyStatistics {
    fn of(results: &[Played]) -> Option<Self> {
        let pets = || results.iter().flat_map(|result| &result.pets);
        pets().next()?;
        let mut forms = BTreeMap::new();
        for form in pets().filter_map(|(_, form)| *form) {
            *forms.entry(form).or_default() += 1;
        }
        let saved_all = |result: &&Played| result.pets.iter().all(|pet| pet.0 == State::Grown);
        Some(Self { all_saved: results.iter().filter(saved_all).count() as u64, forms })
    }

    fn in_words(&self, games: u64, lang: Lang) -> Vec<String> {
        let mut lines =
            vec![tr!(lang, "cli-sim-saved", saved = Amount::percent(self.all_saved, games))];
        let grown = self.forms.values().sum();
        let shares = self.forms.iter().map(|(form, count)| {
            tr!(lang, "cli-sim-form", form, share = Amount::percent(*count, grown))
        });
        if grown > 0 {
            lines.push(tr!(lang, "cli-sim-forms", forms = shares.collect::<Vec<_>>().join(", ")));
        }
        lines
    }
}

impl Statistics {
    fn of(results: &[Played]) -> Self {
        let games = results.len() as u64;
        let scores = || results.iter().map(|result| result.progress.score);
        let wins = results.iter().filter(|result| !result.progress.lost).count() as u64;
        let records: Vec<_> = results.iter().filter_map(|result| result.campaign.clone()).collect();
        Self {
            games,
            mean_score: scores().sum::<Amount>().share(1, games),
            min_score: scores().min().unwrap_or_default(),
            max_score: scores().max().unwrap_or_default(),
            wins,
            win_rate: wins as f64 / games as f64,
            colony: ColonyStatistics::of(results),
            campaign: (!records.is_empty()).then(|| Tally::of(&records)),
        }
    }

    fn in_words(&self, trial: &Trial, first: &Deal, lang: Lang) -> Vec<String> {
        let Self { games, mean_score: mean, min_score: min, max_score: max, wins, .. } = *self;
        let mut game = game_title(trial.scope, lang);
        if self.colony.is_some() {
            game += &format!(" ({})", trial.variant.say(lang));
        }
        let bot = trial.bot.keyword();
        let level = difficulty(first.level, first.rank, lang);
        let mut lines = vec![
            tr!(lang, "cli-sim-title", game, level, games, bot, seed = first.seed),
            tr!(lang, "cli-sim-scores", mean, min, max, wins = Amount::percent(wins, games)),
        ];
        lines.extend(self.colony.iter().flat_map(|colony| colony.in_words(games, lang)));
        lines
    }
}

pub fn run(call: &Sim, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    context.check_rank(&call.dealing, call.game == Simulated::Campaign)?;
    let content = context.content(&call.dealing.pack)?;
    let trial = trial(call, &content, lang)?;
    let seed = call.dealing.seed.map_or_else(|| environment::spare_seed(None), Seed);
    if call.dealing.seed.is_none() && call.json {
        warn(&tr!(lang, "cli-seed", seed));
    }
    let level = call.dealing.level.unwrap_or(Level::Normal);
    let first = Deal { seed, level, rank: call.dealing.rank.unwrap_or_default(), content };
    let results = play_all(&trial, &first, call.games.get(), lang)?;

    let statistics = Statistics::of(&results);
    if call.json {
        return print_line(&serde_json::to_string(&statistics).unwrap_or_default(), lang);
    }
    let mut lines = statistics.in_words(&trial, &first, lang);
    if io::stdout().is_terminal() {
        let is_ascii = context.settings.ascii || environment::needs_ascii();
        lines.extend(histogram(&results, if is_ascii { "#" } else { "█" }));
    }
    print_line(&lines.join("\n"), lang)
}

fn trial(call: &Sim, content: &Content, lang: Lang) -> Result<Trial, Failure> {
    let tab = Tab::find(call.game.keyword());
    if call.without.is_some() && tab.is_some() {
        return Err(Failure::wrong_call(tr!(lang, "cli-without-campaign")));
    }
    if call.habit.is_some() && (tab.is_some() || call.bot != Bot::Planner) {
        return Err(Failure::wrong_call(tr!(lang, "cli-habit-campaign")));
    }
    let is_arena_planner = tab == Some(Tab::Arena) && call.bot == Bot::Planner;
    let only = call.only.as_ref().and_then(|word| restriction(word, content));
    if call.only.is_some() && (only.is_none() || !is_arena_planner) {
        return Err(Failure::wrong_call(tr!(lang, "cli-only-arena")));
    }
    let is_colony = tab == Some(Tab::Colony);
    if call.classic && !is_colony {
        return Err(Failure::wrong_call(tr!(lang, "cli-classic-colony")));
    }
    if call.nameless && !(is_colony && call.bot == Bot::Planner) {
        return Err(Failure::wrong_call(tr!(lang, "cli-nameless-colony")));
    }
    Ok(Trial {
        style: Style { without: call.without, habit: call.habit },
        only,
        variant: if call.classic { Variant::Classic } else { Variant::Picnic },
        nameless: call.nameless,
        ..Trial::new(call.bot, tab.into())
    })
}

fn restriction(word: &Name, content: &Content) -> Option<Restriction> {
    match Formation::find(word.as_str()) {
        Some(Formation::Army) | None => {
            content.race(word).map(|race| Restriction::Race(race.name.clone()))
        }
        Some(formation) => Some(Restriction::Formation(formation)),
    }
}

/// The results come in no particular order.
fn play_all(trial: &Trial, first: &Deal, games: u32, lang: Lang) -> Result<Vec<Played>, Failure> {
    let bar = progress_bar(games);
    let next_game = AtomicU32::new(0);
    let play_share = || {
        let mut results = vec![];
        loop {
            let number = next_game.fetch_add(1, Ordering::Relaxed);
            if number >= games {
                return Ok(results);
            }
            let seed = Seed(first.seed.0.wrapping_add(number.into()));
            let result = trial.play(&Deal { seed, ..first.clone() });
            results.push(
                result.map_err(|why| Failure::refused(tr!(lang, "cli-sim-fault", seed, why)))?,
            );
            bar.inc(1);
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play_share)).collect();
        let mut results = vec![];
        for worker in workers {
            let share: Result<_, Failure> =
                worker.join().unwrap_or_else(|it| panic::resume_unwind(it));
            results.extend(share?);
        }
        Ok(results)
    })
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len}");
    let style = style.expect("the template is valid").progress_chars("#-");
    ProgressBar::new(games.into()).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// One row for each ten points of score.
fn histogram(results: &[Played], block: &str) -> Vec<String> {
    let mut counts = [0_usize; 10];
    for result in results {
        counts[(result.progress.score.floor() as usize / 10).min(9)] += 1;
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
