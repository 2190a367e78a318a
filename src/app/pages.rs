//! The help and scores pages.

use std::collections::BTreeMap;

use super::{App, Screen};
use crate::{
    kit::{
        board::{
            Action, Binding, Global, InExample, InKeepsakes, InMenu, InReplay, OnTitle, Page,
            Paragraph,
        },
        game::{Level, Mode, RULES},
        text::{Lang, Say, difficulty, game_title, tr},
    },
    play::Score,
    profile,
    rules::Keyword,
};

const PAST_DAILIES: usize = 60;

impl App {
    pub(super) fn help_page(&self) -> Page {
        let lang = self.lang;
        let context = match &self.screen {
            Screen::Title(_) => InMenu::CONTEXT,
            Screen::Game(open_game) if open_game.guide.is_some() => InExample::CONTEXT,
            Screen::Game(open_game) => open_game.boards.context(&open_game.view),
            Screen::Replay(_) => InReplay::CONTEXT,
            Screen::Keepsakes(_) => InKeepsakes::CONTEXT,
        };
        let mut paragraphs = vec![Paragraph::Text(tr!(
            lang,
            format!("{}-about", self.keymap.context(context).next().map_or(context, |it| it.area))
        ))];
        paragraphs.push(Paragraph::Heading(tr!(lang, "screen-help-here")));
        paragraphs.extend(self.keys_of(context));
        if let Screen::Title(_) = self.screen {
            paragraphs.extend(self.keys_of(OnTitle::CONTEXT));
        }
        paragraphs.push(Paragraph::Heading(tr!(lang, "screen-help-everywhere")));
        paragraphs.extend(self.keys_of(Global::CONTEXT));
        if self.settings.mouse {
            paragraphs.push(Paragraph::Heading(tr!(lang, "screen-setting-mouse")));
            paragraphs.push(Paragraph::Text(tr!(lang, "screen-help-mouse")));
        }
        Page::new(tr!(lang, "screen-help"), paragraphs)
    }

    fn keys_of(&self, context: &str) -> Vec<Paragraph> {
        let row = |binding: &Binding| {
            let keys: Vec<_> = binding.keys.iter().map(|key| key.say(self.lang)).collect();
            Paragraph::Row(keys.join(" "), binding.help(self.lang))
        };
        self.keymap.context(context).map(row).collect()
    }

    pub(super) fn scores_page(&self) -> Page {
        let lang = self.lang;
        let (dated, others): (Vec<_>, Vec<_>) =
            self.scores.iter().partition(|score| score.mode.is_dated());
        let mut paragraphs = tables(&others, lang);
        paragraphs.extend(over_all_four(&self.scores, lang));
        for mode in [Mode::Puzzle, Mode::Daily] {
            let mut latest = dated.iter().rev().filter(|score| score.mode == mode).peekable();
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
        let heading = Paragraph::Heading(game_title(latest.scope, lang));
        if !paragraphs.contains(&heading) {
            paragraphs.push(heading);
        }
        let games = scores.len();
        let last = latest.score;
        let text = match scores
            .iter()
            .filter(|score| score.can_be_a_best())
            .max_by_key(|score| score.score)
        {
            Some(best) => {
                tr!(lang, "screen-scores-best", best = best.score, seed = best.seed, last, games)
            }
            None => tr!(lang, "screen-scores-no-best", last, games),
        };
        paragraphs.push(Paragraph::Row(table_name(latest, lang), text));
    }
    paragraphs
}

fn over_all_four(scores: &[Score], lang: Lang) -> Vec<Paragraph> {
    let row = |level: &Level| {
        let mean = profile::over_all_four(scores, *level)?;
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
    let unscored = if daily.helped { tr!(lang, "screen-scores-helped") } else { String::new() };
    let table = table_name(daily, lang);
    let text = tr!(lang, "screen-scores-daily", result, score = daily.score, table, unscored);
    Paragraph::Row(daily.seed.as_date(), text)
}

pub fn table_name(score: &Score, lang: Lang) -> String {
    let mut parts = vec![difficulty(score.level, score.rank, lang)];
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
