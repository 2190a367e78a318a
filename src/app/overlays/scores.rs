//! The page of best scores.

use std::collections::BTreeMap;

use crate::{
    games::Mode,
    kit::{
        board::{Page, Paragraph},
        game::{Level, RULES, Reward},
        text::{Lang, Say, contest, tr},
    },
    play::Score,
    profile,
    rules::{Date, Keyword},
};

const PAST_DAILIES: usize = 60;

pub fn scores_page(scores: &[Score], lang: Lang) -> Page {
    let (dated, others): (Vec<_>, Vec<_>) = scores.iter().partition(|score| score.mode.is_dated());
    let mut paragraphs = tables(&others, lang);
    paragraphs.extend(over_all_four(scores, lang));
    for mode in Mode::ALL.iter().rev() {
        let mut latest = dated.iter().rev().filter(|score| score.mode == *mode).peekable();
        if latest.peek().is_some() {
            paragraphs.push(Paragraph::Heading(mode.say(lang)));
            paragraphs.extend(latest.take(PAST_DAILIES).map(|it| daily_row(it, lang)));
        }
    }
    if paragraphs.is_empty() {
        paragraphs.push(Paragraph::Text(tr!(lang, "screen-scores-none")));
    }
    Page::new(tr!(lang, "screen-scores"), paragraphs)
}

/// A row for each table, under its game's name.
fn tables(scores: &[&Score], lang: Lang) -> Vec<Paragraph> {
    let mut tables = BTreeMap::<_, Vec<&Score>>::new();
    for score in scores {
        tables.entry(score.table()).or_default().push(score);
    }
    let mut paragraphs = vec![];
    for scores in tables.values() {
        let Some(latest) = scores.last() else { continue };
        let heading = Paragraph::Heading(latest.mode.title_of(latest.scope, lang));
        if !paragraphs.contains(&heading) {
            paragraphs.push(heading);
        }
        let games = scores.len();
        let last = latest.score.rounded();
        let text = match scores
            .iter()
            .filter(|score| score.earns(Reward::BestScore))
            .max_by_key(|score| score.score)
        {
            Some(best) => {
                tr!(
                    lang,
                    "screen-scores-best",
                    best = best.score.rounded(),
                    seed = best.seed,
                    last,
                    games
                )
            }
            None => tr!(lang, "screen-scores-no-best", last, games),
        };
        paragraphs.push(Paragraph::Row(table_name(latest, lang), text));
    }
    paragraphs
}

fn over_all_four(scores: &[Score], lang: Lang) -> Vec<Paragraph> {
    let row = |level: &Level| {
        let mean = profile::over_all_four(scores, *level)?.rounded();
        Some(Paragraph::Row(level.say(lang), tr!(lang, "screen-scores-mean", mean)))
    };
    let mut rows: Vec<_> = Level::ALL.iter().filter_map(row).collect();
    if !rows.is_empty() {
        rows.insert(0, Paragraph::Heading(tr!(lang, "screen-scores-all-four")));
    }
    rows
}

fn daily_row(daily: &Score, lang: Lang) -> Paragraph {
    let result = tr!(lang, if daily.lost { "screen-scores-lost" } else { "screen-scores-won" });
    let unscored = if daily.practice.is_practice() {
        tr!(lang, "screen-scores-helped")
    } else {
        String::new()
    };
    let table = table_name(daily, lang);
    let text =
        tr!(lang, "screen-scores-daily", result, score = daily.score.rounded(), table, unscored);
    Paragraph::Row(lang.date(Date::of_seed(daily.seed).unwrap_or(daily.at.date())), text)
}

pub fn table_name(score: &Score, lang: Lang) -> String {
    let mut parts = vec![contest(score.level, score.rank, score.players, lang)];
    parts.extend(score.colony().map(|variant| variant.say(lang)));
    parts.extend(score.pets.map(|pets| tr!(lang, "screen-scores-pets", pets)));
    if score.packs {
        parts.push(tr!(lang, "screen-scores-packs"));
    }
    if score.ranked_rules() != RULES {
        parts.push(tr!(lang, "screen-scores-rules", rules = score.rules));
    }
    parts.join(", ")
}
