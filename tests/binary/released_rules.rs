//! A game of release 0.1.0 keeps its own rules and its own par, and the one after it has today's.

use serde_json::{Value, json};

use crate::{
    home::{Home, current_rules},
    released::{SLOT, fixture, home_with_save, read_json, transcript},
};

const SAVE: &str = "saves/kept.json";

fn home_with_game(name: &str) -> Home {
    home_with_save(&fixture("games").join(name))
}

/// The save is taken back to the first position that it keeps for its par.
fn home_at_the_opening(name: &str) -> Home {
    let home = home_with_game(name);
    home.data(SLOT, "help");
    home.edit(SAVE, |save| {
        save["game"] = save["recording"]["opening"].take();
        save["recording"]["log"] = json!([]);
        save["recording"]["frames"] = json!([]);
    });
    home
}

fn rules_of_scores(home: &Home) -> Vec<Value> {
    let rules = |name: &String| home.json(&format!("scores/{name}"))["result"]["rules"].take();
    home.list("scores").iter().map(rules).collect()
}

#[test]
fn an_old_campaign_meets_no_later_rule_on_any_day() {
    let home = home_with_game("campaign-early");
    let mut game = home.converse(SLOT);
    while game.data("show")["over"] == false {
        let town = game.data("show");
        for field in ["offer", "charters", "crests", "favours", "errands"] {
            assert_eq!(town[field], json!([]), "{field} on day {}", town["day"]);
        }
        for command in ["charter 1", "arena restock", "arena rest A", "arena aim"] {
            assert_eq!(game.ask(command)["ok"], false, "{command} on day {}", town["day"]);
        }
        assert_eq!(game.data("colony show")["variant"], "classic");
        while game.follow_hint("") != "next" {}
    }
    assert_eq!(game.data("show")["day"], 10);
    game.finish();
    assert_eq!(rules_of_scores(&home), [1]);
}

#[test]
fn new_and_again_follow_an_old_campaign_with_one_of_todays() {
    for command in ["new", "again"] {
        let home = home_with_game("campaign-won");
        let town = home.data(SLOT, &format!("{command}\nshow"));
        let options = format!("--mode campaign --seed {}", town["seed"]);
        assert_eq!(town, Home::new().data(&options, "show"), "{command}");
        let save = home.json(SAVE);
        assert_eq!(save["rules"], current_rules());
        assert_eq!(save["recording"].get("opening"), None, "nothing of the old game stays");
    }
}

/// The first release's own raids cannot bring a whole wall down in one night.
fn home_with_a_thin_wall() -> Home {
    let home = home_with_game("campaign-early");
    home.edit(SAVE, |save| {
        save["game"]["campaign"]["now"]["games"]["gates"]["town"]["wall"] = 1.into()
    });
    home
}

fn lose_the_night(home: &Home) {
    home.call(&format!("run {SLOT}"), "arena dismiss A\narena dismiss B\narena dismiss C\nnext");
    assert_eq!(home.data(SLOT, "show")["over"], true);
}

#[test]
fn an_old_first_night_is_retried_from_the_old_morning() {
    let home = home_with_a_thin_wall();
    lose_the_night(&home);
    home.data(SLOT, "retry");
    let opening = home_at_the_opening("campaign-early");
    for command in ["show", "hero show", "arena show", "colony show", "mail show"] {
        assert_eq!(home.data(SLOT, command), opening.data(SLOT, command), "{command}");
    }
    assert_eq!(home.json(SAVE)["rules"], 1);
}

#[test]
fn an_old_first_night_whose_morning_is_lost_is_not_retried_as_another_game() {
    let home = home_with_a_thin_wall();
    home.edit(SAVE, |save| save["game"]["campaign"]["attempt"]["seed"] = 99.into());
    lose_the_night(&home);
    home.call(&format!("run {SLOT}"), "retry").exits(1);
    assert_eq!(home.data(SLOT, "show")["par"], Value::Null);
}

#[test]
fn the_opening_that_a_save_keeps_is_where_its_own_moves_began() {
    for name in ["minigames-late", "campaign-late"] {
        let game = fixture("games").join(name);
        let save = read_json(&game.join("save.json"));
        let log = save["recording"]["log"].as_array().unwrap();
        let moves: Vec<_> = log.iter().map(|entry| entry["command"].as_str().unwrap()).collect();
        let home = home_at_the_opening(name);
        home.data(SLOT, &moves.join("\n"));
        transcript(&game, "shows.txt").check(&home, SLOT);
    }
}

#[test]
fn an_old_games_par_is_what_the_hints_score_from_its_opening() {
    for (name, tab) in [("minigames-finished", "hero"), ("campaign-won", "")] {
        let show = format!("{tab} show");
        let home = home_at_the_opening(name);
        let mut game = home.converse(SLOT);
        while game.data(&show)["over"] == false {
            game.follow_hint(tab);
        }
        let par = &home_with_game(name).data(SLOT, &show)["par"];
        assert_eq!(*par, game.data(&show)["score"], "{name}");
    }
}

#[test]
fn a_damaged_opening_costs_only_the_par() {
    let home = home_with_game("campaign-won");
    let mut town = home.data(SLOT, "show");
    home.edit(SAVE, |save| save["recording"]["opening"] = "scribble".into());
    let opened = home.call(&format!("run --json {SLOT}"), "show").exits(0).warns("damaged");
    town["par"] = Value::Null;
    assert_eq!(opened.replies()[0]["data"], town);
}
