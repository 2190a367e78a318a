use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::{REMARK_WIDTH, Remark, THANKS};
use crate::{
    games::mail::game::{Command, MailGame},
    kit::{
        game::{Deal, Family, Level, Minigame},
        text::{Lang, tr},
    },
    rules::{Keyword, Timestamp},
};

#[test]
fn every_family_thanks_the_postman_within_a_line() {
    for lang in Lang::ALL.iter().copied() {
        for family in Family::ALL {
            for visit in 0..THANKS {
                let words = tr!(lang, format!("mail-thanks-{family}-{visit}"));
                assert!(words.width() <= 52, "{words}");
            }
        }
    }
}

#[test]
fn every_remark_of_a_game_fits_and_says_only_where() {
    for lang in Lang::ALL.iter().copied() {
        let mut game = MailGame::deal(&Deal::plain(11, Level::Normal));
        let mut seen = BTreeSet::new();
        while !game.progress().over {
            let puzzle = game.view().puzzle;
            for remark in puzzle.heard().filter_map(|clue| Remark::of(&puzzle, clue, lang)) {
                let words = remark.words;
                assert!(words.width() <= REMARK_WIDTH, "{words}");
                assert_eq!(words.find(['.', ',', '!', ':']), Some(words.len() - 1), "{words}");
                seen.insert(words);
            }
            game.apply(&Command::Next, Timestamp::default()).unwrap();
        }
        assert!(seen.len() >= 10, "{seen:?}");
    }
}
