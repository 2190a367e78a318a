//! The daily puzzle on screen.

use super::*;
use crate::{games::mail::board::MailBoard, rules::Keyword};

/// A Monday, and the six days after it.
const WEEK: std::ops::Range<u64> = 20_270_104..20_270_111;

#[test]
fn every_letter_and_the_ending_fit_the_smallest_screen_on_each_day_of_the_week() {
    for (seed, &lang) in WEEK.flat_map(|seed| Lang::ALL.iter().map(move |lang| (seed, lang))) {
        let mut bench = Bench::new(Mode::Puzzle, seed, lang);
        let street = bench.pane::<MailBoard>().view.clone();
        let screen = bench.cuts_nothing().screen();
        for family in street.puzzle.movers() {
            let name = street.puzzle.name(family).as_str();
            let is_its_row = |row: &str| row.trim_start_matches([' ', '›']).starts_with(name);
            assert!(screen.lines().any(is_its_row), "no {name} in\n{screen}");
        }
        bench.keys("n<down><enter>").cuts_nothing().shows("- - - -");
    }
}

#[test]
fn giving_up_is_asked_about_and_a_doubled_key_does_not_answer() {
    let mut bench = Bench::new(Mode::Puzzle, WEEK.start, Lang::En);
    bench.keys("nn").shows("Give up this puzzle?").keys("<enter>");
    assert!(!bench.game().is_finished());
}

#[test]
fn there_is_no_other_tab_and_a_hint_is_shown_to_make_it_practice() {
    let mut bench = Bench::new(Mode::Puzzle, WEEK.start, Lang::En);
    assert!(!bench.keys("1<tab>").shows("Letters").screen().contains("practice"));
    bench.keys("ii").shows("practice  Monday 4 January 2027");
}
