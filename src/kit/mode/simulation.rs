//! What `sim` can play: a bot, on many deals, on every core.

use std::{
    panic,
    sync::atomic::{AtomicU32, Ordering},
    thread,
};

use crate::{
    kit::{
        bot::Bot,
        game::{AnyRefusal, Deal, Lang, Progress, Tab},
        json::Data,
    },
    rules::{Name, Seed},
};

pub struct Simulation {
    /// The word after `sim`.
    pub name: &'static str,
    pub twists: &'static [Twist],
    /// The words that `--habit` takes.
    pub habits: fn() -> Vec<&'static str>,
    pub run: fn(&Trial) -> Result<Report, Setback>,
}

/// An option of `sim` that only some games take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twist {
    Without,
    Habit,
    Only,
    Classic,
    Nameless,
    Against,
}

/// A bot, and the games that it is to play.
pub struct Trial<'a> {
    pub bot: Bot,
    /// The others have the seeds that follow its own.
    pub first: Deal,
    pub games: u32,
    pub without: Option<Tab>,
    pub habit: Option<&'a str>,
    pub only: Option<&'a Name>,
    pub is_classic: bool,
    pub is_nameless: bool,
    pub against: Option<Bot>,
    pub lang: Lang,
    pub after_each_game: &'a (dyn Fn() + Sync),
}

/// How the games ended.
pub struct Report {
    pub title: String,
    pub results: Vec<Progress>,
    /// What the game adds to the usual figures, as data and in words.
    pub data: Option<Data>,
    pub lines: Vec<String>,
}

impl Report {
    pub fn plain(title: String, results: Vec<Progress>) -> Self {
        Self { title, results, data: None, lines: vec![] }
    }
}

/// Why there is no report.
pub enum Setback {
    /// An option has a value that the game does not know.
    Unknown(Twist),
    /// The rules refused a bot's move, which is a fault in the bot.
    Refused(Seed, AnyRefusal),
}

impl Trial<'_> {
    /// The results come in no particular order.
    pub fn play_all<R: Send>(
        &self,
        play: impl Fn(&Deal) -> Result<R, AnyRefusal> + Sync,
    ) -> Result<Vec<R>, Setback> {
        let next_game = AtomicU32::new(0);
        let play_share = || {
            let mut results = vec![];
            loop {
                let number = next_game.fetch_add(1, Ordering::Relaxed);
                if number >= self.games {
                    return Ok(results);
                }
                let seed = Seed(self.first.seed.0.wrapping_add(number.into()));
                let result = play(&Deal { seed, ..self.first.clone() });
                results.push(result.map_err(|why| Setback::Refused(seed, why))?);
                (self.after_each_game)();
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play_share)).collect();
            let mut results = vec![];
            for worker in workers {
                results.extend(worker.join().unwrap_or_else(|it| panic::resume_unwind(it))?);
            }
            Ok(results)
        })
    }
}
