//! Runs the scripts of `tests/scripts/`. Comments after a command say what it must answer:
//! `#= JSON` is part of its `data`, `#> words` part of its text, and `#! words` part of its refusal.
//! A command with no `#!` must be accepted.

use std::fs;

use serde_json::Value;

use crate::home::{Home, repository};

/// Objects may have more fields than expected. Lists must have the same length.
fn fits(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => expected
            .iter()
            .all(|(key, expected)| found.get(key).is_some_and(|found| fits(found, expected))),
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| fits(a, b))
        }
        _ => found == expected,
    }
}

/// Whether a reply's sentence, or one of its sentences, has these words in any letter case.
fn holds(text: &Value, words: &str) -> bool {
    if let Some(sentences) = text.as_array() {
        return sentences.iter().any(|sentence| holds(sentence, words));
    }
    text.as_str().is_some_and(|sentence| sentence.to_lowercase().contains(&words.to_lowercase()))
}

/// Whether a reply is what a comment says. A plain comment says nothing.
fn agrees(reply: &Value, comment: &str) -> bool {
    if let Some(data) = comment.strip_prefix("#= ") {
        fits(&reply["data"], &serde_json::from_str(data).unwrap())
    } else if let Some(words) = comment.strip_prefix("#> ") {
        holds(&reply["text"], words)
    } else if let Some(words) = comment.strip_prefix("#! ") {
        holds(&reply["error"], words)
    } else {
        true
    }
}

/// Each line of a script that was not answered as it should be.
fn faults(home: &Home, options: &str, script: &str) -> Vec<String> {
    home.write("script.txt", script);
    let outcome = home.call(&format!("run script.txt --json --keep-going {options}"), "");
    let lines: Vec<_> = script.lines().map(str::trim).collect();
    let mut replies = outcome.replies().into_iter();
    let mut reply = Value::Null;
    let mut faults = vec![];
    for (index, line) in lines.iter().enumerate() {
        let is_met = if line.is_empty() || line.starts_with('#') {
            agrees(&reply, line)
        } else {
            reply = replies.next().unwrap_or_else(|| panic!("{line}: {}", outcome.err));
            let must_be_refused = lines.get(index + 1).is_some_and(|next| next.starts_with("#!"));
            reply["ok"] == !must_be_refused
        };
        if !is_met {
            faults.push(format!("{}: {line:.200}\n    got {:.600}", index + 1, reply.to_string()));
        }
    }
    faults
}

#[track_caller]
pub fn check(home: &Home, options: &str, script: &str) {
    let faults = faults(home, options, script);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Each script's file name and text.
pub fn all() -> Vec<(String, String)> {
    let files = fs::read_dir(repository().join("tests/scripts")).unwrap().map(Result::unwrap);
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    files.map(read).collect()
}

#[test]
fn every_script_gets_the_replies_that_the_rules_give() {
    let mut report = String::new();
    for (name, script) in all() {
        for fault in faults(&Home::new(), "--seed 1", &script) {
            report += &format!("\n{name}:{fault}");
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_script_is_accepted_and_refused_alike_in_french() {
    for (name, script) in all() {
        let verdicts = |lang: &str| {
            let call = format!("run --json --seed 1 --lang {lang}");
            let replies = Home::new().call(&call, &script).replies();
            replies.iter().map(|reply| reply["ok"].clone()).collect::<Vec<_>>()
        };
        assert_eq!(verdicts("en"), verdicts("fr"), "{name}");
    }
}
