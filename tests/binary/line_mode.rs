//! What `run` reads and writes.

use std::io::Write;

use serde_json::json;

use crate::home::{Home, Outcome, eventually};

const SLIP_IN_THE_MIDDLE: &str = "mail house\n\n# a comment\nmail hose\nmail house\n";
const ACCENTS: &str = "mail building \"Café 猫\"\nmail send \"café 猫\" l’été\nmail show\n";

#[test]
fn each_command_gets_one_line_of_json_at_once() {
    let mut game = Home::new().converse("");
    game.data("arena recruit tauren Diablon");
    assert_eq!(game.data("arena recruit orc Azag"), json!({}));
    assert_eq!(
        game.ask("\n# nothing\narena attack Azag Diablon"),
        json!({"ok": true, "text": ["Azag strikes Diablon for 5."], "data": {"damage": 5}})
    );
    for command in ["hero new Aria 80 0 0", "hero connect", "hero enter-combat"] {
        game.data(command);
    }
    assert_eq!(
        game.ask("hero disconnect"),
        json!({"ok": false, "error": "Aria cannot disconnect during combat."})
    );
    assert_eq!(game.finish(), Some(1));
}

#[test]
fn a_file_stops_at_its_first_refusal_and_standard_input_never_does() {
    let home = Home::new();
    home.write("town.txt", SLIP_IN_THE_MIDDLE);
    for (call, doors) in [("run town.txt", 1), ("run town.txt --keep-going", 2), ("run", 2)] {
        let place = if call == "run" { "stdin:4: " } else { "town.txt:4: " };
        let outcome = home.call(call, SLIP_IN_THE_MIDDLE).exits(1).warns(place);
        assert_eq!(outcome.out.lines().count(), doors, "{call}");
    }
}

#[test]
fn a_missing_script_or_a_folder_is_named() {
    let home = Home::new();
    home.write("folder/file", "");
    home.call("run nowhere.txt", "").exits(1).warns("nowhere.txt");
    home.call("run folder", "").exits(1).warns("folder");
}

#[test]
fn without_a_slot_nothing_is_written() {
    let home = Home::new();
    home.call("run", "mail house").exits(0);
    assert_eq!(home.list(""), [""; 0]);
}

#[test]
fn the_seed_on_standard_error_gives_the_same_game_again() {
    let home = Home::new();
    let script = "hero new Aria 1 0 0\nhero connect\nhero ping\nhero ping";
    let first = home.call("run", script).exits(0);
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(home.call(&format!("run --seed {seed}"), script).out, first.out);
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let clean = home.call("run --seed 1", ACCENTS).exits(0).out;
    let windows = format!("\u{feff}{}", ACCENTS.replace('\n', " \t\r\n\r\n"));
    let variants = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        ACCENTS.replace('\n', "\r").into_bytes(),
        ACCENTS.replace(' ', "\u{202f}").into_bytes(),
        ACCENTS.replace(" \"", " «\u{a0}").replace('"', "\u{a0}»").into_bytes(),
        ACCENTS.trim().into(),
    ];
    for bytes in variants {
        home.write("script.txt", &bytes);
        assert_eq!(home.call("run script.txt --seed 1", "").exits(0).out, clean, "{bytes:?}");
        assert_eq!(home.call("run --seed 1", &bytes).exits(0).out, clean, "{bytes:?}");
    }
}

#[test]
fn another_encoding_is_refused_with_its_line() {
    Home::new().call("run", b"mail house\nmail building Caf\xe9\n").exits(1).warns("stdin:2: ");
    let unmarked: Vec<_> = ACCENTS.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let outcome = Home::new().call("run", unmarked).exits(1).warns("stdin:1: ");
    assert_eq!(outcome.warns("choosing UTF-8").out, "");
}

#[test]
fn a_control_character_is_refused_and_never_echoed() {
    for line in ["mail building a\x1b[2J", "mail send a b\x07", "\x1b[2J", "hero import \x1b[2J"] {
        let outcome = Home::new().call("run --seed 1", line).exits(1);
        assert!(!(outcome.out + outcome.err.trim_end()).contains(char::is_control), "{line:?}");
    }
}

#[test]
fn french_changes_the_words_but_not_the_fields() {
    let home = Home::new();
    let script = "hero new Aria 80 0 0 2.5\nhero show";
    let in_locale = |locale, call| {
        let mut command = home.command(call);
        command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", locale);
        Outcome::of(&mut command, script).replies().remove(1)
    };
    let french = in_locale("fr_CA.UTF-8", "run --json");
    assert!(french["text"].to_string().contains("hors ligne"), "{french}");
    assert_eq!(
        json!([french["data"]["status"], french["data"]["capacity"]]),
        json!(["offline", 2.5])
    );
    let english = in_locale("fr_FR", "run --json --lang en");
    assert!(english["text"].to_string().contains("offline"), "{english}");
}

#[test]
fn a_mistake_in_the_settings_is_reported_and_costs_only_itself() {
    let home = Home::new();
    home.write("config.toml", "\u{feff}language = \"fr\"\r\nthem = \"dark\"\r\n");
    let outcome = home.call("run", "mail house").exits(0).warns("config.toml:2");
    assert!(outcome.out.contains("maison"), "{outcome:?}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_it_still_saves() {
    let home = Home::new();
    let mut child = home.command("run --seed 1 --slot a").spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    // Another test's child may hold the pipe for a moment, between its fork and its exec.
    assert!(eventually(|| stdin.write_all(b"mail house\n").is_err()));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    assert_eq!(home.data("--slot a", "mail show")["doors"][0]["number"], 1);
}
