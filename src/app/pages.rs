//! The help and scores pages.

use std::collections::BTreeMap;

use super::{App, Screen};
use crate::{
    kit::{
        board::{Action, Global, InExample, InMenu, InReplay, Page, Paragraph},
        game::{Mode, RULES},
        text::{Lang, Say, game_title, tr},
    },
    play::Score,
};

const PAST_DAILIES: usize = 60;

fn table_name(score: &Score, lang: Lang) -> String {
    let mut parts = vec![score.level.say(lang)];
    parts.extend(score.pets.map(|pets| tr!(lang, "screen-scores-pets", pets)));
    parts.extend(score.packs.then(|| tr!(lang, "screen-scores-packs")));
    parts.extend(
        (score.rules != RULES).then(|| tr!(lang, "screen-scores-rules", rules = score.rules)),
    );
    parts.join(", ")
}

impl App {
    fn keys_of(&self, context: &str) -> Vec<Paragraph> {
        let row = |binding: &crate::kit::board::Binding| {
            let keys: Vec<_> = binding.keys.iter().map(|key| key.say(self.lang)).collect();
            Paragraph::Row(keys.join(" "), binding.help(self.lang))
        };
        self.keymap.context(context).map(row).collect()
    }

    pub(super) fn help_page(&self) -> Page {
        let lang = self.lang;
        let context = match &self.screen {
            Screen::Title(_) => InMenu::CONTEXT,
            Screen::Game(open_game) if open_game.guide.is_some() => InExample::CONTEXT,
            Screen::Game(open_game) => open_game.boards.context(&open_game.view),
            Screen::Replay(_) => InReplay::CONTEXT,
        };
        let mut paragraphs = vec![Paragraph::Text(tr!(lang, format!("{context}-about")))];
        paragraphs.push(Paragraph::Heading(tr!(lang, "screen-help-here")));
        paragraphs.extend(self.keys_of(context));
        paragraphs.push(Paragraph::Heading(tr!(lang, "screen-help-everywhere")));
        paragraphs.extend(self.keys_of(Global::CONTEXT));
        Page::new(tr!(lang, "screen-help"), paragraphs)
    }

    pub(super) fn scores_page(&self) -> Page {
        let lang = self.lang;
        let (dailies, others): (Vec<_>, Vec<_>) =
            self.scores.iter().partition(|score| score.mode == Mode::Daily);
        let mut tables = BTreeMap::<_, Vec<&Score>>::new();
        others.into_iter().for_each(|score| tables.entry(score.table()).or_default().push(score));
        let mut paragraphs = vec![];
        for (first, scores) in tables.values().filter_map(|scores| Some((*scores.first()?, scores)))
        {
            let heading = Paragraph::Heading(game_title(first.scope, lang));
            if !paragraphs.contains(&heading) {
                paragraphs.push(heading);
            }
            let games = scores.len();
            let last = scores.last().unwrap_or(&first).score;
            let text =
                match scores.iter().filter(|score| !score.helped).max_by_key(|score| score.score) {
                    Some(best) => tr!(
                        lang,
                        "screen-scores-best",
                        best = best.score,
                        seed = best.seed,
                        last,
                        games
                    ),
                    None => tr!(lang, "screen-scores-no-best", last, games),
                };
            paragraphs.push(Paragraph::Row(table_name(first, lang), text));
        }
        paragraphs.push(Paragraph::Heading(Mode::Daily.say(lang)));
        paragraphs.extend(dailies.iter().rev().take(PAST_DAILIES).map(|daily| {
            let result = if daily.lost {
                tr!(lang, "screen-scores-lost")
            } else {
                tr!(lang, "screen-scores-won")
            };
            let unscored =
                if daily.helped { tr!(lang, "screen-scores-helped") } else { String::new() };
            let text = tr!(
                lang,
                "screen-scores-daily",
                result,
                score = daily.score,
                table = table_name(daily, lang),
                unscored
            );
            Paragraph::Row(daily.seed.as_date(), text)
        }));
        if self.scores.is_empty() {
            paragraphs = vec![Paragraph::Text(tr!(lang, "screen-scores-none"))];
        }
        Page::new(tr!(lang, "screen-scores"), paragraphs)
    }
}
