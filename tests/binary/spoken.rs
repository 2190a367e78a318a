//! A scored game as a player hears it and answers it: short summaries, and names typed as they are printed.

use serde_json::{Value, json};

use crate::home::{Conversation, Home, TABS};

const CAMPAIGN: &str = "--mode campaign --seed 1";
const MINIGAMES: &str = "--mode minigames --seed 1";

#[track_caller]
fn text(game: &mut Conversation, command: &str) -> String {
    let reply = game.ask(command);
    let lines = reply["text"].as_array().unwrap_or_else(|| panic!("{command}: {reply}"));
    lines.iter().map(|line| format!("{}\n", line.as_str().unwrap())).collect()
}

#[track_caller]
fn refusal(game: &mut Conversation, command: &str) -> String {
    game.ask(command)["error"].as_str().unwrap().to_owned()
}

/// The commands that a replay holds, after some lines.
#[track_caller]
fn recorded(options: &str, lines: &str) -> Vec<String> {
    let home = Home::new();
    home.call(&format!("run {options} --record replay.json"), lines).exits(0);
    home.call("replay replay.json --verify", "").exits(0);
    let replay = home.json("replay.json");
    let log = replay["log"].as_array().unwrap().iter();
    log.map(|entry| entry["command"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_campaigns_day_is_told_in_about_300_words() {
    let mut game = Home::new().converse(CAMPAIGN);
    let mut days = vec![];
    while game.data("show")["over"] == false {
        let shows = ["", "hero", "arena", "colony", "mail"];
        let heard = shows.map(|tab| text(&mut game, &format!("{tab} show"))).concat();
        days.push(heard.split_whitespace().count());
        while game.follow_hint("") != "next" {}
    }
    assert_eq!(days.len(), 10);
    assert!(days.iter().sum::<usize>() <= 3_000, "{days:?}");
    for (day, words) in (1..).zip(&days) {
        // A post's street and clues come on top of the draft.
        let most = if [2, 5, 8].contains(&day) { 450 } else { 300 };
        assert!(*words <= most, "{days:?}");
    }
}

#[test]
fn a_summary_has_all_the_data_and_what_it_leaves_unsaid_can_be_asked_for() {
    let mut game = Home::new().converse(CAMPAIGN);
    game.data("next");
    for (tab, detail) in [
        ("", "Omen"),
        ("hero", "the miner"),
        ("arena", "On night 10"),
        ("colony", "day by day"),
        ("mail", "Odd numbers face even ones"),
    ] {
        let (brief, all) = (format!("{tab} show"), format!("{tab} show all"));
        assert_eq!(game.data(&brief), game.data(&all));
        assert!(!text(&mut game, &brief).contains(detail), "{tab}");
        assert!(text(&mut game, &all).contains(detail), "{tab}");
    }
    let pet = game.data("colony show")["pets"][0]["name"].as_str().unwrap().to_owned();
    for (tab, one, start) in [
        ("hero", "2", "Spot 2 at"),
        ("hero", "bag", "Bag: "),
        ("arena", "north", "North gate"),
        ("arena", "market", "Offer 1"),
        ("colony", &pet, &pet),
    ] {
        let told = text(&mut game, &format!("{tab} show {one}"));
        let all = text(&mut game, &format!("{tab} show all"));
        assert!(told.starts_with(start) && told.len() < all.len(), "{told}");
        assert!(told.lines().all(|line| all.contains(line)), "{told}");
    }
    assert!(refusal(&mut game, "arena show nort").contains("north"));
}

#[test]
fn the_hero_goes_to_a_spot_by_its_number_and_home_and_a_replay_holds_the_coordinates() {
    let hero = Home::new().data(MINIGAMES, "hero show");
    let go = |to: &Value| format!("hero go {} {}", to["x"], to["y"]);
    assert_eq!(
        recorded(MINIGAMES, "hero go 2\nhero go home"),
        [go(&hero["spots"][1]), go(&hero["gate"])]
    );
    let mut game = Home::new().converse(CAMPAIGN);
    let spots = game.data("hero show")["spots"].as_array().unwrap().len();
    for number in [0, spots + 1] {
        let why = refusal(&mut game, &format!("hero go {number}"));
        assert!(why.contains(&format!("from 1 to {spots}")), "{why}");
    }
    let sites = game.data("hero show")["sites"].take();
    game.data(&go(sites.as_array().unwrap().iter().find(|site| site["foe"].is_object()).unwrap()));
    assert!(refusal(&mut game, "hero go 1").contains("fight"));
}

#[test]
fn a_family_answers_to_its_name_in_every_form_that_is_printed() {
    let moves = Home::new().data(MINIGAMES, "moves mail");
    let knock = moves["commands"][0].as_str().unwrap();
    let ["mail", "knock", name, door] = knock.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{knock}");
    };
    for form in ["Xs", "the Xs", "\"The Xs\"", "Xs'", "X’s", "les X", "« Les X »"] {
        let line = format!("mail knock {} {door}", form.replace('X', name));
        assert_eq!(recorded(MINIGAMES, &line), [knock], "{line}");
    }
}

#[test]
fn gates_units_trades_treats_and_kinds_are_taken_as_they_are_printed() {
    let start = "arena buy 2 north\nnext\n";
    let mut game = Home::new().converse(CAMPAIGN);
    let pet = game.data("colony show")["pets"][0]["name"].as_str().unwrap().to_owned();
    let scout = game.data("hero show")["townsfolk"][0]["name"].as_str().unwrap().to_owned();
    let reply = |line: &str| {
        let script = format!("{start}{}", line.replace("PET", &pet).replace("SCOUT", &scout));
        Home::new().call(&format!("run --json {CAMPAIGN}"), script).replies().pop().unwrap()
    };
    for (plain, printed) in [
        ("arena show west", &["arena show the west gate", "arena show la porte ouest"][..]),
        ("arena move A east", &["arena move Unit A East gate", "arena move unité A \"Porte est\""]),
        (
            "hero ask scout",
            &["hero ask SCOUT", "hero ask SCOUT the scout", "hero ask l’éclaireuse"],
        ),
        ("colony feed PET honey", &["colony feed PET the honey", "colony feed PET le miel"]),
        ("colony guess PET glutton", &["colony guess PET the glutton kind"]),
        ("mail favour Garcia", &["mail favour the Garcias", "mail favour les Garcia"]),
    ] {
        for line in printed {
            assert_eq!(reply(line), reply(plain), "{line}");
        }
    }
}

#[test]
fn a_building_is_asked_by_its_sign_in_either_language() {
    let mut game = Home::new().converse("--mode minigames --seed 1 --level hard");
    let (mut lines, mut ask) = (String::new(), None);
    while ask.is_none() {
        let moves = game.data("moves mail")["commands"].take();
        let mut moves = moves.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned());
        ask = moves.find(|it| it.starts_with("mail ask"));
        if ask.is_none() {
            game.data("mail next");
            lines += "mail next\n";
        }
    }
    let ask = ask.unwrap();
    for lang in ["en", "fr"] {
        let options = format!("--mode minigames --seed 1 --level hard --lang {lang}");
        let street = Home::new().call(&format!("run {options}"), format!("{lines}mail show")).out;
        let door = format!(" {} ", ask.trim_start_matches("mail ask "));
        let mut sides = street.lines().filter(|line| line.matches(", ").count() > 3);
        let sign = sides.find_map(|line| line.split_once(&door)?.1.split([',', '.']).next());
        let played = recorded(&options, &format!("{lines}mail ask {}", sign.unwrap()));
        assert_eq!(played.last(), Some(&ask));
    }
}

#[test]
fn every_tab_of_a_lost_campaign_is_over() {
    let mut game = Home::new().converse("--mode campaign --seed 1 --level hard");
    while game.data("show")["over"] == false {
        game.data("next");
    }
    let town = game.data("show");
    assert!(town["day"].as_u64() < Some(10) && town["won"] == false, "{town}");
    for tab in TABS {
        assert_eq!(game.data(&format!("{tab} show"))["over"], json!(true), "{tab}");
    }
    assert_eq!(game.data("hero show 1")["over"], json!(true));
}
