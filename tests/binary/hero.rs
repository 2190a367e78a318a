//! The hero's table of actions, messages and journal.

use serde_json::Value;

use crate::home::Home;

/// Each status, and how to reach it from online.
const STATUSES: [(&str, &str); 4] = [
    ("offline", "hero disconnect"),
    ("online", "hero move 0 0"),
    ("in_combat", "hero enter-combat"),
    ("ko", "hero damage 50"),
];

fn journal(hero: &Value) -> Vec<&str> {
    hero["journal"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect()
}

#[test]
fn a_status_allows_exactly_the_actions_of_the_table() {
    // The status that follows from each of the four, or a dash for a refusal.
    let table = [
        ("connect", "online - - -"),
        ("disconnect", "- offline - -"),
        ("enter-combat", "- in_combat - -"),
        ("leave-combat", "- - online -"),
        ("damage 1", "- online in_combat -"),
        ("damage 50", "- ko ko -"),
        ("heal 1", "- online in_combat online"),
        ("heal 0", "- online in_combat ko"),
        ("move 1 1", "- online in_combat -"),
        ("take Lamp 1", "- online in_combat -"),
        ("drop Rope", "- online in_combat -"),
        ("say Bob hello", "- online in_combat ko"),
        ("ping", "- online in_combat ko"),
    ];
    let mut game = Home::new().converse("");
    game.data("hero new Bob 50 0 0");
    game.data("hero connect");
    for (row, (action, outcomes)) in table.into_iter().enumerate() {
        for ((status, reach), outcome) in STATUSES.into_iter().zip(outcomes.split(' ')) {
            game.data(&format!("hero new {status}{row} 50 0 0"));
            for command in ["hero connect", "hero take Rope 1", reach] {
                game.data(command);
            }
            let before = game.data("hero show");
            let accepted = game.ask(&format!("hero {action}"))["ok"] == true;
            let after = game.data("hero show");
            let case = format!("{action} while {status}");
            assert_eq!(accepted, outcome != "-", "{case}");
            if accepted {
                assert_eq!((&after["status"], &after["id"]), (&outcome.into(), &before["id"]));
                let entries = 1 + usize::from(outcome != status);
                assert_eq!(journal(&after).len(), journal(&before).len() + entries, "{case}");
            } else {
                assert_eq!(after, before, "{case}");
            }
        }
    }
}

#[test]
fn a_message_goes_in_both_journals_unless_the_recipient_is_offline() {
    for (status, reach) in STATUSES {
        let script = format!(
            "hero new Bob 50 0 0\nhero connect\n{reach}\nhero new Alice 50 0 0\nhero connect
            hero say bob hello\nhero show\nhero select Bob\nhero show"
        );
        let replies = Home::new().call("run --json", script).replies();
        let ends = |reply: &Value, words| journal(&reply["data"]).pop().unwrap().ends_with(words);
        let seen =
            [ends(&replies[6], " Msg → Bob: hello"), ends(&replies[8], " Msg ← Alice: hello")];
        assert_eq!(seen, [status != "offline"; 2], "{status}");
    }
}

#[test]
fn a_ping_takes_from_5_to_200_ms_and_the_journal_keeps_its_latest_thousand() {
    let pings = "hero ping\n".repeat(2_000);
    let script = format!("hero new Aria 50 0 0\nhero connect\n{pings}hero move 3 4\nhero show");
    let replies = Home::new().call("run --json --seed 1", script).exits(0).replies();
    let latencies = || replies.iter().filter_map(|reply| reply["data"]["latency_ms"].as_u64());
    assert_eq!(
        (latencies().count(), latencies().min(), latencies().max()),
        (2_000, Some(5), Some(200))
    );
    let journal = journal(&replies.last().unwrap()["data"]);
    assert!(journal.len() == 1_000 && journal[999].contains("(3, 4)"));
}

#[test]
#[cfg(unix)]
fn a_journal_entry_starts_with_the_local_time() {
    use chrono::{NaiveDateTime, TimeDelta, Utc};

    let home = Home::new();
    let local = || Utc::now().naive_utc() + TimeDelta::hours(9);
    let before = local() - TimeDelta::seconds(1);
    let script = "hero new Aria 50 0 0\nhero show";
    let outcome = crate::home::Outcome::of(home.command("run --json").env("TZ", "JST-9"), script);
    let replies = outcome.replies();
    let stamp = &journal(&replies[1]["data"])[0][..19];
    let stamp = NaiveDateTime::parse_from_str(stamp, "%Y-%m-%d %H:%M:%S").unwrap();
    assert!((before..=local()).contains(&stamp), "{stamp}");
}
