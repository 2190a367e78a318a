use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::{REMARK_WIDTH, Remark, THANKS, remark::MANNERS};
use crate::{
    games::mail::game::{Command, MailGame},
    kit::{
        game::{Deal, Family, Level, Minigame},
        text::{Lang, tr},
    },
    rules::{Keyword, Timestamp},
};

/// The words that clues are made of, in both languages.
const TELLING_WORDS: [&str; 24] = [
    "roof", "pointed", "flat", "domed", "next", "opposite", "end", "side", "odd", "even", "empty",
    "near", "toit", "pointu", "plat", "rond", "côté", "face", "bout", "trottoir", "pair", "impair",
    "vide", "près",
];

#[test]
fn no_two_manners_are_alike_and_none_uses_a_word_of_the_clues() {
    for lang in Lang::ALL.iter().copied() {
        let mut seen = BTreeSet::new();
        for family in Family::ALL {
            for manner in 0..MANNERS {
                let said = tr!(lang, format!("mail-voice-{family}-{manner}"), place = "");
                let lower = said.to_lowercase();
                let mut words = lower.split(|letter: char| !letter.is_alphabetic());
                assert!(words.all(|word| !TELLING_WORDS.contains(&word)), "{said}");
                assert!(seen.insert(said.clone()), "{said}");
            }
        }
    }
}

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
fn every_remark_of_a_game_fits_and_no_family_uses_a_manner_twice_for_one_place() {
    for lang in Lang::ALL.iter().copied() {
        let mut game = MailGame::deal(&Deal::plain(11, Level::Normal));
        let mut seen = BTreeSet::new();
        while !game.progress().over {
            let view = game.view();
            for remark in view.puzzle.heard().filter_map(|clue| Remark::of(&view, clue, lang)) {
                let sentence = remark.sentence();
                assert!(sentence.width() <= REMARK_WIDTH, "{sentence}");
                let is_bare = remark.before.is_empty() && remark.after == ".";
                assert!(is_bare || seen.insert((remark.speaker, sentence.clone())), "{sentence}");
            }
            game.apply(&Command::Next, Timestamp::default()).unwrap();
        }
        assert!(seen.len() >= 10, "{seen:?}");
    }
}
