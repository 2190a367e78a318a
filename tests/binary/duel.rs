//! The Duel in line mode, in `sim`, and in its files.

use serde_json::{Value, json};

use crate::home::{Conversation, Home};

/// Makes the first of the legal moves until the duel is over, and returns its last `show`.
fn finish(game: &mut Conversation) -> Value {
    while let Some(first) = game.data("moves")["commands"][0].as_str() {
        game.data(first);
    }
    game.data("arena show")
}

#[test]
fn the_rival_opens_on_an_even_seed_and_a_reply_includes_its_moves() {
    let home = Home::new();
    let units = |shown: &Value| shown["players"][1]["units"].as_array().unwrap().len();
    let even = home.data("--mode duel --level easy --seed 2", "arena show");
    assert_eq!((&even["turn"], units(&even)), (&json!("Player"), 1));

    let mut game = home.converse("--mode duel --level easy --seed 1");
    let odd = game.data("arena show");
    assert_eq!((&odd["phase"], &odd["winner"], units(&odd)), (&json!("muster"), &Value::Null, 0));
    let reply = game.ask("arena buy 3");
    let movers = reply["data"]["moves"].as_array().unwrap().iter().map(|it| it["player"].clone());
    assert_eq!(Vec::from_iter(movers), ["Player", "Milo", "Milo"]);
    assert_eq!(reply["text"][0], "You hire A (3 humans) for 30 coins.");
    assert_eq!(game.data("arena show")["players"][0]["purse"], 130 - 30);
}

#[test]
fn a_move_out_of_turn_or_beyond_the_purse_is_refused_with_its_cause_and_changes_nothing() {
    let home = Home::new();
    let mut game = home.converse("--players 2 --seed 1");
    for line in ["buy 2", "buy 6", "pass", "buy 1", "buy 7"] {
        game.data(&format!("arena {line}"));
    }
    let before = game.data("arena show");
    assert_eq!(game.ask("arena buy 3")["error"], "It costs 30 coins, and the purse holds 24.");
    assert_eq!(game.ask("arena bind 10 e")["error"], "That unit is Red's, and it is Blue's turn.");
    assert_eq!(game.data("arena show"), before);
}

#[test]
fn a_duel_goes_on_from_its_save_and_leaves_a_score_a_code_and_a_replay_that_needs_no_rival() {
    let home = Home::new();
    home.data("--mode duel --seed 6 --slot a", "arena buy 1\narena rename a \"Les Autres\"");
    let mut game = home.converse("--slot a --record all.json");
    let end = finish(&mut game);
    assert_eq!(game.finish(), Some(0));

    assert_eq!(end["players"][0]["units"][0]["name"], "Les Autres");
    let [own, rivals] = [0, 1].map(|side| end["players"][side]["standing"].as_u64().unwrap());
    assert_eq!(end["score"], own.saturating_sub(rivals));
    assert_eq!(end["winner"], if own > rivals { "Player" } else { "Brakka" });
    let scores = home.list("scores");
    assert_eq!(home.json(&format!("scores/{}", scores[0]))["result"]["lost"], own < rivals);
    assert!(home.read("all.json").contains("arena attack E "));
    home.call("replay --verify all.json --lang fr", "").exits(0);

    let friends = home.data(&format!("--code {}", end["code"].as_str().unwrap()), "arena show");
    assert_eq!((&friends["seed"], &friends["to_beat"]), (&json!(6), &end["score"]));
}

#[test]
fn two_players_win_no_medal_and_their_save_is_not_one_players() {
    let home = Home::new();
    let mut game = home.converse("--players 2 --seed 1 --slot a");
    assert!(["Blue", "Red"].contains(&finish(&mut game)["winner"].as_str().unwrap()));
    game.finish();
    let result = &home.json(&format!("scores/{}", home.list("scores")[0]))["result"];
    assert_eq!((&result["players"], &result["medals"]), (&json!("2"), &Value::Null));
    home.call("run --slot a --players 1", "").warns("--players");
}

#[test]
fn the_duels_options_are_refused_elsewhere() {
    let home = Home::new();
    home.call("run --mode campaign --players 2", "").exits(2).warns("only applies to the duel");
    home.call("run --mode duel --players 3", "").exits(2).warns("--players");
    home.call("sim mail --against greedy", "").exits(2).warns("only applies to the duel");
}

#[test]
fn a_bot_that_looks_further_wins_more_and_the_seats_take_turns() {
    let sim = |options: &str| {
        Home::new()
            .call(&format!("sim duel --seed 1 --json {options}"), "")
            .exits(0)
            .replies()
            .remove(0)
    };
    let rate = |options: &str| sim(options)["win_rate"].as_f64().unwrap();
    let walkover = sim("--bot greedy --against idle --games 10");
    assert_eq!([&walkover["win_rate"], &walkover["first_wins"]], [1.0, 0.5]);
    assert!(rate("--bot greedy --level easy --games 40") > 0.75);
    assert!((0.1..0.5).contains(&rate("--bot greedy --level normal --games 40")));
    assert!(rate("--bot planner --against greedy --games 4") > 0.5);
}

#[test]
fn a_packs_races_come_to_the_market_unless_nobody_could_field_them() {
    let home = Home::new();
    let pack = "[weapons.comet]\nstrength = 999999999\nprotection = 0
[races.titan]\ncost = 1\nweapon = \"comet\"\ntrait = \"height\"
[races.prince]\ncost = 5000\nweapon = \"sword\"\ntrait = \"title\"
[races.gnome]\ncost = 3\nweapon = \"dagger\"\ntrait = \"hat\"";
    home.write("pack.toml", pack);
    let mut game = home.converse("--mode duel --level easy --seed 1 --pack pack.toml");
    let offers = game.data("arena show")["offers"].to_string();
    assert_eq!(["gnome", "titan", "prince"].map(|it| offers.contains(it)), [true, false, false]);
    assert_eq!(finish(&mut game)["over"], true);
}
