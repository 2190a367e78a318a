//! The lessons in line mode, and the pet that the first one leaves.

use serde_json::{Value, json};

use crate::home::Home;

/// A dish or a toy is named in either language, or left to the game.
const COLONY: &str =
    "colony feed momo poisson\ncolony next\ncolony play Momo kite\ncolony guess Momo joueur
colony feed Pip\ncolony guess Pip dreamer\ncolony next\ncolony feed Pip fish\ncolony next\n";

fn companion(home: &Home) -> Value {
    home.call("status --json", "").exits(0).replies()[0]["companion"].clone()
}

#[test]
fn the_named_pet_becomes_the_companion_and_a_second_save_brings_no_second_pet() {
    let home = Home::new();
    for (slot, name) in [("a", "Zoé"), ("b", "Bob")] {
        let moves = format!("{COLONY}colony adopt {name}\nshow");
        let shown = home.data(&format!("--mode lessons --slot {slot}"), &moves);
        assert_eq!(shown, json!({ "lesson": "hero", "pet": name }));
    }
    assert_eq!(companion(&home), "Zoé");
    assert_eq!(home.list("scores"), ["lessons-pet.json"]);
    assert_eq!(home.json("scores/lessons-pet.json")["result"]["grown"][0]["name"], "Zoé");
}

#[test]
fn a_slip_is_refused_with_its_reason_and_no_pet_comes_before_its_lesson() {
    let home = Home::new();
    home.call("run --mode lessons", "colony feed Pip").exits(1).warns("Pip has eaten already");
    home.call("run --mode lessons --slot a", "colony adopt Zoé").exits(1).warns("first finish");
    assert_eq!(companion(&home), Value::Null);
}

#[test]
fn the_hints_lead_through_all_four_over_two_sittings_and_the_replay_verifies() {
    let home = Home::new();
    home.data("--mode lessons --slot a", COLONY);
    let mut game = home.converse("--slot a --record all.json");
    while !game.data("show")["lesson"].is_null() {
        game.follow_hint("");
    }
    assert_eq!(game.finish(), Some(0));
    home.call("replay --verify all.json", "").exits(0);
}
