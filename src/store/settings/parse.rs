//! Reads the text of `config.toml`.

use std::{path::Path, slice};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Setting, Settings};
use crate::{
    kit::board::Rebinding,
    rules::{
        Keyword,
        content::{Flaw, LineIndex},
    },
    store::error::{Cause, Error},
};

const MAX_ERRORS: usize = 50;
const KEYS: &str = "keys";

type Value<'a> = Spanned<DeValue<'a>>;

struct Parser {
    settings: Settings,
    lines: LineIndex,
    errors: Vec<Error>,
}

impl Settings {
    /// The settings that are right, and an error for each line that is not.
    pub fn parse(source: &str, path: &Path) -> (Self, Vec<Error>) {
        let settings = Self { path: path.to_owned(), ..Self::default() };
        let mut parser = Parser { settings, lines: LineIndex::of(source), errors: vec![] };
        let (table, syntax_errors) = DeTable::parse_recoverable(source);
        for error in syntax_errors {
            let mistake = parser.lines.mistake(source, &error);
            parser.errors.push(Cause::Flaw(mistake.flaw).at(path, mistake.line));
        }
        for (key, value) in table.get_ref() {
            parser.read_entry(key.get_ref().to_string(), key.span().start, value);
        }

        let Parser { mut settings, mut errors, .. } = parser;
        settings.keys.sort_by_key(|rebinding| rebinding.line);
        errors.sort_by_key(|error| error.line);
        errors.dedup_by_key(|error| error.line);
        errors.truncate(MAX_ERRORS);
        (settings, errors)
    }
}

impl Parser {
    fn report(&mut self, offset: usize, cause: Cause) {
        self.errors.push(cause.at(&self.settings.path, self.lines.line_at(offset)));
    }

    fn read_entry(&mut self, key: String, offset: usize, value: &Value) {
        if key.eq_ignore_ascii_case(KEYS) {
            self.read_keys(value);
        } else if let Some(setting) = Setting::find(&key) {
            if as_word(value).and_then(|word| self.settings.set(setting, &word)).is_none() {
                self.report(
                    offset,
                    Cause::BadSetting { key, choices: setting.choices().join(", ") },
                );
            }
        } else {
            let known = Setting::ALL.iter().map(|it| it.keyword()).chain([KEYS]).collect();
            self.report(offset, Cause::Flaw(Flaw::UnknownKey { key, known }));
        }
    }

    fn table<'a>(&mut self, value: &'a Value<'a>, key: String) -> Option<&'a DeTable<'a>> {
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.report(value.span().start, Cause::Flaw(Flaw::NotATable { key }));
        }
        table
    }

    /// Whether the tables, actions and keys exist is for the keymap to say.
    fn read_keys(&mut self, contexts: &Value) {
        let Some(contexts) = self.table(contexts, KEYS.to_owned()) else { return };
        for (context, actions) in contexts {
            let context = context.get_ref();
            let Some(actions) = self.table(actions, format!("{KEYS}.{context}")) else { continue };
            for (action, keys) in actions {
                let keys = keys.get_ref().as_array().map_or(slice::from_ref(keys), |list| list);
                self.settings.keys.push(Rebinding {
                    context: context.to_string(),
                    action: action.get_ref().to_string(),
                    keys: keys.iter().map(|key| as_word(key).unwrap_or_default()).collect(),
                    line: self.lines.line_at(action.span().start),
                });
            }
        }
    }
}

fn as_word(value: &Value) -> Option<String> {
    match value.get_ref() {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Float(_) | DeValue::Datetime(_) | DeValue::Array(_) | DeValue::Table(_) => None,
    }
}
