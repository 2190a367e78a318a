//! The rule book's chapters: each tab's scored game, the campaign, the clock, then each tab's base rules.

use std::sync::Arc;

use super::Boards;
use crate::{
    games::{campaign, modes::game::Game, workshop::board::base_rules::base_rules},
    kit::{
        board::{Page, Paragraph},
        game::{Deal, Level, Mode, Tab},
        text::{Lang, Say, tr},
    },
    rules::{Keyword, Seed, content::Content},
};

/// The numbers are those of the open game where it has them, and otherwise those of a new one.
pub fn chapters(open: Option<&Game>, content: &Arc<Content>, lang: Lang) -> Vec<Page> {
    let dealt = |mode| Game::new(mode, Deal::new(Seed(0), Level::Normal, content.clone()));
    let scored = open.filter(|game| !matches!(game.mode(), Mode::Workshop | Mode::Puzzle)).cloned();
    let scored = scored.unwrap_or_else(|| dealt(Mode::Minigames));
    let mut chapters = vec![];
    for &tab in Tab::ALL {
        let rules = Boards::default().rules(&scored.view(tab), lang);
        chapters.push(Page::new(tab.say(lang), Paragraph::spaced(rules)));
    }

    let campaign = scored.campaign().or_else(|| dealt(Mode::Campaign).campaign());
    chapters.extend(campaign.iter().flat_map(|view| campaign::board::chapters(view, lang)));
    let puzzle = ["puzzle-rule-week", "puzzle-rule-score", "puzzle-rule-streak"];
    let puzzle = puzzle.map(|rule| tr!(lang, rule)).to_vec();
    chapters.push(Page::new(Mode::Puzzle.say(lang), Paragraph::spaced(puzzle)));
    chapters.push(Page::of_sentences(tr!(lang, "book-clock-title"), [tr!(lang, "book-clock")]));

    for &tab in Tab::ALL {
        chapters.push(Page::new(tr!(lang, "book-base", tab), base_rules(tab, content, lang)));
    }
    chapters
}

/// Of the chapter on a game's tab.
pub fn title_of(game: &Game, tab: Tab, lang: Lang) -> String {
    match game.mode() {
        Mode::Workshop => tr!(lang, "book-base", tab),
        Mode::Puzzle => Mode::Puzzle.say(lang),
        Mode::Minigames | Mode::Campaign | Mode::Daily => tab.say(lang),
    }
}
