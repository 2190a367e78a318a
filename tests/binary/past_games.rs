//! A long life with one save: its size, each game's replay and score, and what an old save held.

use std::fs;

use serde_json::{Value, json};

use crate::{
    home::{Home, current_rules},
    released::{SLOT, fixture, home_with_save, read_json},
};

const MINIGAMES: &str = "--mode minigames --seed 1 --slot a";

/// Lets a tab's game run to its end. The commands after that are refused.
fn to_the_end(tab: &str) -> String {
    format!("{tab} next\n").repeat(10)
}

fn files(home: &Home, folder: &str) -> Vec<Value> {
    let mut names = home.list(folder);
    names.sort();
    names.iter().map(|name| home.json(&format!("{folder}/{name}"))).collect()
}

/// Whether each score is practice, in the order of their slots' names.
fn practice_marks(home: &Home) -> Vec<Value> {
    files(home, "scores").iter().map(|file| file["result"]["helped"].clone()).collect()
}

#[track_caller]
fn assert_every_replay_verifies(home: &Home) {
    for name in home.list("replays") {
        let path = format!("replays/{name}");
        let replay = home.json(&path);
        let verified = replay["rules"] == current_rules();
        let verdict = home.call(&format!("replay {path} --verify --json"), "").exits(0).replies();
        let told = json!([verdict[0]["score"], verdict[0]["verified"]]);
        assert_eq!(told, json!([replay["score"], verified]), "{name}");
    }
}

#[test]
fn a_save_is_no_larger_after_many_games_than_after_one() {
    let size_after = |games| {
        let home = Home::new();
        let script = format!("mail again\n{}", to_the_end("mail")).repeat(games);
        home.call(&format!("run {MINIGAMES}"), script).exits(0);
        assert_eq!([home.list("replays").len(), home.list("scores").len()], [games; 2]);
        home.read("saves/a.json").len()
    };
    assert_eq!(size_after(9), size_after(1));
}

#[test]
fn each_finished_game_has_its_own_replay_with_its_seed_and_score() {
    let home = Home::new();
    let script = [to_the_end("mail"), to_the_end("hero"), "mail new\n".into(), to_the_end("mail")];
    home.call(&format!("run {MINIGAMES}"), script.concat()).exits(0);
    let game = |file: &Value| json!([file["tab"], file["seed"], file["score"]]);
    let scored: Vec<_> = files(&home, "scores").iter().map(|it| game(&it["result"])).collect();
    assert_eq!(scored.len(), 3);
    assert_eq!(files(&home, "replays").iter().map(game).collect::<Vec<_>>(), scored);
    assert_every_replay_verifies(&home);
}

#[test]
fn a_game_that_ends_again_after_a_kill_is_scored_once() {
    let home = Home::new();
    home.data(MINIGAMES, &"mail next\n".repeat(9));
    let before_the_end = home.read("saves/a.json");
    home.data(MINIGAMES, "mail next");
    let scores = files(&home, "scores");
    // This is what a kill leaves between the score's write and the save's.
    home.write("saves/a.json", before_the_end);
    home.data(MINIGAMES, "mail next");
    assert_eq!((scores.len(), files(&home, "scores")), (1, scores));
}

#[test]
fn the_summary_is_that_of_the_game_last_played() {
    let home = Home::new();
    let shown = home.data(MINIGAMES, "hero next\nhero next\nmail new\nmail next\nmail show");
    let summary = &home.json("saves/a.json")["summary"];
    assert_eq!(
        json!([summary["tab"], summary["day"], summary["seed"]]),
        json!(["mail", 2, shown["seed"]])
    );
    assert_ne!(shown["seed"], 1);
}

#[test]
fn the_daily_is_scored_once_a_date_and_only_on_normal() {
    let marks_after = |sittings: &[&str]| {
        let home = Home::new();
        for options in sittings {
            home.call(&format!("run --mode daily {options}"), to_the_end(""));
        }
        practice_marks(&home)
    };
    assert_eq!(marks_after(&["--slot a", "--slot b"]), [false, true]);
    assert_eq!(marks_after(&["--slot a --level easy", "--slot b"]), [true, true]);
}

#[test]
fn a_deal_that_has_been_begun_is_practice_however_it_is_reached() {
    let home = Home::new();
    let today = home.data("--mode daily --slot a", "next\nshow")["seed"].take();
    for options in ["--mode campaign --level easy --slot b", "--mode minigames --slot c"] {
        let script = if options.contains("campaign") { to_the_end("") } else { to_the_end("hero") };
        home.call(&format!("run {options} --seed {today}"), script);
    }
    home.call("run --mode campaign --seed 7 --slot d", to_the_end(""));
    assert_eq!(practice_marks(&home), [true, true, false]);
}

#[test]
fn two_dailies_played_at_once_each_show_the_other_its_secrets() {
    let home = Home::new();
    let mut slower = home.converse("--mode daily --slot b");
    slower.data("next");
    home.call("run --mode daily --slot a", to_the_end(""));
    while slower.ask("next")["ok"] == true {}
    slower.finish();
    assert_eq!(practice_marks(&home), [true, true]);
}

#[test]
fn the_past_games_of_an_old_save_become_replays() {
    let game = fixture("games/minigames-several");
    let home = home_with_save(&game);
    home.call(&format!("run {SLOT}"), "").exits(0);

    let replays = files(&home, "replays");
    for name in ["hero", "colony-first", "colony-named"] {
        let file = read_json(&fixture(&format!("kept-scores/minigames-several-{name}.json")));
        let is_its_replay = |replay: &&Value| {
            ["tab", "seed", "score"].iter().all(|it| replay[it] == file["result"][it])
        };
        assert_eq!(replays.iter().filter(is_its_replay).count(), 1, "{name}");
    }
    assert_every_replay_verifies(&home);
    assert!(!home.read("saves/kept.json").contains("colony again"));
    assert_eq!(
        home.read("saves/kept.json.format-1"),
        fs::read_to_string(game.join("save.json")).unwrap()
    );
    assert!(home.list("scores").is_empty(), "they were scored when they ended");
}

#[test]
fn an_old_game_names_the_rules_that_dealt_it_when_it_is_saved_again_and_scored() {
    let home = home_with_save(&fixture("games/minigames-early"));
    home.data(SLOT, "mail next");
    assert_eq!(home.json("saves/kept.json")["rules"], 1);

    let script = [to_the_end("mail"), "mail again\n".into(), to_the_end("mail")];
    home.call(&format!("run {SLOT}"), script.concat());
    let rules: Vec<_> =
        files(&home, "scores").iter().map(|it| it["result"]["rules"].clone()).collect();
    assert_eq!(rules, [1, current_rules()]);
    assert_every_replay_verifies(&home);
}

#[test]
fn a_damaged_packed_part_of_an_old_save_is_reported_and_costs_only_itself() {
    let game = fixture("games/campaign-lost");
    let whole = home_with_save(&game).data(SLOT, "show");
    let parts = [
        ("/game/campaign/dawn", "cannot be tried again", 1),
        ("/recording/start", "its replay", 0),
        ("/recording/frames/5/frame", "its replay", 0),
    ];
    for (part, warning, status_of_retry) in parts {
        let home = home_with_save(&game);
        home.edit("saves/kept.json", |save| {
            let packed = save.pointer_mut(part).unwrap();
            *packed = packed.as_str().unwrap()[..100].into();
        });
        let opened = home.call(&format!("run --json {SLOT}"), "show").exits(0).warns(warning);
        assert_eq!(opened.replies()[0]["data"], whole, "{part}");
        assert_eq!(home.call(&format!("run {SLOT}"), "").err, "", "it is said once");
        home.call(&format!("run {SLOT}"), "retry").exits(status_of_retry);
    }
}
