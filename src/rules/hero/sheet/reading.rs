//! Reads a sheet, and names the field and the line of any mistake.

use serde_json::Value;

use super::{
    BadSheet, Sheet,
    draft::{self, Draft, Field},
    json,
    mistake::{Place, SheetFlaw, SheetMistake},
};
use crate::rules::{Dice, Keyword, Seed, Timestamp};

/// How many bytes are quoted on each side of a mistake of syntax.
const EXCERPT: usize = 24;

/// A sheet that has been read.
pub struct WrittenSheet {
    pub sheet: Sheet,
    /// Where and why its character could not exist, if it could not.
    pub broken_rule: Option<(Place, BadSheet)>,
}

impl WrittenSheet {
    pub fn read(source: &str) -> Result<Self, SheetMistake> {
        let whole = serde_json::from_str(source).map_err(|error| syntax_mistake(source, &error))?;
        check_the_whole(&whole).map_err(|flaw| on_line(1, flaw))?;

        let mut draft = Draft::default();
        let place = json::fill(&mut draft, source).err().unwrap_or_default();
        let Some(sheet) = draft.sheet else {
            return Err(SheetMistake { place, flaw: draft.flaw.unwrap_or(SheetFlaw::NotASheet) });
        };
        // The dice only give the character an id, so any will do for a trial.
        let trial = sheet.build(&mut Dice::new(Seed(0), "trial"), Timestamp::default());
        let place_of =
            |part| json::fill(&mut Draft::seeking(part), source).err().unwrap_or_default();
        let broken_rule = trial.err().map(|(part, rule)| (place_of(part), rule));
        Ok(Self { sheet, broken_rule })
    }
}

/// A newer sheet may have fields that this version does not know, so this comes first.
fn check_the_whole(whole: &Value) -> Result<(), SheetFlaw> {
    let sheet = match whole.as_array().map(Vec::as_slice) {
        None => whole,
        Some([sheet]) => sheet,
        Some([]) => return Err(SheetFlaw::EmptyList),
        Some(sheets) => return Err(SheetFlaw::SeveralSheets { count: sheets.len() }),
    };
    let is_newer = |(key, value): (&String, &Value)| {
        Field::find(key) == Some(Field::Format)
            && draft::whole(value).is_ok_and(|format| format > Sheet::FORMAT.into())
    };
    let fields = sheet.as_object().ok_or(SheetFlaw::NotASheet)?;
    if fields.iter().any(is_newer) { Err(SheetFlaw::Newer) } else { Ok(()) }
}

fn on_line(line: usize, flaw: SheetFlaw) -> SheetMistake {
    SheetMistake { place: Place { line, key: String::new() }, flaw }
}

fn line_at_end_of(text: &str) -> usize {
    text.matches('\n').count() + 1
}

fn syntax_mistake(source: &str, error: &serde_json::Error) -> SheetMistake {
    if source.trim().is_empty() {
        return on_line(1, SheetFlaw::Empty);
    }
    if error.is_eof() {
        return on_line(line_at_end_of(source.trim_end()), SheetFlaw::Unfinished);
    }
    let earlier_lines = source.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    let offset = source.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let (before, after) = source.split_at(offset);
    if before.trim_end().ends_with(',') && after.starts_with(['}', ']']) {
        return on_line(line_at_end_of(before.trim_end()), SheetFlaw::TrailingComma);
    }
    // A whole sheet often stands on one line, so only what is near is quoted.
    let left = &before[before.floor_char_boundary(offset.saturating_sub(EXCERPT))..];
    let right = &after[..after.ceil_char_boundary(EXCERPT.min(after.len()))];
    let left = left.rsplit('\n').next().unwrap_or_default();
    let right = right.split('\n').next().unwrap_or_default();
    let near = format!("{left}{right}").trim().to_owned();
    on_line(line_at_end_of(before), SheetFlaw::Syntax { near })
}
