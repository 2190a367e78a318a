//! Versioned JSON files, and the migrations that bring old ones up to date.

use std::path::Path;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Cause, Error, migrations::Migration, reading};

pub(super) trait Versioned: DeserializeOwned {
    /// The step at index `n` turns format `n + 1` into `n + 2`.
    const MIGRATIONS: &'static [Migration];
    const MAX_BYTES: usize;
    const FORMAT: u64 = Self::MIGRATIONS.len() as u64 + 1;
    /// The latest `rules` that such a file can be read under.
    const MAX_RULES: u32 = u32::MAX;

    fn format(&self) -> u64;
}

pub(super) struct Loaded<T> {
    pub file: T,
    /// The format that it had on disk.
    pub format: u64,
}

pub(super) fn read<T: Versioned>(path: &Path) -> Result<Loaded<T>, Error> {
    let bytes = reading::read_bytes(path, T::MAX_BYTES)?;
    // An editor may have added a byte-order mark or changed the encoding.
    let recoded = matches!(bytes[..], [0xef | 0xfe | 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..]);
    parse(&if recoded { reading::decode(&bytes, path)?.into_bytes() } else { bytes }, path)
}

fn parse<T: Versioned>(bytes: &[u8], path: &Path) -> Result<Loaded<T>, Error> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
        #[serde(default)]
        rules: u32,
    }
    let malformed = |error| Error::json(path, &error);
    let error = match serde_json::from_slice::<T>(bytes) {
        Ok(file) if file.format() == T::FORMAT => return Ok(Loaded { file, format: T::FORMAT }),
        other => other.err(),
    };
    let header = serde_json::from_slice::<Header>(bytes);
    // Later rules may allow what today's take for damage.
    if header.as_ref().is_ok_and(|it| it.format > T::FORMAT || it.rules > T::MAX_RULES) {
        return Err(Cause::Newer.in_file(path));
    }
    match (header.map(|header| header.format), error) {
        (Ok(format @ 1..), _) if format < T::FORMAT => {
            let mut value: Value = serde_json::from_slice(bytes).map_err(malformed)?;
            T::MIGRATIONS[format as usize - 1..].iter().for_each(|migrate| migrate(&mut value));
            value["format"] = T::FORMAT.into();
            Ok(Loaded {
                file: serde_json::from_slice(value.to_string().as_bytes()).map_err(malformed)?,
                format,
            })
        }
        (_, Some(error)) | (Err(error), _) => Err(malformed(error)),
        (Ok(format), None) => {
            Err(Cause::Malformed { detail: format!("format {format}") }.in_file(path))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    struct Third {
        format: u64,
        coins: u64,
    }

    impl Versioned for Third {
        const MIGRATIONS: &'static [Migration] = &[
            |file| file["coins"] = file["gold"].take(),
            |file| file["coins"] = (file["coins"].as_u64().unwrap_or(0) * 100).into(),
        ];
        const MAX_BYTES: usize = 100;

        fn format(&self) -> u64 {
            self.format
        }
    }

    fn coins(json: &str) -> Result<u64, Cause> {
        parse::<Third>(json.as_bytes(), Path::new(""))
            .map(|loaded| loaded.file.coins)
            .map_err(|error| error.cause)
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
        assert!(matches!(coins(r#"{"format":3,"purse":{}}"#), Err(Cause::Malformed { .. })));
    }
}
