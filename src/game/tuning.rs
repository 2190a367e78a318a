//! Reads the tuning files that are built into the binary.
//!
//! Each goes through JSON, as a save does, so that the binary holds one deserializer for each type instead of two.

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

fn parse(source: &'static str) -> DeTable<'static> {
    DeTable::parse(source).expect("built-in tuning is TOML").into_inner()
}

fn read<T: DeserializeOwned>(table: DeTable) -> T {
    let mut json = String::new();
    write_json(&DeValue::Table(table), &mut json);
    serde_json::from_slice(json.as_bytes()).expect("built-in tuning is valid")
}

fn write_json(value: &DeValue, json: &mut String) {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let mut list = |[open, close]: [char; 2],
                    items: &mut dyn Iterator<Item = (String, &DeValue)>| {
        json.push(open);
        for (index, (key, item)) in items.enumerate() {
            json.push_str(if index == 0 { "" } else { "," });
            json.push_str(&key);
            write_json(item, json);
        }
        json.push(close);
    };
    match value {
        DeValue::Table(table) => list(
            ['{', '}'],
            &mut table.iter().map(|(key, item)| (quoted(key.get_ref()) + ":", item.get_ref())),
        ),
        DeValue::Array(items) => {
            list(['[', ']'], &mut items.iter().map(|item| (String::new(), item.get_ref())))
        }
        DeValue::String(text) => json.push_str(&quoted(text)),
        DeValue::Integer(number) => json.push_str(number.as_str()),
        DeValue::Float(number) => json.push_str(number.as_str()),
        DeValue::Boolean(switch) => json.push_str(if *switch { "true" } else { "false" }),
        DeValue::Datetime(_) => json.push_str("null"),
    }
}

pub fn tuning<T: DeserializeOwned>(source: &'static str) -> T {
    read(parse(source))
}

/// A file whose tables each change single keys of another tuning file.
pub struct Changes(DeTable<'static>);

impl Changes {
    pub fn new(source: &'static str) -> Self {
        Self(parse(source))
    }

    pub fn apply<T: DeserializeOwned>(&self, table: &str, source: &'static str) -> T {
        let mut merged = parse(source);
        self.0
            .get(table)
            .and_then(|changes| changes.get_ref().as_table())
            .inspect(|changes| merge(&mut merged, changes));
        read(merged)
    }
}

fn merge(table: &mut DeTable<'static>, changes: &DeTable<'static>) {
    for (key, change) in changes {
        match (table.get_mut(key).map(toml::Spanned::get_mut), change.get_ref()) {
            (Some(DeValue::Table(table)), DeValue::Table(changes)) => merge(table, changes),
            _ => drop(table.insert(key.clone(), change.clone())),
        }
    }
}
