//! The daily puzzle, its streak, and `status`.

use chrono::{Days, Local};
use serde_json::{Value, json};

use crate::home::{Home, planners_moves};

fn days_ago(days: u64) -> String {
    (Local::now().date_naive() - Days::new(days)).to_string()
}

fn solution(options: &str) -> String {
    planners_moves(options, "mail")
}

fn solve(home: &Home, options: &str, slot: &str) -> Value {
    home.data(&format!("{options} --slot {slot}"), &(solution(options) + "mail show"))
}

fn status(home: &Home) -> (bool, u64) {
    let status = home.call("status --json", "").exits(0).replies().remove(0);
    (status["puzzle_done"].as_bool().unwrap(), status["streak"].as_u64().unwrap())
}

fn practice_marks(home: &Home) -> Vec<bool> {
    let mut names = home.list("scores");
    names.sort();
    names.iter().map(|it| home.json(&format!("scores/{it}"))["result"]["helped"] == true).collect()
}

#[test]
fn solving_todays_puzzle_adds_to_the_streak_even_if_earlier_files_are_damaged() {
    let home = Home::new();
    for days in [1, 2, 5] {
        home.write(&format!("puzzles/{}.json", days_ago(days)), "{damaged");
    }
    assert_eq!(status(&home), (false, 2));
    let shown = solve(&home, "--mode puzzle", "a");
    assert_eq!((&shown["date"], &shown["score"]), (&json!(days_ago(0)), &json!(100)));
    assert_eq!(status(&home), (true, 3));
    assert_eq!(home.call("status", "").out, "Puzzle done, streak 3\n");
}

#[test]
fn status_writes_nothing() {
    let home = Home::new();
    assert_eq!(status(&home), (false, 0));
    assert_eq!(home.list(""), [""; 0]);
}

#[test]
fn a_date_is_scored_once_whatever_the_slot() {
    let home = Home::new();
    solve(&home, "--mode puzzle", "a");
    let second = solve(&home, "--mode puzzle", "b");
    assert!(second["share"].as_str().unwrap().contains("practice"));
    assert_eq!((practice_marks(&home), status(&home)), (vec![false, true], (true, 1)));
}

#[test]
fn of_two_copies_that_began_together_only_the_first_to_finish_is_scored() {
    let home = Home::new();
    home.data("--mode puzzle --slot b", "mail show");
    solve(&home, "--mode puzzle", "a");
    solve(&home, "--mode puzzle", "b");
    assert_eq!(practice_marks(&home), [false, true]);
}

#[test]
fn a_hint_keeps_the_streak_and_giving_up_does_not() {
    let hinted = "hint\n".to_owned() + &solution("--mode puzzle");
    for (commands, streak) in [(hinted, 1), ("mail next".to_owned(), 0)] {
        let home = Home::new();
        home.data("--mode puzzle --slot a", &commands);
        solve(&home, "--mode puzzle", "b");
        assert_eq!(status(&home), (true, streak));
    }
}

#[test]
fn a_later_puzzle_clears_away_the_saves_of_finished_ones_and_nothing_else() {
    let home = Home::new();
    let [finished, begun, today] = [2, 1, 0].map(days_ago);
    solve(&home, &format!("--date {finished}"), &format!("puzzle-{finished}"));
    home.data(&format!("--date {begun} --slot puzzle-{begun}"), "mail show");
    solve(&home, "--mode puzzle", &format!("puzzle-{today}"));
    let saves = home.list("saves").join(" ");
    assert!(
        !saves.contains(&finished) && saves.contains(&begun) && saves.contains(&today),
        "{saves}"
    );
    assert_eq!([home.list("scores").len(), home.list("replays").len()], [2, 2]);
}

#[test]
fn a_past_date_is_practice() {
    let home = Home::new();
    solve(&home, &format!("--mode puzzle --date {}", days_ago(1)), "a");
    assert_eq!((practice_marks(&home), status(&home)), (vec![true], (false, 0)));
}

#[cfg(unix)]
#[test]
fn a_puzzle_that_was_begun_on_its_date_counts_on_a_later_one() {
    use crate::home::Outcome;

    let home = Home::new();
    let in_zone = |zone, arguments, input: &str| {
        Outcome::of(home.command(arguments).env("TZ", zone), input)
            .exits(0)
            .replies()
            .pop()
            .unwrap()
    };
    // These two zones are 24 hours apart, so the second is always on the next date.
    let begun = in_zone("WEST+11", "run --json --mode puzzle --slot a", "mail show");
    let date = begun["data"]["date"].as_str().unwrap();
    let far_east = in_zone("EAST-13", "status --json", "");
    assert_eq!(far_east["streak"], 0);
    in_zone("EAST-13", "run --json --slot a", &solution(&format!("--date {date}")));
    let far_east = in_zone("EAST-13", "status --json", "");
    assert_eq!((&far_east["puzzle_done"], &far_east["streak"]), (&json!(false), &json!(1)));
}

#[test]
fn the_lines_to_share_come_at_the_end_and_name_nobody() {
    let home = Home::new();
    let options = "--date 2026-06-07";
    assert_eq!(home.data(options, "mail show").get("share"), None);
    let shown = solve(&home, options, "a");
    let lines = "Quatrefoil, Sunday 2026-06-07\n✓ ✓ ✓ ✓ ✓ ✓  100/100 (practice)";
    let code = shown["code"].as_str().unwrap();
    assert_eq!(shown["share"], format!("{lines}\nYour turn: quatrefoil --code {code}"));
    let replay = home.list("replays").remove(0);
    home.call(&format!("replay --verify --lang fr replays/{replay}"), "").exits(0);
}

#[test]
fn a_date_or_a_deal_that_cannot_be_played_is_a_wrong_call() {
    let calls = [
        ("--mode puzzle --date 2026-02-30", "a real date"),
        ("--mode puzzle --date tomorrow", "a real date"),
        ("--mode puzzle --date 9999-12-31", "not out yet"),
        ("--mode campaign --date 2026-02-03", "only for the daily puzzle"),
        ("--mode puzzle --seed 99991231", "same for everyone"),
        ("--mode puzzle --level easy", "same for everyone"),
        ("--mode puzzle --rank 1", "only for the campaign"),
    ];
    for (options, words) in calls {
        Home::new().call(&format!("run {options}"), "").exits(2).warns(words);
    }
}

#[test]
fn the_other_tabs_commands_are_refused() {
    for command in
        ["hero show", "colony next", "arena show", "mail new", "hint hero", "moves arena"]
    {
        Home::new().call("run --mode puzzle", command).exits(1);
    }
}

#[cfg(unix)]
#[test]
fn one_key_opens_it_one_copies_its_lines_and_leaving_prints_them() {
    let home = Home::new();
    let mut game = crate::pty::Pty::game(&home, "");
    game.wait_for("Daily puzzle");
    game.send("p");
    game.wait_for("Letters");
    // The screen needs no command to end the day.
    for command in solution("--mode puzzle").lines().filter(|line| *line != "mail next") {
        game.send(&format!(":{command}\r"));
    }
    game.wait_for("Streak: 1 day");
    game.wait_for("First Post");
    game.send("c");
    // `UXVhdHJlZm9p` is the start of "Quatrefoil" in base 64.
    assert!(crate::home::eventually(|| game.output().contains("\x1b]52;c;UXVhdHJlZm9p")));
    game.quit();
    game.wait_until_restored();
    game.wait_for("100/100");
}
