//! Exported and hand-written character sheets.

use std::path::Path;

use serde::Deserialize;

use super::{Cause, Error, reading, writing};
use crate::{
    games::{Command, Game, View, workshop::heroes},
    kit::{
        game::Tab,
        text::{Lang, Say, tr},
    },
    rules::hero::Sheet,
};

const MAX_BYTES: usize = 8 << 20;
const EXCERPT_BYTES: usize = 32;

fn read(path: &Path) -> Result<Sheet, Error> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let source = reading::read_text(path, MAX_BYTES)?;
    if serde_json::from_slice(source.as_bytes())
        .is_ok_and(|Header { format }| format > Sheet::FORMAT.into())
    {
        return Err(Cause::Newer.in_file(path));
    }
    reading::leniently(&source, |source| serde_json::from_slice(source.as_bytes())).map_err(
        |mistake| {
            let mut error = Error::json(path, &mistake);
            if let Cause::Malformed { detail } = &mut error.cause {
                detail.extend(excerpt(&source, &mistake).map(|excerpt| format!(": {excerpt}")));
            }
            error
        },
    )
}

/// What leads up to a mistake, since a whole sheet often stands on one line.
fn excerpt<'a>(source: &'a str, error: &serde_json::Error) -> Option<&'a str> {
    let line = source.lines().nth(error.line().checked_sub(1)?)?;
    let start = line.floor_char_boundary(error.column().saturating_sub(EXCERPT_BYTES));
    Some(line[start..line.ceil_char_boundary(error.column())].trim()).filter(|it| !it.is_empty())
}

/// The command that imports a file. It holds the sheet itself, so that a replay needs no file.
pub fn import(path: &Path) -> Result<Command, Error> {
    read(path).map(|sheet| heroes::Command::Import(Box::new(sheet)).into())
}

/// Writes the selected hero. Either way the result is a sentence.
pub fn export(game: &Game, path: &Path, lang: Lang) -> Result<String, String> {
    let View::Hero(heroes) = game.view(Tab::Hero) else {
        return Err(tr!(lang, "common-not-in-this-mode"));
    };
    let hero = heroes.selected().map_err(|refusal| refusal.say(lang))?;
    let json =
        serde_json::to_string_pretty(&Sheet::from(hero)).map_err(|error| error.to_string())?;
    writing::require_ours(path, || read(path).is_ok_and(|sheet| sheet.is_export()))
        .and_then(|()| writing::write_text(path, MAX_BYTES, &(json + "\n")))
        .map_err(|error| error.say(lang))?;
    Ok(tr!(lang, "file-exported", name = hero.name(), path = path.say(lang)))
}
