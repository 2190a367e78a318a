//! Recording a game, and `replay --verify`.

use std::fs;

use serde_json::{Value, json};

use crate::{home::Home, script};

const VERIFY: &str = "replay game.json --verify --json";

fn recorded_duel() -> Home {
    let home = Home::new();
    let script = "arena recruit orc Azag\narena recruit troll Bok\narena attack Azag Bok";
    home.data("--seed 1 --record game.json", script);
    home
}

#[test]
fn the_replay_of_every_script_verifies_in_either_language() {
    for (name, script) in script::all() {
        let home = Home::new();
        home.call("run --seed 1 --lang fr --record game.json", script);
        assert_eq!(home.call(VERIFY, "").exits(0).replies()[0]["verified"], true, "{name}");
    }
}

#[test]
fn a_scored_game_is_recorded_across_sittings_and_verifies_with_its_score() {
    for (mode, tab) in [("minigames", "arena"), ("campaign", "")] {
        let home = Home::new();
        let options = format!("--mode {mode} --seed 1 --slot a --record game.json");
        let mut first = home.converse(&options);
        for _ in 0..8 {
            first.follow_hint(tab);
        }
        assert_eq!(first.finish(), Some(0));
        let mut second = home.converse(&options);
        while second.ask(&format!("{tab} next"))["ok"] == true {}
        let score = second.data(&format!("{tab} show"))["score"].take();
        second.finish();

        let kept = home.list("replays");
        assert_eq!((kept.len(), home.list("scores").len()), (1, 1), "{mode}");
        for file in ["game.json", "saves/a.json", &format!("replays/{}", kept[0])] {
            let verdict = home.call(&format!("replay {file} --verify --json"), "").exits(0);
            assert_eq!(
                verdict.replies(),
                [json!({"score": score, "verified": true, "practice": true, "packs": false})],
                "{file}"
            );
        }
    }
}

#[test]
fn the_shared_lines_and_the_verdict_say_when_a_campaign_had_help_or_a_pack() {
    let cases =
        [("", "", None), ("", "hint\n", Some("with help")), ("--pack p.toml", "", Some("pack"))];
    for (options, first, caveat) in cases {
        let home = Home::new();
        home.write("p.toml", "[weapons.maul]\nstrength = 9999\nprotection = 0");
        let script = format!("{first}{}show", "next\n".repeat(10));
        let played =
            home.call(&format!("run --mode campaign --seed 1 --record a.json {options}"), script);
        let shared = played.out.lines().rfind(|line| line.starts_with("Quatrefoil,")).unwrap();
        let verdict = home.call("replay a.json --verify", "").exits(0).out;
        for told in [shared, &verdict] {
            let found =
                ["with help", "pack"].into_iter().find(|word| told.to_lowercase().contains(word));
            assert_eq!(found, caveat, "{told}");
        }
    }
}

#[test]
fn a_tampered_replay_fails_at_its_first_difference() {
    type Tamper = fn(&mut Value);
    let cases: [(Tamper, &str); 7] = [
        (|it| it["score"] = 99.into(), "score"),
        (|it| it["seed"] = 2.into(), "seed"),
        (|it| it["log"][2]["command"] = "arena attack Bok Bok".into(), "itself"),
        (|it| it["log"][1]["command"] = "arena recruit human Bok".into(), "purse"),
        (|it| it["log"][2]["command"] = "hero export leak.json".into(), "hero export"),
        (|it| drop(it["log"].as_array_mut().unwrap().pop()), "game.json"),
        (|it| it["frames"] = json!([]), "game.json"),
    ];
    for (tamper, cause) in cases {
        let home = recorded_duel();
        home.edit("game.json", tamper);
        assert_eq!(home.call(VERIFY, "").exits(1).warns(cause).replies()[0]["verified"], false);
        assert_eq!(home.list(""), ["game.json"]);
    }
}

#[test]
fn a_replay_made_under_other_rules_has_its_recorded_score_and_is_not_verified() {
    let home = recorded_duel();
    home.edit("game.json", |it| {
        it["rules"] = 999.into();
        it["score"] = 42.5.into();
        it["start"] = "unknown".into();
    });
    let verdict = home.call(VERIFY, "").warns("rules").replies();
    assert_eq!(
        verdict,
        [json!({"score": 42.5, "verified": false, "practice": false, "packs": false})]
    );
}

#[test]
fn a_replay_opens_no_file() {
    let home = Home::new();
    home.write("aria.json", r#"{"nom":"Aria","pv":80,"statut":"EN_LIGNE"}"#);
    home.data("--record game.json", "hero import aria.json\nhero ping\nhero export out.json");
    for file in ["aria.json", "out.json"] {
        fs::remove_file(home.path(file)).unwrap();
    }
    home.call(VERIFY, "").exits(0);
    assert_eq!(home.list(""), ["game.json"]);
}

#[test]
fn what_is_not_a_replay_is_neither_played_nor_overwritten() {
    let home = recorded_duel();
    home.edit("game.json", |it| it["format"] = 999.into());
    home.call(VERIFY, "").exits(1).warns("newer");
    home.write("game.json", "precious");
    home.call(VERIFY, "").exits(1).warns("game.json");
    home.call("run --record game.json", "mail house").exits(1).warns("left alone");
    assert_eq!(home.read("game.json"), "precious");
    assert_eq!(home.call("run --record nowhere/game.json", "mail house").exits(1).out, "");
}

#[test]
fn a_replay_whose_start_is_not_what_its_seed_deals_is_not_verified() {
    for (mode, command) in
        [("workshop", "mail house"), ("minigames", "mail next"), ("campaign", "next")]
    {
        let home = Home::new();
        home.data(&format!("--mode {mode} --seed 1 --record game.json"), command);
        home.edit("game.json", |replay| {
            replay["seed"] = 2.into();
            replay["start"][mode]["deal"]["seed"] = 2.into();
        });
        let verdict = home.call(VERIFY, "").exits(1).warns("seed 2").replies();
        assert_eq!(verdict[0]["verified"], false, "{mode}");
    }
}

#[test]
fn record_keeps_every_game_of_the_sitting() {
    let home = Home::new();
    home.data("--mode minigames --seed 1 --record game.json", "mail next\nmail new\nmail next");
    assert_eq!(home.json("game.json")["log"].as_array().unwrap().len(), 3);
    assert_eq!(home.call(VERIFY, "").exits(0).replies()[0]["verified"], true);
}
