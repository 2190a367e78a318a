//! The campaign's own commands and fields, in line mode.

use serde_json::{Value, json};

use crate::home::Home;

const EASY: &str = "--mode campaign --seed 1 --level easy";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_charter_is_taken_once_by_its_number_and_an_offer_left_lapses() {
    let mut game = Home::new().converse(EASY);
    let offer = game.data("show")["offer"].take();
    assert_eq!(list(&offer).len(), 3);
    for field in ["id", "school", "label", "text"] {
        assert!(list(&offer).iter().all(|charter| charter[field].is_string()), "{field}");
    }
    assert!(list(&game.data("moves")["commands"]).contains(&json!("charter 3")));
    for wrong in ["charter 0", "charter 4", "charter", "charter two"] {
        assert_eq!(game.ask(wrong)["ok"], false, "{wrong}");
    }
    game.data("charter 2");
    assert_eq!(game.ask("charter 1")["ok"], false);
    for _ in 1..=3 {
        game.data("next");
    }
    let shown = game.data("show");
    assert_eq!(shown["charters"], json!([offer[1]["id"]]));
    assert_eq!((list(&shown["offer"]).len(), &shown["rank"]), (3, &json!(0)));
    assert!(["id", "label", "text"].iter().all(|field| shown["omen"][field].is_string()));
    assert!(shown.get("ending").is_none() && shown.get("breakdown").is_none());
}

#[test]
fn the_scroll_is_written_moved_and_sold_by_place_and_boosts_the_gates() {
    let mut game = Home::new().converse(EASY);
    let mut taken = vec![];
    for _ in 0..2 {
        // One that fires at any gate, so that it shows in the boost.
        let offer = game.data("show")["offer"].take();
        let is_sure = |it: &Value| it["text"].as_str().unwrap().contains(" more ");
        let place = list(&offer).iter().position(is_sure).unwrap_or(0);
        taken.insert(0, offer[place]["id"].clone());
        game.data(&format!("charter {} 1", place + 1));
        game.data("next");
    }
    game.data("charter pass");
    game.data("arena buy 1 west");
    let shown = game.data("show");
    assert_eq!(json!([shown["charters"], shown["places"], shown["offer"]]), json!([taken, 5, []]));
    game.data("scroll move 2 1");
    assert_eq!(game.data("show")["charters"], json!([taken[1], taken[0]]));
    for wrong in ["scroll move 1 2", "scroll sell 3", "scroll sell 0", "arena dare", "scroll draft"]
    {
        assert_eq!(game.ask(wrong)["ok"], false, "{wrong}");
    }
    let boosts =
        |arena: Value| Vec::from_iter(list(&arena["gates"]).iter().map(|it| it["boost"].clone()));
    assert_ne!(boosts(game.data("arena show")), [1, 1, 1]);
    game.data("scroll sell 2");
    game.data("scroll sell 1");
    assert_eq!(boosts(game.data("arena show")), [1, 1, 1]);
}

#[test]
fn a_favour_is_taken_by_name_once_the_post_is_done() {
    let home = Home::new();
    let mut game = home.converse(EASY);
    game.data("next");
    assert_eq!(game.ask("mail favour Dumont")["ok"], false);
    while list(&game.data("show")["favours"]).is_empty() {
        assert_ne!(game.follow_hint("mail"), "next");
    }
    let name = game.data("show")["favours"][0]["name"].as_str().unwrap().to_owned();
    let command = format!("mail favour {name}");
    assert!(list(&game.data("moves mail")["commands"]).contains(&json!(command)));
    game.data(&command.to_lowercase());
    assert_eq!(game.data("show")["favours"], json!([]));
    assert_eq!(game.ask(&command)["ok"], false);
}

#[test]
fn an_ending_has_a_breakdown_that_sums_to_its_score() {
    let hundredths = |points: &Value| (points.as_f64().unwrap() * 100.0).round() as u64;
    for is_played in [true, false] {
        let mut game =
            Home::new().converse(if is_played { EASY } else { "--mode campaign --seed 1" });
        while game.data("show")["over"] == false {
            if is_played { _ = game.follow_hint("") } else { _ = game.data("next") }
        }
        let shown = game.data("show");
        assert_eq!(shown["won"], is_played);
        assert_eq!(shown["ending"] == "fallen", !is_played);
        let sum: u64 =
            list(&shown["breakdown"]).iter().map(|line| hundredths(&line["points"])).sum();
        assert_eq!(sum, hundredths(&shown["score"]));
    }
}

#[test]
fn a_rank_is_kept_by_the_save_the_score_and_the_replay() {
    let home = Home::new();
    assert_eq!(home.data("--rank 9 --seed 1 --slot ranked", "show")["rank"], 9);
    home.call("run --slot ranked --rank 8", "").exits(2).warns("--rank");
    let mut game = home.converse("--slot ranked");
    while game.data("show")["over"] == false {
        game.data("next");
    }
    assert_eq!(game.data("show")["rank"], 9);
    assert_eq!(game.finish(), Some(0));
    assert_eq!(home.json(&format!("scores/{}", home.list("scores")[0]))["result"]["rank"], 9);
    home.call(&format!("replay --verify replays/{}", home.list("replays")[0]), "").exits(0);
}
