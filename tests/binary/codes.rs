//! Codes, and the lines to share, from one player's folder to another's.

use serde_json::{Value, json};

use crate::home::{Home, TABS, planners_moves};

const ARENA: &str = "--mode minigames --seed 4217 --level easy";

/// The commands that let a tab's game run out, and then show it.
fn idle(tab: &str) -> String {
    format!("{tab} next\n").repeat(10) + &format!("{tab} show\n")
}

/// The last reply's `data`. A game may be lost before its last day.
fn after(home: &Home, options: &str, commands: &str) -> Value {
    home.call(&format!("run --json {options}"), commands).replies().pop().unwrap()["data"].take()
}

fn word<'a>(shown: &'a Value, field: &str) -> &'a str {
    shown[field].as_str().unwrap_or_else(|| panic!("no {field} in {shown}"))
}

#[test]
fn a_code_deals_a_friend_the_same_game() {
    let mut games = vec![
        (ARENA, "colony classic\ncolony show".to_owned()),
        (ARENA, "hero new\nhero show".to_owned()),
        ("--mode campaign --seed 18446744073709551615 --rank 3", "show".to_owned()),
        ("--mode daily", "show".to_owned()),
        ("--date 2026-06-07", "mail show".to_owned()),
    ];
    games.extend(TABS.map(|tab| (ARENA, format!("{tab} show"))));
    for (options, commands) in games {
        let own = Home::new().data(options, &commands);
        assert_eq!(own.get("share"), None);
        let options = format!("--code {}", word(&own, "code").to_lowercase());
        assert_eq!(Home::new().data(&options, commands.lines().last().unwrap()), own);
    }
}

#[test]
fn the_ending_says_whether_the_friends_score_was_beaten() {
    let well = planners_moves(ARENA, "hero") + "hero show";
    let [good, poor] = [&well, &idle("hero")].map(|moves| Home::new().data(ARENA, moves));
    let score = good["score"].as_f64().unwrap().round();
    let lines = format!(
        "Quatrefoil, Hero, easy, seed 4217: {score}\nYour turn: quatrefoil --code {}",
        word(&good, "code")
    );
    assert_eq!(good["share"], lines);
    for (friends, moves, verdict) in [
        (&poor, &well, "Beats a friend's 0".to_owned()),
        (&good, &well, format!("Ties a friend's {score}")),
        (&good, &idle("hero"), format!("Short of a friend's {score}")),
    ] {
        let outcome = Home::new().call(&format!("run --code {}", word(friends, "code")), moves);
        assert!(outcome.out.contains(&verdict), "{}", outcome.out);
    }
}

#[test]
fn the_score_to_beat_outlives_a_save_and_a_second_go_but_not_a_new_game() {
    let code = Home::new().data(ARENA, &idle("hero"))["code"].take();
    let home = Home::new();
    home.data(&format!("--code {} --slot a --record a.json", code.as_str().unwrap()), "hero next");
    home.call("replay --verify a.json", "").exits(0);
    assert_eq!(home.data("--slot a", "hero again\nhero show")["to_beat"], 0);
    assert_eq!(home.data("--slot a", "hero new\nhero show").get("to_beat"), None);
}

#[test]
fn a_pack_or_a_colony_of_ones_own_has_no_code_and_the_lines_say_what_a_game_was() {
    let home = Home::new();
    home.write("pack.toml", include_str!("../../docs/examples/marsh.toml"));
    let options = format!("{ARENA} --pack pack.toml --record a.json");
    let shown = after(&home, &options, &("hint hero\n".to_owned() + &idle("hero")));
    let lines = "Quatrefoil, Hero, easy, seed 4217: 0 (practice, with help) (with a pack)";
    assert_eq!((&shown["code"], &shown["share"]), (&json!(null), &json!(lines)));
    let verdict = home.call("replay --verify a.json", "").exits(0).out;
    assert!(verdict.contains("practice") && verdict.contains("pack"), "{verdict}");

    let shown = after(&home, ARENA, &("colony new Ann Bob\n".to_owned() + &idle("colony")));
    assert_eq!(shown.get("code"), Some(&json!(null)));
    assert!(word(&shown, "share").contains("Classic, 2 pets"));
}

#[test]
fn a_code_that_cannot_be_played_is_a_wrong_call_that_says_why() {
    let code = Home::new().data(ARENA, "arena show")["code"].take();
    let code = code.as_str().unwrap();
    for (options, words) in [
        (code.replacen('G', "H", 1), "mistyped"),
        (code[..9].to_owned(), "it has 8"),
        ("GG45-J043-S487".to_owned(), "older rules (2"),
        ("4217".to_owned(), "--seed 4217"),
        (format!("{code} --level hard"), "--level asks for another"),
        (format!("{code} --mode campaign"), "--mode asks for another"),
    ] {
        let home = Home::new();
        home.call(&format!("run --slot a --code {options}"), "").exits(2).warns(words);
        assert_eq!(home.list(""), [""; 0]);
    }
    let home = Home::new();
    home.data(&format!("{ARENA} --slot a --code {code}"), "arena next");
    assert_eq!(home.data(&format!("--slot a --code {code}"), "arena show")["day"], 2);
    home.data("--mode campaign --slot b", "show");
    home.call(&format!("run --slot b --code {code}"), "").exits(2).warns("--code");
}

#[test]
fn the_daily_of_a_past_date_is_practice() {
    let home = Home::new();
    home.call("run --slot a --code GS05-J7Y0-55BF", "show").exits(0).warns("practice");
    assert_eq!(home.data("--slot a", "show")["seed"], 20_260_101);
}

#[cfg(unix)]
#[test]
fn a_pasted_code_leaves_the_players_own_game_alone_and_its_lines_are_copied_and_printed() {
    let friends = Home::new().data(ARENA, &idle("mail"));
    let home = Home::new();
    home.data("--mode minigames --seed 1 --slot minigames", "arena next");
    let own_game = home.read("saves/minigames.json");
    let mut game = crate::pty::Pty::game(&home, "");
    game.wait_for("Play a code");
    game.send(&format!("c\x1b[200~{}\x1b[201~", word(&friends, "share")));
    game.wait_for("Mail, easy, seed 4217. Your friend scored 0.");
    game.send("\r");
    game.wait_for("Your friend scored nothing in this game. Can you do better?");
    game.send(&":mail next\r".repeat(10));
    game.wait_for("Ties a friend's 0");
    game.send("y");
    // `UXVhdHJlZm9p` is the start of "Quatrefoil" in base 64.
    assert!(crate::home::eventually(|| game.output().contains("\x1b]52;c;UXVhdHJlZm9p")));
    game.quit();
    game.wait_until_restored();
    game.wait_for(&format!("--code {}", word(&friends, "code")));
    assert_eq!(home.read("saves/minigames.json"), own_game);
}
