//! The rule book's chapters: each tab's scored game, the campaign, the clock, then each tab's base rules.

use std::sync::Arc;

use super::Boards;
use crate::{
    games::{
        campaign::{Link, text::lesson},
        modes::game::Game,
        workshop::board::base_rules::base_rules,
    },
    kit::{
        board::{Page, Paragraph},
        game::{Deal, Level, Mode, Tab},
        text::{Lang, Say, tr},
    },
    rules::{Keyword, Seed, content::Content},
};

/// The campaign's chapter and the clock's stand between the scored games and the base rules.
const FIRST_BASE_CHAPTER: usize = Tab::ALL.len() + 2;

/// The numbers are those of the open game where it has them, and otherwise those of a new one.
pub fn chapters(open: Option<&Game>, content: &Arc<Content>, lang: Lang) -> Vec<Page> {
    let dealt = |mode| {
        Game::new(mode, Deal { seed: Seed(0), level: Level::Normal, content: content.clone() })
    };
    let scored = open.filter(|game| game.mode() != Mode::Workshop).cloned();
    let scored = scored.unwrap_or_else(|| dealt(Mode::Minigames));
    let mut chapters = vec![];
    for &tab in Tab::ALL {
        let rules = Boards::default().rules(&scored.view(tab), lang);
        chapters.push(Page::new(tab.say(lang), Paragraph::spaced(rules)));
    }

    let campaign = scored.campaign().or_else(|| dealt(Mode::Campaign).campaign());
    let mut links = vec![tr!(lang, "screen-about-campaign")];
    if let Some(view) = campaign {
        let present = Link::ALL.iter().filter(|link| view.council.tuning.opens(**link).is_some());
        links.extend(present.map(|link| lesson(*link, &view.council, lang)));
    }
    chapters.push(Page::new(Mode::Campaign.say(lang), Paragraph::spaced(links)));
    chapters.push(Page::of_sentences(tr!(lang, "book-clock-title"), [tr!(lang, "book-clock")]));

    for &tab in Tab::ALL {
        chapters.push(Page::new(tr!(lang, "book-base", tab), base_rules(tab, content, lang)));
    }
    chapters
}

pub fn chapter_of(game: &Game, tab: Tab) -> usize {
    let first = if game.mode() == Mode::Workshop { FIRST_BASE_CHAPTER } else { 0 };
    first + tab as usize
}
