//! A game that was begun under older rules keeps all that its player had, and goes on under today's.

use std::path::Path;

use serde_json::{Value, json};

use crate::{
    home::{Home, TABS, current_rules},
    released::{SLOT, fixture, fixture_of, games, home_with_save, read_json},
    transcript::Transcript,
};

const SAVE: &str = "saves/kept.json";
const NOTICE: &str = "The rules have changed";
const SHOWS: [&str; 5] = ["show", "hero show", "arena show", "colony show", "mail show"];
/// What today's rules work out again for an unfinished game: forecasts, running scores and open offers.
const WORKED_OUT: [&str; 8] =
    ["forecast", "ready", "score", "today", "rates", "offer", "wage", "favours"];

fn summary(game: &Path) -> Value {
    read_json(&game.join("save.json"))["summary"].take()
}

fn never_changes(game: &Path) -> bool {
    ["workshop", "puzzle"].iter().any(|mode| summary(game)["mode"] == *mode)
}

fn is_carried_over(game: &Path) -> bool {
    !never_changes(game) && summary(game)["finished"] == false
}

/// The save has been opened once, and so written again.
fn migrated(game: &Path) -> Home {
    let home = home_with_save(game);
    home.call(&format!("run {SLOT}"), "").exits(0);
    home
}

/// The planner's commands from here to the end of every game in the save, which is left as it is.
fn moves_to_the_end(home: &Home) -> String {
    let copy = Home::new();
    copy.write(SAVE, home.read(SAVE));
    let is_campaign = home.json(SAVE)["game"]["campaign"].is_object();
    let mut game = copy.converse(SLOT);
    let mut moves = String::new();
    for tab in if is_campaign { &[""][..] } else { &TABS } {
        while game.data(&format!("{tab} show"))["over"] == false {
            moves += &(game.follow_hint(tab) + "\n");
        }
    }
    moves
}

fn scores(home: &Home) -> Vec<Value> {
    let read = |name: &String| home.json(&format!("scores/{name}"))["result"].take();
    home.list("scores").iter().map(read).collect()
}

#[test]
fn only_an_unfinished_game_whose_rules_have_changed_says_so_and_only_once() {
    for game in games() {
        let home = home_with_save(&game);
        let said = || home.call(&format!("run {SLOT}"), "").exits(0).err;
        let first = said();
        assert_eq!(first.contains(NOTICE), is_carried_over(&game), "{game:?}");
        assert_eq!(first.lines().count(), usize::from(is_carried_over(&game)), "{first}");
        assert_eq!(said(), "", "{game:?}");
        let original = read_json(&game.join("save.json"));
        assert_eq!(home.json(&format!("{SAVE}.format-{}", original["format"])), original);
    }
}

#[test]
fn every_save_shows_all_that_its_player_had_and_a_finished_game_its_result() {
    for game in games() {
        let mut shows = Transcript::read(&game.join("shows.txt"));
        for show in SHOWS {
            let Some(shown) = shows.last_data(show).cloned() else { continue };
            if shows.last_data("show").is_some_and(|town| town["over"] == true) {
                shows.correct(show, "over", &json!(true));
            }
            if show == "colony show" && shown["variant"] != "picnic" || never_changes(&game) {
                continue;
            }
            shows.ignore(show, &["par", "links", "boost", "perks", "crests", "errands"]);
            let mut gates = shown["gates"].as_array().into_iter().flatten();
            if gates.any(|gate| gate["champion"].is_object()) {
                // A forecast: no unit gives the hero its place any more.
                shows.ignore(show, &["ready"]);
            }
            if shown["spots"].is_array() {
                // Where the fog is explored from is worked out again, and every other spot stays.
                let now = migrated(&game).data(SLOT, show)["spots"].take();
                let places = |spots: &Value| -> Vec<_> {
                    let kept =
                        spots.as_array().unwrap().iter().filter(|it| it["kind"] != "lookout");
                    kept.map(|it| ["x", "y", "kind", "steps", "back"].map(|key| it[key].clone()))
                        .collect()
                };
                assert_eq!(places(&now), places(&shown["spots"]), "{game:?}");
                shows.correct(show, "spots", &now);
            }
            if is_carried_over(&game) && shown["over"] == false {
                shows.ignore(show, &WORKED_OUT);
                if let Some(held) = shown["charters"].as_array() {
                    // The reward of a story that was done is now a charter too.
                    let now = migrated(&game).data(SLOT, "show")["charters"].take();
                    let (kept, added) = now.as_array().unwrap().split_at(held.len());
                    assert_eq!(kept, held, "{game:?}");
                    assert!(added.iter().all(|id| id.as_str().unwrap().starts_with("story-")));
                    shows.correct(show, "charters", &now);
                }
            }
        }
        shows.check(&migrated(&game), SLOT);
    }
}

#[test]
fn every_unfinished_game_plays_to_its_end_and_earns_all_but_a_best_score() {
    for game in games().iter().filter(|game| is_carried_over(game)) {
        let home = migrated(game);
        home.data(SLOT, &moves_to_the_end(&home));
        assert_eq!(home.json(SAVE)["summary"]["finished"], true, "{game:?}");
        assert!(!scores(&home).is_empty(), "{game:?}");
        for score in scores(&home) {
            assert_eq!(score["helped"], false, "{game:?}");
            assert_eq!(score["carried_over"] == true, score["variant"] != "classic", "{game:?}");
        }
    }
}

#[test]
fn a_campaign_that_is_carried_over_can_still_be_won_and_earns_its_medals() {
    for format in [1, 2] {
        for name in ["games/campaign-early", "games/campaign-late"] {
            let home = migrated(&fixture_of(format, name));
            let town = home.data(SLOT, &(moves_to_the_end(&home) + "show"));
            assert_eq!(json!([town["won"], town["par"]]), json!([true, null]), "{format} {name}");
            let score = &scores(&home)[0];
            assert!(score["level"] == "easy" || score["medals"][0] == "mayor", "{score}");
        }
    }
}

#[test]
fn the_workshop_the_puzzle_and_classic_go_on_as_they_would_have() {
    for game in games().iter().filter(|game| summary(game)["finished"] == false) {
        let rest = || Transcript::read(&game.join("rest.txt"));
        let home = migrated(game);
        if never_changes(game) {
            rest().check(&home, SLOT);
        } else if home.json(SAVE)["game"]["minigames"]["attempts"][2]["variant"] == "classic" {
            rest().of_tab("colony").check(&home, SLOT);
        }
    }
}

#[test]
fn a_campaign_of_the_first_release_gains_all_that_todays_has() {
    let home = migrated(&fixture("games/campaign-late"));
    let town = home.data(SLOT, "show");
    assert_eq!(town["offer"].as_array().unwrap().len(), 3);
    // It is day 8, and its raids were dealt with no censors.
    assert_eq!((&town["day"], town["links"].as_array().unwrap().len()), (&json!(8), 9));

    // Both living pets are legendary, named, and served once today. The hero guards the third's gate.
    let arena = home.data(SLOT, "arena show");
    let gates = arena["gates"].as_array().unwrap();
    let help = gates.iter().map(|gate| json!([gate["boost"], gate["perks"][0]["source"]]));
    let expected = json!([[2, "knack-legendary"], [2, null], [2, "knack-legendary"]]);
    assert_eq!(help.collect::<Value>(), expected);
    assert!(gates[1]["champion"].is_object());
    assert_eq!(gates[0]["tonight"]["rule"], "hide");
    // Half of the 60 coins that six humans in a battalion cost.
    assert_eq!(gates[2]["units"][0]["resale"], 30);
    assert_eq!(arena["warlord"]["guard"]["escort"][0]["role"], "warlord");
    home.data(SLOT, "arena restock\narena rest A\ncharter 1");
}

#[test]
fn a_lost_campaign_is_retried_from_its_last_dawn_and_played_to_its_end() {
    for format in [1, 2] {
        let home = migrated(&fixture_of(format, "games/campaign-lost"));
        let lost = home.data(SLOT, "show");
        let morning = home.data(SLOT, "retry\nshow");
        assert_eq!(json!([morning["day"], morning["over"]]), json!([lost["day"], false]));
        assert_eq!(home.data(SLOT, &(moves_to_the_end(&home) + "show"))["over"], true);
    }
}

#[test]
fn a_damaged_old_save_is_refused_and_left_as_it_is() {
    let parts = ["", "/council", "/council/terms", "/games", "/games/gates/town", "/games/round"];
    for part in parts {
        let home = home_with_save(&fixture("games/campaign-early"));
        let place = format!("/game/campaign/now{part}");
        home.edit(SAVE, |save| *save.pointer_mut(&place).unwrap() = json!([7]));
        let before = home.read(SAVE);
        home.call(&format!("run {SLOT}"), "show").exits(1).warns("damaged");
        assert_eq!(home.read(SAVE), before, "{part}");
    }
}

#[test]
fn new_and_again_follow_an_old_campaign_with_one_of_todays() {
    for command in ["new", "again"] {
        let home = home_with_save(&fixture("games/campaign-won"));
        let town = home.data(SLOT, &format!("{command}\nshow"));
        let options = format!("--mode campaign --seed {}", town["seed"]);
        assert_eq!(town, Home::new().data(&options, "show"), "{command}");
        assert_eq!(home.json(SAVE)["rules"], current_rules());
    }
}
