//! Choosing a rank, and what the screen says of it.

use serde_json::json;

use super::*;
use crate::{
    app::{Effect, Msg},
    games::{
        Game,
        campaign::{game::Bend, text::rank_name},
    },
    kit::game::{Deal, Level, Rank},
    play::Score,
    rules::Keyword,
};

fn win(rank: u8) -> Score {
    let file = json!({
        "rules": 2, "mode": "campaign", "tab": null, "level": "normal", "rank": rank, "seed": 1, "score": 60,
        "lost": false, "helped": false, "packs": false, "pets": null, "at": "2026-01-01 00:00:00",
    });
    serde_json::from_str(&file.to_string()).unwrap()
}

fn campaign_menu(scores: Vec<Score>) -> Bench {
    let mut bench = Bench::title(Lang::En);
    bench.send(Msg::Scores(scores)).click("Campaign");
    if !bench.has_overlay() {
        bench.keys("<enter>");
    }
    bench
}

fn rank_started(bench: &Bench) -> Option<u8> {
    bench.effects.iter().find_map(|effect| match effect {
        Effect::Open(opening) => opening.rank.map(Rank::number),
        _ => None,
    })
}

#[test]
fn a_newcomer_is_told_nothing_of_ranks() {
    let mut bench = campaign_menu(vec![]);
    assert!(!bench.shows("New game").screen().contains("rank"));
    assert_eq!(rank_started(bench.keys("<enter>")), Some(0));
}

#[test]
fn the_menu_offers_the_rank_that_the_best_win_has_opened() {
    let mut bench = campaign_menu(vec![win(0), win(1)]);
    assert_eq!(rank_started(bench.shows("Rank 2 adds No Retreat").keys("<enter>")), Some(2));
}

#[test]
fn a_lower_rank_can_be_chosen_and_a_higher_one_says_what_opens_it() {
    let mut bench = campaign_menu(vec![win(1)]);
    bench.keys("<down><down><enter>").cuts_nothing();
    bench.keys("<down><enter>").shows("Win at rank 2 first");
    bench.keys("<up><up><enter>").shows("Rank 1 adds Early Shamans").keys("<enter>");
    assert_eq!(rank_started(&bench), Some(1));
}

#[test]
fn the_first_dawn_names_every_rule_in_force_in_either_language() {
    for &lang in Lang::ALL {
        for rank in Rank::all() {
            let deal = Deal { rank, ..Deal::plain(rank.number().into(), Level::Normal) };
            let mut bench = Bench::of(Game::new(Mode::Campaign, deal), lang);
            let screen = bench.cuts_nothing().screen();
            if let Some(rule) = Bend::up_to(rank).last() {
                let name = rank_name(&rule.law.id, lang);
                assert!(name.split(' ').all(|word| screen.contains(word)), "{name} in\n{screen}");
            }
        }
    }
}
