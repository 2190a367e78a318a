//! JSON values that know where they stand in their text, so that a mistake can name its true line.

use std::fmt;

use serde::{
    Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::mistake::{Place, SheetFlaw, SheetMistake};
use crate::rules::{Amount, BadAmount, Name};

/// How many bytes are quoted on each side of a mistake of syntax.
const EXCERPT: usize = 24;

#[derive(Clone)]
pub struct Node<'a> {
    source: &'a str,
    /// This value's own part of `source`.
    pub written: &'a str,
    /// The field that holds it, or that holds its list.
    pub key: String,
}

impl<'a> Node<'a> {
    pub fn parse(source: &'a str) -> Result<Self, SheetMistake> {
        match serde_json::from_str::<&RawValue>(source) {
            Ok(value) => Ok(Self { source, written: value.get(), key: String::new() }),
            Err(error) => Err(syntax_mistake(source, &error)),
        }
    }

    pub fn place(&self) -> Place {
        let offset = self.written.as_ptr().addr() - self.source.as_ptr().addr();
        Place { line: line_at_end_of(&self.source[..offset]), key: self.key.clone() }
    }

    pub fn mistake(&self, flaw: SheetFlaw) -> SheetMistake {
        SheetMistake { place: self.place(), flaw }
    }

    pub fn found(&self) -> String {
        self.written.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_null(&self) -> bool {
        self.written == "null"
    }

    /// None unless it is an object.
    pub fn fields(&self) -> Option<Vec<Self>> {
        let fields =
            serde_json::Deserializer::from_str(self.written).deserialize_map(Fields).ok()?;
        Some(fields.into_iter().map(|(key, value)| self.child(key, value)).collect())
    }

    pub fn list(&self) -> Result<Vec<Self>, SheetMistake> {
        let values: Vec<&RawValue> = serde_json::from_str(self.written)
            .map_err(|_| self.mistake(SheetFlaw::NotAList { found: self.found() }))?;
        Ok(values.into_iter().map(|value| self.child(self.key.clone(), value)).collect())
    }

    fn child(&self, key: String, value: &'a RawValue) -> Self {
        Self { source: self.source, written: value.get(), key }
    }

    pub fn as_text(&self) -> Option<String> {
        serde_json::from_str(self.written).ok()
    }

    pub fn text(&self) -> Result<String, SheetMistake> {
        self.as_text().ok_or_else(|| self.mistake(SheetFlaw::NotText { found: self.found() }))
    }

    pub fn name(&self) -> Result<Name, SheetMistake> {
        self.text()?.parse().map_err(|cause| self.mistake(SheetFlaw::BadText(cause)))
    }

    /// A number's digits, whether or not it is in quotes.
    fn figure(&self) -> Option<String> {
        match self.as_text() {
            Some(typed) => Some(typed.trim().to_owned()),
            // Spreadsheets write 80 as `80.0`, which prints as 80 again.
            None => serde_json::from_str::<f64>(self.written).ok().map(|it| it.to_string()),
        }
    }

    pub fn whole(&self) -> Result<i64, SheetMistake> {
        let number = self.figure().and_then(|figure| figure.parse().ok());
        number.ok_or_else(|| self.mistake(SheetFlaw::NotWhole { found: self.found() }))
    }

    pub fn amount(&self) -> Result<Amount, SheetMistake> {
        let amount = self.figure().ok_or(BadAmount::NotANumber).and_then(|figure| figure.parse());
        amount.map_err(|cause| self.mistake(SheetFlaw::BadAmount { found: self.found(), cause }))
    }
}

/// Reads an object's fields in their order. A map would hide one that is given twice.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = vec![];
        while let Some(field) = object.next_entry()? {
            fields.push(field);
        }
        Ok(fields)
    }
}

fn line_at_end_of(text: &str) -> usize {
    text.matches('\n').count() + 1
}

fn syntax_mistake(source: &str, error: &serde_json::Error) -> SheetMistake {
    let on_line = |line, flaw| SheetMistake { place: Place { line, key: String::new() }, flaw };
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
