//! A screen says little.

use super::*;
use crate::{
    games::Game,
    kit::game::{Deal, Level, Scope, Tab},
    rules::{Date, Keyword},
};

/// Its clues are words.
const MAIL: usize = 100;

#[test]
fn a_tabs_first_screen_keeps_to_its_words_and_french_to_a_sixth_more() {
    for (tab, most) in [("1", 60), ("2", 60), ("3", 60), ("4", MAIL)] {
        for &lang in Lang::ALL {
            for seed in 1..=10 {
                Bench::new(Mode::Minigames, seed, lang).keys(tab).says_at_most(most);
            }
        }
    }
}

#[test]
fn every_screen_of_a_whole_mail_game_keeps_to_its_words() {
    for (seed, &level) in (1..).zip(Level::ALL) {
        for &lang in Lang::ALL {
            let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(seed, level)), lang);
            bench.keys("4").play_out(|screen| _ = screen.says_at_most(MAIL));
            assert!(bench.game().is_over(Scope::Tab(Tab::Mail)));
        }
    }
}

#[test]
fn every_screen_of_a_weeks_puzzles_keeps_to_its_words_with_a_guess_for_a_first_move() {
    for date in 20_270_104..20_270_111 {
        for &lang in Lang::ALL {
            let mut bench = Bench::new(Mode::Puzzle, date, lang);
            bench.says_at_most(MAIL).keys("l<enter>").settle();
            bench.play_out(|screen| _ = screen.says_at_most(MAIL));
        }
    }
}

#[test]
fn the_fullest_puzzles_of_a_season_keep_to_their_words_with_a_pencil_mark() {
    let first_sunday = chrono::NaiveDate::from_ymd_opt(2026, 1, 4).unwrap();
    for sunday in first_sunday.iter_weeks().take(14) {
        for &lang in Lang::ALL {
            let mut bench = Bench::new(Mode::Puzzle, Date::from(sunday).seed().0, lang);
            bench.says_at_most(MAIL).keys("<right>x").says_at_most(MAIL);
        }
    }
}
