//! A first screen says little.

use super::*;
use crate::rules::Keyword;

/// Runs of two letters or more. Figures and single keys do not count.
fn words(bench: &Bench) -> usize {
    let screen = bench.screen();
    screen
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|run| run.chars().count() > 1)
        .count()
}

#[test]
fn a_tabs_first_screen_keeps_to_its_words_and_french_to_a_sixth_more() {
    for (tab, most) in [("1", 60), ("2", 60), ("3", 60), ("4", 100)] {
        for &lang in Lang::ALL {
            let most = if lang == Lang::Fr { most * 7 / 6 } else { most };
            for seed in 1..=10 {
                let mut bench = Bench::new(Mode::Minigames, seed, lang);
                let count = words(bench.keys(tab).cuts_nothing());
                assert!(count <= most, "{count} words in\n{}", bench.screen());
            }
        }
    }
}
