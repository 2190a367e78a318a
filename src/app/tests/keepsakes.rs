//! The garden, the album, the medals and the history, and what the title screen makes of them.

use serde_json::{Value, json};

use super::*;
use crate::{
    app::{Effect, Msg},
    games::medals,
    kit::game::{Level, Tab},
    play::Score,
    profile::PuzzleRecord,
    rules::{Keyword, Seed},
    store::{Listing, Opening},
};

pub fn picnic(changes: Value) -> Score {
    let mut file = json!({
        "rules": 2, "mode": "minigames", "tab": "colony", "variant": "picnic", "level": "easy", "seed": 7,
        "score": 100, "lost": false, "helped": false, "packs": false, "pets": null, "at": "2026-01-01 10:00:00",
        "medals": ["radiance"],
        "grown": [
            { "name": "Pixel", "kind": "sleepy", "form": "radiant" },
            { "name": "Suki", "kind": "glutton", "form": "hardy" },
        ],
    });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_str(&file.to_string()).unwrap()
}

pub fn title_after(scores: Vec<Score>, lang: Lang) -> Bench {
    let mut bench = Bench::title(lang);
    bench.send(Msg::Scores(scores));
    bench
}

fn opened(bench: &Bench) -> &Opening {
    let opening = bench.effects.iter().find_map(|effect| match effect {
        Effect::Open(opening) => Some(opening),
        _ => None,
    });
    opening.unwrap()
}

#[test]
fn every_place_of_every_shelf_fits_the_smallest_screen_empty_or_not() {
    for &lang in Lang::ALL {
        for scores in [vec![], vec![picnic(json!({}))]] {
            let mut bench = title_after(scores, lang);
            bench.keys("g");
            for (key, places) in [("1", 2), ("2", 40), ("3", medals().len()), ("4", 1)] {
                bench.keys(key);
                for _ in 0..places {
                    bench.cuts_nothing().keys("<right>");
                }
            }
        }
    }
}

#[test]
fn practice_is_in_the_history_and_on_no_other_shelf() {
    let mut bench = title_after(vec![picnic(json!({ "helped": true }))], Lang::En);
    bench.keys("g").shows("Nobody lives here yet").keys("2").shows("0 of 40");
    bench.keys("3").shows("0 of 40").keys("4").shows("practice");
}

#[test]
fn a_game_with_a_pack_keeps_its_pets_and_no_medal() {
    let mut bench = title_after(vec![picnic(json!({ "packs": true }))], Lang::En);
    bench.keys("g").shows("Pixel").keys("3").shows("0 of 40");
}

#[test]
fn the_history_runs_from_the_latest_and_deals_a_seed_again() {
    let older = picnic(json!({ "seed": 1, "at": "2025-12-31 10:00:00" }));
    let mut bench = title_after(vec![older, picnic(json!({}))], Lang::En);
    bench.keys("g4").shows("seed 7").keys("<down>R");
    let opening = opened(&bench);
    assert_eq!((opening.seed, opening.level), (Some(Seed(1)), Some(Level::Easy)));
    assert_eq!(opening.again.as_ref().unwrap().scope.tab(), Some(Tab::Colony));
}

#[test]
fn dates_are_in_words_and_scores_are_whole() {
    for (lang, date) in [(Lang::En, "1 January 2026"), (Lang::Fr, "1er janvier 2026")] {
        let mut bench = title_after(vec![picnic(json!({ "score": 96.67 }))], lang);
        for shelf in ["g", "2", "3", "4"] {
            bench.keys(shelf).shows(date);
        }
        bench.shows(" 97").keys("s").shows(" 97");
        assert!(!bench.screen().contains("96"), "{}", bench.screen());
    }
}

#[test]
fn the_gardens_help_names_its_shelves_and_no_tab() {
    let mut bench = title_after(vec![], Lang::En);
    let help = bench.resize(80, 60).keys("g?").screen();
    assert!(!help.contains("Arena") && !help.contains("Ask for a hint"), "{help}");
    assert!(help.to_lowercase().matches("album").count() > 1, "{help}");
}

#[test]
fn the_title_keeps_the_level_that_was_last_played() {
    let summary = json!({ "mode": "campaign", "level": "hard", "seed": 1, "day": 10, "score": 0, "finished": true, "saved": "2026-01-01 00:00:00" });
    let listing = Listing {
        slot: "campaign".parse().unwrap(),
        summary: serde_json::from_value(summary).ok(),
    };
    let mut bench = title_after(vec![picnic(json!({}))], Lang::En);
    bench.send(Msg::Saves { saves: vec![listing], daily: Seed(20_260_102) });
    bench.keys("<down>").shows("› Campaign").shows("← hard →");
}

#[test]
fn a_replay_that_has_been_deleted_says_so() {
    let mut bench = title_after(vec![picnic(json!({}))], Lang::En);
    bench.keys("g4<enter>").send(Msg::Replay(None)).shows("replay has been deleted");
}

#[test]
fn the_title_tells_of_the_streak_and_of_the_rank_that_a_win_has_opened() {
    let win = picnic(json!({ "mode": "campaign", "tab": null, "level": "normal" }));
    for (lang, rank) in [(Lang::En, "Rank 1"), (Lang::Fr, "Rang 1")] {
        let mut bench = title_after(vec![win.clone()], lang);
        bench.send(Msg::Puzzles(PuzzleRecord { is_done: false, streak: 365 }));
        for _ in 0..Mode::ALL.len() + 3 {
            bench.keys("<down>").shows(rank).shows("365").cuts_nothing();
        }
    }
}
