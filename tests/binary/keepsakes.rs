//! What finished games leave in the data folder: pets, medals, the companion and the history.

use serde_json::{Value, json};

use crate::home::{Home, planners_moves};

const PICNIC: &str = "--mode minigames --level easy --seed 4";

fn picnic_moves() -> String {
    planners_moves(PICNIC, "colony")
}

fn after_a_picnic() -> Home {
    let home = Home::new();
    home.data(&format!("{PICNIC} --slot a"), &picnic_moves());
    home
}

fn companion(home: &Home) -> Value {
    home.call("status --json", "").exits(0).replies()[0]["companion"].clone()
}

fn results(home: &Home) -> Vec<Value> {
    home.list("scores")
        .iter()
        .map(|name| home.json(&format!("scores/{name}"))["result"].take())
        .collect()
}

#[test]
fn the_first_pet_to_grow_up_becomes_the_companion_even_after_a_hint() {
    let home = Home::new();
    home.data(&format!("{PICNIC} --slot a"), &format!("hint colony\n{}", picnic_moves()));
    assert!(companion(&home).is_string());

    let home = after_a_picnic();
    let name = results(&home)[0]["grown"][0]["name"].clone();
    assert!(name.is_string());
    assert_eq!(companion(&home), name);
}

#[test]
fn two_copies_that_finish_together_both_keep_their_pets() {
    let home = Home::new();
    let picnics = [1, 2].map(|seed| format!("--mode minigames --level easy --seed {seed}"));
    let moves = picnics.each_ref().map(|picnic| planners_moves(picnic, "colony"));
    std::thread::scope(|scope| {
        for (slot, (picnic, moves)) in picnics.iter().zip(&moves).enumerate() {
            let home = &home;
            scope.spawn(move || home.data(&format!("{picnic} --slot {slot}"), moves));
        }
    });
    let results = results(&home);
    assert_eq!(results.len(), 2);
    assert!(
        results.iter().all(|result| result["helped"] == false && result["grown"][0].is_object())
    );
    assert!(results.iter().any(|result| result["grown"][0]["name"] == companion(&home)));
}

#[test]
fn a_kill_just_after_the_last_move_loses_no_result() {
    let home = Home::new();
    let mut game = home.converse(&format!("{PICNIC} --slot a"));
    picnic_moves().lines().for_each(|command| drop(game.data(command)));
    drop(game);
    assert_eq!(results(&home).len(), 1);
    assert!(companion(&home).is_string());
}

#[test]
fn a_damaged_or_missing_companion_comes_back_from_its_backup() {
    let home = after_a_picnic();
    let name = companion(&home);
    home.write("companion.json", "{damaged");
    assert_eq!(companion(&home), name);
    std::fs::remove_file(home.path("companion.json")).unwrap();
    let another = "--mode minigames --level easy --seed 2";
    home.data(&format!("{another} --slot b"), &planners_moves(another, "colony"));
    assert_eq!(companion(&home), name);
}

#[test]
fn a_conflict_copy_of_the_companion_adds_its_visits_and_status_gives_the_mood() {
    let home = after_a_picnic();
    let mut copy = home.json("companion.json");
    home.edit("companion.json", |it| it["visits"] = json!(["2026-01-01", "2026-01-02"]));
    copy["visits"] = json!(["2026-01-02", "2026-01-03"]);
    copy["names"] = json!([{ "resident": copy["resident"], "name": "Miso" }]);
    home.write("companion.sync-conflict-1.json", copy.to_string());
    let status = home.call("status --json", "").exits(0).replies().remove(0);
    assert_eq!((&status["companion"], &status["friendship"]), (&json!("Miso"), &json!(3)));
    assert!(status["mood"] == "asleep" || status["mood"] == "content", "{status}");
    assert!(home.call("status", "").out.contains("| Miso is "));
}

#[cfg(unix)]
mod on_screen {
    use super::*;
    use crate::{home::eventually, pty::Pty};

    fn in_the_garden(home: &Home) -> Pty {
        let mut game = Pty::game(home, "");
        game.wait_for("Keepsakes");
        game.send("g");
        game.wait_for("rename");
        game
    }

    #[test]
    fn a_newcomers_enter_opens_the_first_lesson() {
        let home = Home::new();
        let mut game = Pty::game(&home, "");
        game.wait_for_selection("Lessons");
        game.send("\r");
        game.wait_for("[3 Colony");
        game.wait_for("Day 1 of 3");
        game.quit();
    }

    #[test]
    fn an_ending_names_its_medals_and_shows_the_way_to_the_garden() {
        let home = after_a_picnic();
        let mut game = Pty::game(&home, "--slot a");
        game.wait_for("Naturalist");
        game.wait_for("garden");
        game.send("\x1b");
        game.wait_for_selection("Title screen");
        game.quit();
    }

    #[test]
    fn a_damaged_companion_is_kept_and_costs_no_pet() {
        let home = after_a_picnic();
        home.write("companion.json", "{damaged");
        home.write("companion.json.bak", "");
        assert_eq!(companion(&home), Value::Null);
        let mut game = in_the_garden(&home);
        game.send("\r");
        assert!(eventually(|| companion(&home).is_string()));
        game.quit();
        assert_eq!(home.read("companion.json.damaged-1"), "{damaged");
    }

    #[test]
    fn two_copies_in_the_garden_keep_each_others_names() {
        let home = after_a_picnic();
        let [mut first, mut second] = [(); 2].map(|()| in_the_garden(&home));
        first.send("rMiso\r");
        assert!(eventually(|| companion(&home) == "Miso"));
        second.send("lrBean\r");
        assert!(eventually(|| home.read("companion.json").contains("Bean")));
        assert_eq!(companion(&home), "Miso");
        first.quit();
        second.quit();
    }

    #[test]
    fn a_damaged_score_costs_no_pet_and_no_medal() {
        // Its backup and its replay are each enough.
        for other in ["scores.bak", "replays"] {
            let home = after_a_picnic();
            home.write(&format!("scores/{}", home.list("scores")[0]), "");
            std::fs::remove_dir_all(home.path(other)).unwrap();
            let mut game = in_the_garden(&home);
            game.send("3");
            game.wait_for("2 of 40");
            game.quit();
        }
    }

    #[test]
    fn the_history_plays_a_replay_comes_back_and_deals_the_seed_for_practice() {
        let home = after_a_picnic();
        let mut game = in_the_garden(&home);
        game.send("4\r");
        game.wait_for("colony ");
        game.send("\x1b");
        game.wait_for("[4 History");
        game.send("R");
        game.wait_for("[3 Colony");
        game.quit();
        home.data("--slot practice", &picnic_moves());
        let mut helped: Vec<_> = results(&home).iter().map(|it| it["helped"] == true).collect();
        helped.sort();
        assert_eq!(helped, [false, true]);
    }
}
