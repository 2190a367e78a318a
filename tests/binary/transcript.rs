//! Recorded games. A transcript is a script in which a `#= JSON` line is the `data` that the command
//! above it once gave. Since then, fields may have been added and sentences reworded.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::home::Home;

/// Starts a line of recorded `data`.
pub const DATA: &str = "#= ";
/// The fields that hold translated words.
const SENTENCES: [&str; 6] = ["text", "label", "journal", "reason", "replies", "share"];

struct Step {
    line: usize,
    command: String,
    data: Option<Value>,
}

pub struct Transcript {
    name: String,
    steps: Vec<Step>,
}

impl Transcript {
    pub fn read(path: &Path) -> Self {
        let name = path.display().to_string();
        let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut steps: Vec<Step> = vec![];
        for (line, words) in (1..).zip(text.lines()) {
            if let Some(data) = words.strip_prefix(DATA) {
                steps.last_mut().unwrap().data = Some(serde_json::from_str(data).unwrap());
            } else if !words.is_empty() && !words.starts_with('#') {
                let command = words.to_owned();
                steps.push(Step { line, command, data: None });
            }
        }
        assert!(steps.iter().any(|step| step.data.is_some()), "{name} records no data");
        Self { name, steps }
    }

    /// What a command was last recorded as giving.
    pub fn last_data(&self, command: &str) -> Option<&Value> {
        self.steps.iter().rfind(|step| step.command == command)?.data.as_ref()
    }

    /// Only the commands of one tab.
    pub fn of_tab(mut self, tab: &str) -> Self {
        self.steps.retain(|step| step.command.starts_with(tab));
        self
    }

    /// These fields of what a command gave, at any depth, may now be anything.
    pub fn ignore(&mut self, command: &str, fields: &[&str]) {
        let steps = self.steps.iter_mut().filter(|step| step.command == command);
        steps.filter_map(|step| step.data.as_mut()).for_each(|data| remove(data, fields));
    }

    /// A release got this field of a command's reply wrong, and it must now have this value.
    pub fn correct(&mut self, command: &str, field: &str, value: &Value) {
        let steps = self.steps.iter_mut().filter(|step| step.command == command);
        steps.filter_map(|step| step.data.as_mut()).for_each(|data| data[field] = value.clone());
    }

    /// Plays the commands again, and fails at the first difference, refusal or warning.
    #[track_caller]
    pub fn check(&self, home: &Home, options: &str) {
        let script: String = self.steps.iter().map(|step| step.command.clone() + "\n").collect();
        let outcome = home.call(&format!("run --json {options}"), script);
        assert_eq!(outcome.err, "", "{}", self.name);
        let replies = outcome.replies();
        assert_eq!(replies.len(), self.steps.len(), "{}", self.name);
        for (step, reply) in self.steps.iter().zip(&replies) {
            let place = format!("{}:{}: `{}`", self.name, step.line, step.command);
            assert!(reply["ok"] == true, "{place} is now refused: {}", reply["error"]);
            if let Some(recorded) = &step.data
                && let Err(difference) = compare("data", recorded, &reply["data"])
            {
                panic!("{place}: {difference}");
            }
        }
        outcome.exits(0);
    }
}

fn remove(data: &mut Value, fields: &[&str]) {
    match data {
        Value::Object(object) => {
            object.retain(|key, _| !fields.contains(&key.as_str()));
            object.values_mut().for_each(|inner| remove(inner, fields));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| remove(item, fields)),
        _ => {}
    }
}

/// The error describes the first difference. `path` says where in the reply the two values are.
fn compare(path: &str, recorded: &Value, found: &Value) -> Result<(), String> {
    match (recorded, found) {
        (Value::Object(recorded), Value::Object(found)) => {
            for (key, recorded) in recorded {
                let path = format!("{path}.{key}");
                let found = found.get(key).ok_or_else(|| format!("{path} is gone"))?;
                compare(&path, recorded, found)?;
            }
            Ok(())
        }
        (Value::Array(recorded), Value::Array(found)) => {
            if recorded.len() != found.len() {
                return Err(format!(
                    "{path} had {} items, and has {}",
                    recorded.len(),
                    found.len()
                ));
            }
            for (index, recorded) in recorded.iter().enumerate() {
                compare(&format!("{path}[{index}]"), recorded, &found[index])?;
            }
            Ok(())
        }
        (Value::String(_), Value::String(_)) if is_sentence(path) => Ok(()),
        _ if recorded == found => Ok(()),
        _ => Err(format!("{path} was {recorded}, and is {found}")),
    }
}

fn is_sentence(path: &str) -> bool {
    // The `text` of an undelivered letter is the player's own.
    !path.starts_with("data.undelivered")
        && path.split(['.', '[']).any(|field| SENTENCES.contains(&field))
}

#[test]
fn an_added_field_or_a_reworded_sentence_is_no_difference() {
    let recorded = json!({"hp": 5, "journal": ["Born."], "doors": [{"label": "A house"}]});
    let found = json!({"hp": 5, "journal": ["Made."], "doors": [{"label": "A home", "roof": 1}]});
    assert_eq!(compare("data", &recorded, &found), Ok(()));
}

#[test]
fn a_difference_is_reported_with_its_place() {
    let recorded = json!({"undelivered": [{"text": "Hello"}]});
    let cases = [
        (json!({}), "data.undelivered is gone"),
        (json!({"undelivered": []}), "data.undelivered had 1 items, and has 0"),
        (
            json!({"undelivered": [{"text": "Bye"}]}),
            r#"data.undelivered[0].text was "Hello", and is "Bye""#,
        ),
    ];
    for (found, difference) in cases {
        assert_eq!(compare("data", &recorded, &found).unwrap_err(), difference);
    }
}
