//! The files of the releases on a real terminal. Screens get redrawn, so these tests look only for
//! names and numbers that come from the files.

use std::fs;

use serde_json::Value;

use crate::{
    home::{Home, TABS, current_rules},
    pty::{END, Pty},
    released::{SLOT, fixture, fixtures_of, games, home_with, home_with_save, read_json, replays},
    transcript::Transcript,
};

fn open(home: &Home, arguments: &str) -> Pty {
    let game = Pty::game(home, arguments);
    game.wait_for_a_frame();
    game
}

/// A name or a figure that any drawing of a tab must hold, taken from what its `show` gave.
fn landmark(tab: &str, shown: &Value) -> String {
    let is_scored = shown["score"].is_number();
    let name = match tab {
        // An ending tells of the coins brought home, and not of the hero's name.
        "hero" if shown["over"] == true => return shown["gold"].to_string(),
        // The map leaves his name out where it would cover another.
        "hero" if is_scored => return format!("Health {}", shown["hp"]),
        "hero" => &shown["name"],
        "arena" if shown["over"] == true => return "wall".to_owned(),
        "arena" if is_scored => &shown["gates"][0]["name"],
        "arena" => &shown["units"][0],
        "colony" => &shown["pets"][0]["name"],
        "mail" if is_scored => {
            let doors = shown["doors"].as_array().unwrap();
            doors.iter().map(|door| &door["family"]).find(|family| family.is_string()).unwrap()
        }
        // The Workshop's doors have only a translated label, and this family lives in every save.
        _ => return "Martin".to_owned(),
    };
    name.as_str().unwrap().to_owned()
}

#[test]
fn every_save_draws_its_four_tabs() {
    for folder in games() {
        let shows = Transcript::read(&folder.join("shows.txt"));
        // The puzzle has one tab, and the second release's Workshop did not show them all.
        if TABS.iter().any(|tab| shows.last_data(&format!("{tab} show")).is_none()) {
            continue;
        }
        let home = home_with_save(&folder);
        // The notice of new rules is said here, and is out of the way.
        home.call(&format!("run {SLOT}"), "").exits(0);
        let mut game = open(&home, SLOT);
        let mut drawn = vec![];
        for (key, tab) in (1..).zip(TABS) {
            let shown = shows.last_data(&format!("{tab} show")).unwrap();
            let name = landmark(tab, shown).to_lowercase();
            // The digit also closes any page that the game opened with.
            game.send(&key.to_string());
            game.wait_until(&format!("{name} on the {tab} tab of {folder:?}"), |screen| {
                let contents = screen.contents();
                contents.to_lowercase().contains(&name) && !drawn.contains(&contents)
            });
            // A campaign's tabs follow the town's calendar, even one whose own game has ended.
            let calendar = shows.last_data("show").unwrap_or(shown);
            if calendar["over"] == false {
                game.wait_for(&format!("Day {}", calendar["day"]));
            }
            drawn.push(game.screen().contents());
            if tab == "hero" && shown["score"].is_number() && shown["over"] == false {
                game.send("c");
                game.wait_for("Protection");
                game.wait_for(shown["name"].as_str().unwrap());
            }
        }
        game.quit();
    }
}

#[test]
fn the_campaign_in_rush_keeps_the_time_that_it_had_left() {
    let home = home_with_save(&fixture("games/campaign-rush"));
    let mut game = open(&home, SLOT);
    game.wait_for("The rules have changed");
    // Space pauses the clock, which Enter has just woken at 9:57. A new day would have 10:00.
    game.send("\r ");
    game.wait_for("9:5");
    game.quit();
}

#[test]
fn every_replay_is_watched_to_its_end() {
    for path in replays() {
        let replay = read_json(&path);
        // Under other rules the steps are its frames, of which the first is step 0.
        let steps = if replay["rules"] == current_rules() {
            replay["log"].as_array().unwrap().len()
        } else {
            replay["frames"].as_array().unwrap().len() - 1
        };
        let home = home_with(&path, "game.json");
        let mut game = open(&home, "replay game.json");
        game.wait_for(&format!("0/{steps}"));
        game.send(END);
        game.wait_for(&format!("{steps}/{steps}"));
        game.quit();
    }
}

#[test]
fn every_score_is_listed() {
    let home = Home::new();
    let files = fixtures_of(1, "kept-scores");
    for (number, file) in files.iter().enumerate() {
        home.write(&format!("scores/{number}.json"), fs::read(file).unwrap());
    }
    let mut game = open(&home, "");
    game.wait_for("Keepsakes");
    game.send("g4");
    game.wait_for(&format!("{} games", files.len()));
    game.send("s");
    game.wait_for("Scores");
    // Tall enough to need no scrolling.
    game.resize(100, 80);
    for file in files {
        let score = read_json(&file)["result"]["score"].as_f64().unwrap().round().to_string();
        game.wait_until(&format!("{score}, from {file:?}"), |screen| {
            let contents = screen.contents();
            let mut numbers = contents.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
            numbers.any(|number| number.trim_end_matches('.') == score)
        });
    }
    game.quit();
}

#[test]
fn the_rebound_keys_do_what_the_player_chose() {
    let home = home_with(&fixture("settings/rebound-keys.toml"), "config.toml");
    let founding = home.call(&format!("run --seed 1 {SLOT}"), "colony new Momo").exits(0);
    assert_eq!(founding.err, "", "the settings hold no mistake");

    let mut game = open(&home, SLOT);
    // `q` no longer quits. The others open the colony, feed, play and end the day.
    game.send("qCdbE");
    game.wait_for("Day 2");
    game.send(";mail building kino\rQ");
    assert_eq!(game.program.status(), 0);

    let first_day = &home.data(SLOT, "colony show")["pets"][0]["chart"][0];
    assert!(first_day["fed"].is_object() && first_day["played"].is_object(), "{first_day}");
    assert_eq!(home.data(SLOT, "mail show")["doors"].as_array().unwrap().len(), 1);
}

#[test]
fn a_key_that_the_player_bound_is_not_taken_by_a_later_action() {
    let home = Home::new();
    let keys =
        "[keys.nursery]\nfeed = \"v\"\n[keys.gates]\nwarlord = [\"r\", \"s\", \"f\", \"a\"]\n";
    home.write("config.toml", keys);
    let call = format!("run --mode minigames --seed 1 {SLOT}");
    assert_eq!(home.call(&call, "colony classic").exits(0).err, "", "the settings hold no mistake");
    let arena = home.data(SLOT, "arena show");

    let mut game = open(&home, SLOT);
    game.send("2fars3v");
    game.quit();

    assert_eq!(home.data(SLOT, "arena show"), arena, "nothing was restocked or rested");
    let colony = home.data(SLOT, "colony show");
    assert_eq!(colony["variant"], "classic");
    assert!(colony["pets"][0]["chart"][0]["fed"].is_object(), "{colony}");
}

#[test]
fn an_old_score_in_the_history_finds_its_replay() {
    let home = Home::new();
    let bytes = |name| fs::read(fixture(name)).unwrap();
    home.write("scores/campaign-20261226-091826-7.json", bytes("kept-scores/campaign-won.json"));
    home.write("replays/campaign-20261225-133836-1.json", bytes("replays/campaign.json"));
    home.write("replays/minigames-20261225-133836-1.json", bytes("replays/minigames.json"));
    let mut game = open(&home, "");
    game.wait_for("Keepsakes");
    game.send("g4");
    game.wait_for(" 76 ");
    game.send("\r");
    game.wait_for("Replay, score 46");
    game.quit();
}
