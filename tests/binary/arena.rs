//! The Arena's scored game in line mode.

use serde_json::Value;

use crate::home::{Conversation, Home};

/// Follows the hints until dawn.
fn play_day(game: &mut Conversation) {
    while game.follow_hint("arena") != "arena next" {}
}

fn offers_move(game: &mut Conversation, command: &str) -> bool {
    game.data("moves arena").to_string().contains(&format!("\"{command}\""))
}

/// The gate that the warlord has chosen.
fn warlords_gate(town: &Value) -> &Value {
    let mut gates = town["gates"].as_array().unwrap().iter();
    gates.find(|gate| gate["name"] == town["warlord"]["gate"]).unwrap()
}

#[test]
fn a_leader_is_the_escort_of_nights_five_and_ten_and_can_only_then_be_aimed_at() {
    let home = Home::new();
    let mut game = home.converse("--mode minigames --seed 2");
    for day in 1..=10 {
        let town = game.data("arena show");
        let escort = &warlords_gate(&town)["tonight"]["escort"][0];
        let expected = match day {
            5 => Some(("lieutenant", 1)),
            10 => Some(("warlord", 2)),
            _ => None,
        };
        let leader = escort["role"].as_str().filter(|role| *role != "shaman");
        assert_eq!(leader.map(|role| (role, escort["rules"].as_array().unwrap().len())), expected);
        assert_eq!(offers_move(&mut game, "arena aim"), expected.is_some());
        play_day(&mut game);
    }
    assert_eq!(game.data("arena show")["warlord"]["fell"], true);
}

#[test]
fn a_restock_and_a_sale_cost_and_pay_what_show_says() {
    let home = Home::new();
    let mut game = home.converse("--mode minigames --seed 1");
    let purse = |town: &Value| town["purse"].as_f64().unwrap();
    game.data("arena buy 1 west");
    let before = game.data("arena show");
    assert!(offers_move(&mut game, "arena restock") && !offers_move(&mut game, "arena rest A"));
    game.data("arena restock");
    game.data("arena dismiss A");
    let resale = before["gates"][0]["units"][0]["resale"].as_f64().unwrap();
    let expected = purse(&before) - before["restock"].as_f64().unwrap() + resale;
    assert_eq!(purse(&game.data("arena show")), expected);
}
