//! A Picnic says little, on every day and at its ending.

use super::*;
use crate::{
    games::Game,
    kit::game::{Deal, Level, Scope, Tab},
    rules::Keyword,
};

const MOST: usize = 85;

fn picnic(seed: u64, level: Level, lang: Lang) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(seed, level)), lang);
    bench.keys("3");
    bench
}

/// With the cursor on the next pet, and on two things of the basket.
fn look_around(bench: &mut Bench) {
    bench.keys("<right>").says_at_most(MOST);
    if bench.keys("<down>").table().pane().is_choosing() {
        bench.says_at_most(MOST).keys("<right>").says_at_most(MOST).keys("<up>");
    }
}

#[test]
fn a_picnic_played_well_keeps_to_its_words_with_nothing_cut() {
    for (lang, seed) in [(Lang::En, 2), (Lang::Fr, 3)] {
        let mut bench = picnic(seed, Level::Hard, lang);
        bench.keys("g").says_at_most(MOST).keys("<esc>");
        bench.play_out(|bench| _ = bench.says_at_most(MOST));
        (0..4).for_each(|_| look_around(&mut bench));
    }
}

#[test]
fn a_picnic_played_by_enter_and_an_arrow_ends_and_keeps_to_its_words_wherever_the_cursor_is() {
    for &lang in Lang::ALL {
        for (seed, &level) in (1..).zip(Level::ALL) {
            let mut bench = picnic(seed, level, lang);
            bench.app.shared.settings.animations = false;
            for press in 0.. {
                assert!(press < 200, "{}", bench.screen());
                let before = bench.saved.len();
                bench.keys("<enter>").says_at_most(MOST);
                if bench.game().is_over(Scope::Tab(Tab::Colony)) {
                    break;
                }
                if bench.saved.len() > before {
                    look_around(&mut bench);
                }
            }
        }
    }
}
