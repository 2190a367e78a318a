//! Versioned JSON files, which are brought up to date as they are read.

use std::{
    fmt,
    fs::File,
    io::{BufReader, Read},
    path::Path,
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, MapAccess, Visitor},
};
use serde_json::{Map, Value};

use super::{
    error::{Cause, Damage, Error, Part},
    migrations::Migration,
    reading, writing,
};
use crate::kit::game::{Misread, read_json};

/// The fields that list a file fit in this many of its first bytes.
const HEAD_BYTES: u64 = 1024;

pub(super) trait Versioned: Serialize + DeserializeOwned {
    /// The step at index `n` turns format `n + 1` into `n + 2`.
    const MIGRATIONS: &'static [Migration];
    const MAX_BYTES: usize;
    const FORMAT: u64 = Self::MIGRATIONS.len() as u64 + 1;
    /// The latest `rules` that such a file can be read under.
    const MAX_RULES: u32 = u32::MAX;

    /// Drops the damaged parts that the file can do without, and names them.
    fn salvage(_file: &mut Value) -> Vec<Part> {
        vec![]
    }
}

pub(super) struct Loaded<T> {
    pub file: T,
    /// The format that it had on disk.
    pub format: u64,
    pub lost: Vec<Part>,
}

#[derive(Deserialize)]
struct Versions {
    format: u64,
    #[serde(default)]
    rules: u32,
}

pub(super) fn read<T: Versioned>(path: &Path) -> Result<Loaded<T>, Error> {
    parse(&reading::read_text(path, T::MAX_BYTES)?, path)
}

fn parse<T: Versioned>(text: &str, path: &Path) -> Result<Loaded<T>, Error> {
    let Versions { format, rules } = typed(text, path)?;
    // Later rules may allow what today's take for damage, so this comes first.
    if format > T::FORMAT || rules > T::MAX_RULES {
        return Err(Cause::Newer.in_file(path));
    }
    if format == T::FORMAT {
        return typed_or_salvaged(text, format, path);
    }
    let Some(first_step) = format.checked_sub(1) else {
        let damage = Damage { field: Some("format".to_owned()), detail: "0".to_owned() };
        return Err(Cause::Malformed(damage).in_file(path));
    };
    let mut value: Value = typed(text, path)?;
    for migrate in &T::MIGRATIONS[first_step as usize..] {
        migrate(&mut value);
    }
    // The lines of the migrated text are not those of the file.
    typed_or_salvaged(&value.to_string(), format, path)
        .map_err(|error| Error { line: None, ..error })
}

fn typed_or_salvaged<T: Versioned>(
    text: &str,
    format: u64,
    path: &Path,
) -> Result<Loaded<T>, Error> {
    let error = match typed(text, path) {
        Ok(file) => return Ok(Loaded { file, format, lost: vec![] }),
        Err(error) => error,
    };
    let mut value: Value = typed(text, path)?;
    let lost = T::salvage(&mut value);
    match read_json(&value.to_string()) {
        Ok(file) if !lost.is_empty() => Ok(Loaded { file, format, lost }),
        Ok(_) | Err(_) => Err(error),
    }
}

fn typed<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, Error> {
    read_json(text).map_err(|Misread { field, error }| {
        let message = error.to_string();
        let detail = message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail);
        let damage = Damage { field, detail: detail.to_owned() };
        Cause::Malformed(damage).at(path, Some(error.line()).filter(|line| *line > 0))
    })
}

/// Reads only the fields that the game wrote before `next_field`, so that long lists stay quick.
pub(super) fn read_head<T: DeserializeOwned>(path: &Path, next_field: &str) -> Option<T> {
    let start = BufReader::new(File::open(path).ok()?.take(HEAD_BYTES));
    let mut head = None;
    let visitor = FieldsBefore { next_field, head: &mut head };
    // The reader objects to an object that is left half read, so only the visitor knows how it went.
    let _ = serde_json::Deserializer::from_reader(start).deserialize_map(visitor);
    serde_json::from_value(head?).ok()
}

/// Reads an object up to one of its fields, and no further.
struct FieldsBefore<'a> {
    next_field: &'a str,
    head: &'a mut Option<Value>,
}

impl<'de> Visitor<'de> for FieldsBefore<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut fields = Map::new();
        while let Some(key) = object.next_key::<String>()?.filter(|key| key != self.next_field) {
            fields.insert(key, object.next_value()?);
        }
        *self.head = Some(fields.into());
        Ok(())
    }
}

/// A file's JSON, with its `format` first.
pub(super) fn serialize<T: Versioned>(file: &T, path: &Path) -> Result<Vec<u8>, Error> {
    #[derive(Serialize)]
    struct WithFormat<'a, T> {
        format: u64,
        #[serde(flatten)]
        file: &'a T,
    }
    let json = serde_json::to_vec(&WithFormat { format: T::FORMAT, file });
    let mut json = json.map_err(|error| Cause::Write(error.into()).in_file(path))?;
    json.push(b'\n');
    Ok(json)
}

pub(super) fn write<T: Versioned>(path: &Path, file: &T) -> Result<(), Error> {
    writing::replace(path, T::MAX_BYTES, &serialize(file, path)?, || Ok(()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Serialize, Deserialize)]
    struct Third {
        coins: u64,
    }

    impl Versioned for Third {
        const MIGRATIONS: &'static [Migration] = &[
            |file| file["coins"] = file["gold"].take(),
            |file| file["coins"] = (file["coins"].as_u64().unwrap_or(0) * 100).into(),
        ];
        const MAX_BYTES: usize = 100;
    }

    fn coins(json: &str) -> Result<u64, Cause> {
        let loaded = parse::<Third>(json, Path::new("")).map_err(|error| error.cause)?;
        Ok(loaded.file.coins)
    }

    #[test]
    fn an_old_file_goes_through_each_later_step_once() {
        assert_eq!(coins(r#"{"format":1,"gold":2}"#).unwrap(), 200);
        assert_eq!(coins(r#"{"format":2,"coins":2}"#).unwrap(), 200);
        assert_eq!(coins(r#"{"format":3,"coins":2}"#).unwrap(), 2);
    }

    #[test]
    fn a_newer_file_is_not_taken_for_a_damaged_one() {
        assert!(matches!(coins(r#"{"format":4,"purse":{}}"#), Err(Cause::Newer)));
        assert!(matches!(coins(r#"{"format":3,"purse":{}}"#), Err(Cause::Malformed(_))));
        assert!(matches!(coins(r#"{"format":0,"coins":2}"#), Err(Cause::Malformed(_))));
    }

    #[test]
    fn a_head_is_read_however_it_is_spaced_and_whatever_follows_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let head = |json: &str| {
            std::fs::write(&file, json).unwrap();
            read_head::<Third>(file.path(), "log").map(|head| head.coins)
        };
        assert_eq!(head("{\n  \"coins\": 2,\n  \"log\": [never read"), Some(2));
        assert_eq!(head(r#"{"purse":{"a":1,"log":1},"coins":2,"log":[]}"#), Some(2));
        assert_eq!(head(r#"{"coins":2,"purse":?,"log":[]}"#), None);
    }

    #[test]
    fn damage_is_named_by_its_field() {
        let Err(Cause::Malformed(damage)) = coins(r#"{"format":3,"coins":-1}"#) else { panic!() };
        assert_eq!(damage.field.as_deref(), Some("coins"));
    }
}
