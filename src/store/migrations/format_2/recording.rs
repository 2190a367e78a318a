//! What format 2 adds to a recording: the tab last played, and the commands that stocked a Workshop.

use serde_json::{Value, json};

/// What release 0.1.0 put in a Workshop that opened on screen.
const SAMPLES: &str = include_str!("samples.txt");
const TABS: [&str; 4] = ["hero", "arena", "colony", "mail"];

pub fn note_in_save(save: &mut Value) {
    // The start was taken only at the first command. Until then, it is the game itself.
    let start = match &save["recording"]["start"] {
        Value::Null => &save["game"],
        start => start,
    };
    let setup = setup(start);
    let Some(Value::Object(recording)) = save.get_mut("recording") else { return };
    let last_tab = recording.get("log").and_then(last_tab);
    recording.insert("setup".to_owned(), setup);
    recording.insert("last_tab".to_owned(), json!(last_tab));
}

pub fn note_in_replay(replay: &mut Value) {
    let setup = setup(&replay["start"]);
    if let Value::Object(replay) = replay {
        replay.insert("setup".to_owned(), setup);
    }
}

/// Only the samples can have given a Workshop a hero before its first command.
fn setup(start: &Value) -> Value {
    let is_stocked = start.pointer("/workshop/heroes/all/0").is_some();
    if is_stocked { SAMPLES.lines().collect() } else { json!([]) }
}

fn last_tab(log: &Value) -> Option<&'static str> {
    let commands = log.as_array()?.iter().rev().filter_map(|entry| entry["command"].as_str());
    let mut first_words = commands.flat_map(|command| command.split(' ').take(2));
    first_words.find_map(|word| TABS.into_iter().find(|tab| *tab == word))
}
