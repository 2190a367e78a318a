//! A screen says little.

use super::*;
use crate::rules::Keyword;

#[test]
fn a_tabs_first_screen_keeps_to_its_words_and_french_to_a_sixth_more() {
    for (tab, most) in [("1", 60), ("2", 60), ("3", 60), ("4", 100)] {
        for &lang in Lang::ALL {
            for seed in 1..=10 {
                Bench::new(Mode::Minigames, seed, lang).keys(tab).says_at_most(most);
            }
        }
    }
}

#[test]
fn every_screen_of_a_whole_mail_game_keeps_to_its_words() {
    for &lang in Lang::ALL {
        let mut bench = Bench::new(Mode::Minigames, 1, lang);
        bench.keys("4").play_out(|screen| _ = screen.says_at_most(130));
        assert!(bench.game().is_over(crate::kit::game::Scope::Tab(crate::kit::game::Tab::Mail)));
    }
}
