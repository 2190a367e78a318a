//! Exported and hand-written character sheets.

use std::path::Path;

use super::{
    error::{Cause, Error},
    reading, writing,
};
use crate::{
    kit::text::{Lang, Say, tr},
    rules::hero::{Sheet, SheetMistake, WrittenSheet},
};

const MAX_BYTES: usize = 8 << 20;

pub fn read(path: &Path) -> Result<Sheet, Error> {
    let source = reading::read_text(path, MAX_BYTES)?;
    let written = reading::leniently(&source, WrittenSheet::read, SheetMistake::is_syntax)
        .map_err(|mistake| {
            let line = mistake.place.line;
            Cause::Sheet(mistake).at(path, line)
        })?;
    match written.broken_rule {
        Some((place, rule)) => {
            Err(Cause::BreaksRule { key: place.key, rule: Box::new(rule) }.at(path, place.line))
        }
        None => Ok(written.sheet),
    }
}

/// Either way the result is a sentence.
pub fn export(sheet: &Sheet, path: &Path, lang: Lang) -> Result<String, String> {
    write(sheet, path).map_err(|error| error.say(lang))?;
    Ok(tr!(lang, "file-exported", name = sheet.name(), path = path.say(lang)))
}

fn write(sheet: &Sheet, path: &Path) -> Result<(), Error> {
    writing::require_ours(path, || read(path).is_ok_and(|old| old.is_export()))?;
    let json = serde_json::to_string_pretty(sheet)
        .map_err(|error| Cause::Write(error.into()).in_file(path))?;
    writing::write_bytes(path, MAX_BYTES, (json + "\n").as_bytes())
}
