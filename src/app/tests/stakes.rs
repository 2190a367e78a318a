//! Nothing that a player has earned, or could earn, goes without a word.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::*;
use crate::{
    app::Msg,
    games::{Game, colony::board::ColonyBoard},
    kit::{
        board::MAX_CHARS,
        game::{Deal, Level, Scope, Tab},
    },
    rules::{Keyword, Timestamp},
    store::Cause,
};

/// Every letter in both cases, since Caps Lock may be on, and the other keys that act.
fn every_key() -> impl Iterator<Item = String> {
    let letters = ('a'..='z').chain('A'..='Z').map(String::from);
    letters.chain(["<enter>", "<space>", "<esc>", "<backspace>", "<delete>"].map(String::from))
}

/// All that a key must not change unasked: which games these are, and whether they still count.
fn stakes(game: &Game) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let of = |scope| {
        let attempt = game.attempt_at(scope).unwrap();
        (attempt.seed, attempt.practice, game.is_over(scope))
    };
    game.mode().scopes().into_iter().map(of).collect()
}

fn on_tab(game: &Game, tab: Tab) -> Bench {
    let mut bench = Bench::of(game.clone(), Lang::En);
    bench.close_overlays().keys(&(tab as usize + 1).to_string());
    bench
}

#[test]
fn no_single_key_gives_up_a_scored_game_or_makes_it_practice() {
    for &mode in Mode::ALL.iter().filter(|mode| mode.is_scored()) {
        let mut game = Game::new(mode, Deal::plain(20_270_104, Level::Normal));
        for &tab in mode.tabs() {
            let first = game.hint(Scope::Tab(tab)).unwrap().command;
            game.play(&first, Timestamp::default()).unwrap();
            for key in every_key() {
                let mut bench = on_tab(&game, tab);
                assert_eq!(stakes(bench.keys(&key).game()), stakes(&game), "{key} in {mode} {tab}");
            }
        }
    }
}

#[test]
fn no_single_key_lets_a_pet_die_that_could_have_been_cared_for() {
    let living = |game: &Game| {
        let colony = game.pane(Tab::Colony).into_view::<ColonyBoard>().unwrap();
        colony.pets.iter().filter(|pet| pet.moods.is_some()).count()
    };
    for mode in [Mode::Minigames, Mode::Campaign] {
        let mut eve = Game::new(mode, Deal::plain(3, Level::Normal));
        let mut morning = eve.clone();
        while living(&morning) >= living(&eve) {
            eve = morning.clone();
            morning.play(&eve.end_day(Tab::Colony).unwrap(), Timestamp::default()).unwrap();
        }
        for key in every_key() {
            assert_eq!(
                living(on_tab(&eve, Tab::Colony).keys(&key).game()),
                living(&eve),
                "{key} in {mode}"
            );
        }
    }
}

#[test]
fn the_first_hint_asks_and_neither_enter_nor_a_held_key_agrees() {
    let is_practice =
        |bench: &Bench| bench.game().attempt(Tab::Mail).unwrap().practice.is_practice();
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    assert!(!is_practice(bench.keys("4i").shows("Take a hint?").keys("<enter>")));
    bench.wait(Duration::from_secs(2));
    for pause in [500, 33, 33, 33, 2_000] {
        bench.send(Msg::Key(KeyCode::Char('i').into())).wait(Duration::from_millis(pause));
    }
    assert!(!is_practice(bench.shows("Take a hint?")));
    assert!(is_practice(bench.keys("i")));
    assert!(!bench.keys("i").has_overlay(), "the second costs nothing more");
}

#[test]
fn a_deal_that_turns_out_to_have_been_seen_says_so() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("4").send(Msg::Seen(Scope::Tab(Tab::Mail))).shows("This game is practice");
}

#[test]
fn a_save_that_fails_is_told_on_every_screen_of_a_game() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let full = Cause::Write(std::io::ErrorKind::StorageFull.into()).in_file("a.json".as_ref());
    bench.send(Msg::Saving(Some(full))).shows("Not saved!");
    for keys in ["<enter>", "<esc>", "?", "<esc>/", "<esc>,", "<esc>:", "<esc>n"] {
        bench.keys(keys).shows("Not saved!");
    }
    while !bench.game().is_finished() {
        bench.close_overlays().keys(":next<enter>").settle().shows("Not saved!");
    }
}

#[test]
fn a_line_that_is_full_says_so_whether_it_is_typed_or_pasted() {
    let mut bench = workshop();
    bench.keys(":").send(Msg::Paste("a".repeat(MAX_CHARS + 1))).shows("The rest was left out");
    assert!(!bench.keys("<backspace>b").screen().contains("left out"));
    bench.keys("c").shows("The rest was left out");
}

#[test]
fn a_typed_hint_or_restart_asks_as_its_key_does_and_the_question_hides_the_words_behind_it() {
    for (line, question) in [("hint", "sets no record"), ("arena new", "This game is not over")] {
        let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
        let before = stakes(bench.keys("2:arena next<enter>").settle().shows("For hire").game());
        let screen = bench.keys(&format!(":{line}<enter>")).shows(question).screen();
        assert!(!screen.contains("For hire"), "{screen}");
        assert_eq!(stakes(bench.keys("<enter>").game()), before, "{line}");
        assert_ne!(stakes(bench.keys(&format!(":{line}<enter><down><enter>")).game()), before);
    }
}

#[test]
fn enter_leads_on_from_the_ending_of_every_minigame_and_of_the_puzzle() {
    let tabs = Tab::ALL.iter().map(|tab| (Mode::Minigames, *tab));
    for (mode, tab) in tabs.chain([(Mode::Puzzle, Tab::Mail)]) {
        let mut game = Game::new(mode, Deal::plain(20_270_104, Level::Normal));
        while game.play(&game.end_day(tab).unwrap(), Timestamp::default()).is_ok() {}
        let mut bench = on_tab(&game, tab);
        bench.shows("Enter go on").keys("<enter>").shows("What next?").keys("<enter>");
        assert!(!bench.is_playing() || !bench.game().has_ended(tab), "{mode} {tab}");
    }
}
