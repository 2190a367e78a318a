//! Reads the values of a pack's TOML, and notes each mistake instead of stopping at the first.
//!
//! A faulty value gets a stand-in, so that one mistake does not cause others.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

pub use super::typed::Value;
use super::{
    flaw::Flaw,
    guise::{Guise, PAINTS, Sort, Tongue, Wording},
    typed,
};
use crate::rules::{Amount, Keyword, Name, Text};

/// The most things of one sort that a game can hold.
pub const MAX_ENTRIES: usize = 200;
const MAX_LIST: usize = 100;
const LONGEST_LINE: usize = 120;

/// One `[section.name]` table, or one in braces inside it.
pub struct Table<'a> {
    pub name: Name,
    /// Where it starts in the text.
    pub offset: usize,
    fields: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn optional(&self, key: &str) -> Option<&'a Value<'a>> {
        self.fields.get(key)
    }

    pub fn offset_of(&self, key: &str) -> usize {
        self.optional(key).map_or(self.offset, |value| value.span().start)
    }

    pub fn has(&self, key: &str) -> bool {
        self.optional(key).is_some()
    }
}

#[derive(Default)]
pub struct Reader {
    /// Each with its offset in the text.
    pub(super) flaws: Vec<(usize, Flaw)>,
    pub(super) guises: Vec<(Sort, Name, Guise)>,
    /// The game's own files may use a little more than a pack may.
    pub is_builtin: bool,
}

impl Reader {
    /// One of the game's own files, which has a single section.
    pub fn builtin<T>(
        source: &str,
        sort: Sort,
        keys: &[&'static str],
        read: impl Fn(&mut Self, &Table) -> Option<T>,
    ) -> Vec<T> {
        let file = DeTable::parse(source).expect("a built-in file is TOML");
        let mut reader = Self { is_builtin: true, ..Self::default() };
        let tables = reader.section(file.get_ref(), sort, keys);
        let all = tables.iter().filter_map(|table| read(&mut reader, table)).collect();
        assert_eq!(reader.flaws, [], "the built-in {sort} are valid");
        all
    }

    pub fn report(&mut self, offset: usize, flaw: Flaw) {
        self.flaws.push((offset, flaw));
    }

    /// Passes on what was read, or notes why nothing was.
    pub fn checked<T>(&mut self, offset: usize, read: Result<T, Flaw>) -> Option<T> {
        read.map_err(|flaw| self.report(offset, flaw)).ok()
    }

    pub(super) fn allow_only(&mut self, table: &DeTable, known: &[&'static str]) {
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let flaw = Flaw::UnknownKey { key: key.get_ref().to_string(), known: known.to_vec() };
            self.report(key.span().start, flaw);
        }
    }

    /// The tables of a section, in the order written. Their names and sprites are read here.
    pub(super) fn section<'a>(
        &mut self,
        pack: &'a DeTable<'a>,
        sort: Sort,
        keys: &[&'static str],
    ) -> Vec<Table<'a>> {
        let section = sort.keyword();
        let entries = pack.get(section).and_then(|value| self.table(value, section));
        let mut entries: Vec<_> = entries.into_iter().flatten().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut tables = vec![];
        // One entry past the limit is enough to report it.
        for (key, value) in entries.into_iter().take(MAX_ENTRIES + 1) {
            let Some(fields) = self.table(value, key.get_ref()) else { continue };
            self.allow_only(fields, &[keys, &["names", "sprite"]].concat());
            let offset = key.span().start;
            if let Some(name) = self.checked(offset, parse_name(key.get_ref(), section)) {
                let table = Table { name, offset, fields };
                self.guise(sort, &table);
                tables.push(table);
            }
        }
        tables
    }

    fn table<'a>(&mut self, value: &'a Value<'a>, key: &str) -> Option<&'a DeTable<'a>> {
        let table = value.get_ref().as_table().ok_or_else(|| Flaw::NotATable { key: key.into() });
        self.checked(value.span().start, table)
    }

    /// A table in braces, somewhere in `outer`.
    pub fn nested<'a>(
        &mut self,
        outer: &Table,
        value: &'a Value<'a>,
        key: &'static str,
        known: &[&'static str],
    ) -> Option<Table<'a>> {
        let offset = value.span().start;
        let flaw = || Flaw::NotInBraces { key, known: known.to_vec() };
        let fields = self.checked(offset, value.get_ref().as_table().ok_or_else(flaw))?;
        self.allow_only(fields, known);
        Some(Table { name: outer.name.clone(), offset, fields })
    }

    pub fn required<'a>(&mut self, table: &Table<'a>, key: &'static str) -> Option<&'a Value<'a>> {
        self.checked(table.offset, table.optional(key).ok_or(Flaw::MissingKey { key }))
    }

    pub fn parsed<T: DeserializeOwned>(&mut self, value: &Value, key: &'static str) -> Option<T> {
        typed::read(value, key).map_err(|flaw| self.flaws.push(flaw)).ok()
    }

    /// Of a key that may be left out.
    pub fn typed<T: DeserializeOwned>(&mut self, table: &Table, key: &'static str) -> Option<T> {
        self.parsed(table.optional(key)?, key)
    }

    pub fn needed<T: DeserializeOwned>(&mut self, table: &Table, key: &'static str) -> Option<T> {
        self.required(table, key)?;
        self.typed(table, key)
    }

    pub fn name(&mut self, value: &Value, key: &'static str) -> Option<Name> {
        let typed = value.get_ref().as_str().ok_or(Flaw::NotText { key });
        self.checked(value.span().start, typed.and_then(|typed| parse_name(typed, key)))
    }

    pub fn list<'a>(
        &mut self,
        table: &Table<'a>,
        key: &'static str,
        limit: usize,
    ) -> &'a [Value<'a>] {
        let Some(value) = table.optional(key) else { return &[] };
        let list = value.get_ref().as_array().filter(|list| list.len() <= limit);
        let list = list.map(|list| &list[..]).ok_or(Flaw::NotAList { key, limit });
        self.checked(value.span().start, list).unwrap_or_default()
    }

    /// A thing also answers to its name in each language.
    pub(super) fn aliases(&mut self, table: &Table) -> Vec<Name> {
        let listed = self.list(table, "aliases", MAX_LIST).iter();
        let mut aliases: Vec<_> = listed.filter_map(|value| self.name(value, "aliases")).collect();
        let names = table.optional("names").and_then(|value| value.get_ref().as_table());
        let names = names.into_iter().flat_map(DeTable::values);
        aliases.extend(names.filter_map(|value| value.get_ref().as_str()?.parse::<Name>().ok()));
        aliases
    }

    /// Text, or else a table of it in each language.
    pub(super) fn word(&mut self, table: &Table, value: &Value, key: &'static str) -> Option<Name> {
        if value.get_ref().as_table().is_none_or(DeTable::is_empty) {
            return self.name(value, key);
        }
        let names = self.wording(table, value, key, Name::LIMIT);
        let word: Name = names.values().next()?.as_str().parse().ok()?;
        self.guises.push((Sort::Word, word.clone(), Guise { names, ..Guise::default() }));
        Some(word)
    }

    pub(super) fn words(&mut self, table: &Table, key: &'static str) -> Vec<Name> {
        self.list(table, key, MAX_LIST).iter().filter_map(|it| self.word(table, it, key)).collect()
    }

    pub fn switch(&mut self, table: &Table, key: &'static str) -> bool {
        let Some(value) = table.optional(key) else { return false };
        let switch = value.get_ref().as_bool().ok_or(Flaw::NotASwitch { key });
        self.checked(value.span().start, switch).unwrap_or(false)
    }

    pub(super) fn amount(&mut self, table: &Table, key: &'static str) -> Amount {
        self.needed(table, key).unwrap_or_default()
    }

    pub fn amount_in(
        &mut self,
        table: &Table,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Option<Amount> {
        self.amount_between(table, key, Amount::whole(*range.start()), Amount::whole(*range.end()))
    }

    pub fn amount_between(
        &mut self,
        table: &Table,
        key: &'static str,
        least: Amount,
        most: Amount,
    ) -> Option<Amount> {
        let amount = self.typed(table, key)?;
        self.checked(table.offset_of(key), Flaw::unless_within(key, amount, least, most))
    }

    pub(super) fn whole(&mut self, table: &Table, key: &'static str, most: u32) -> u32 {
        self.required(table, key);
        self.whole_in(table, key, 0..=most).unwrap_or(0)
    }

    pub fn whole_in(
        &mut self,
        table: &Table,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Option<u32> {
        self.count(table.optional(key)?, key, range)
    }

    pub fn count(
        &mut self,
        value: &Value,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Option<u32> {
        let whole = typed::whole(value).filter(|whole| range.contains(whole));
        let (least, most) = range.into_inner();
        self.checked(value.span().start, whole.ok_or(Flaw::NotInRange { key, least, most }))
    }

    fn guise(&mut self, sort: Sort, table: &Table) {
        let mut wording = |key, limit| {
            let wording = table.optional(key).map(|value| self.wording(table, value, key, limit));
            wording.unwrap_or_default()
        };
        let guise = Guise {
            names: wording("names", Name::LIMIT),
            plural: wording("plural", Name::LIMIT),
            line: wording("line", LONGEST_LINE),
            sprite: table.optional("sprite").map(|it| self.sprite(it, sort)).unwrap_or_default(),
        };
        if guise != Guise::default() {
            self.guises.push((sort, table.name.clone(), guise));
        }
    }

    fn wording(
        &mut self,
        outer: &Table,
        value: &Value,
        key: &'static str,
        limit: usize,
    ) -> Wording {
        let known: Vec<_> = Tongue::ALL.iter().map(|tongue| tongue.keyword()).collect();
        let Some(table) = self.nested(outer, value, key, &known) else { return Wording::new() };
        let said = |tongue: &Tongue| {
            let value = table.optional(tongue.keyword())?;
            let typed = value.get_ref().as_str().ok_or(Flaw::NotText { key });
            let text =
                |typed| Text::within(typed, limit).map_err(|cause| Flaw::BadName { key, cause });
            Some((*tongue, self.checked(value.span().start, typed.and_then(text))?))
        };
        Tongue::ALL.iter().filter_map(said).collect()
    }

    fn sprite(&mut self, value: &Value, sort: Sort) -> Vec<Text> {
        let typed = self.checked(value.span().start, sprite_rows(value)).unwrap_or_default();
        // A word processor joins three dots.
        let tidied =
            typed.into_iter().map(|(offset, row)| (offset, row.trim().replace('…', "...")));
        let rows: Vec<_> = tidied.filter(|(_, row)| !row.is_empty()).collect();
        let across = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
        let (size, frame) = ((across, rows.len()), sort.frame());
        for (above, (offset, row)) in rows.iter().enumerate() {
            let flaw = match row.chars().find(|it| *it != '.' && !PAINTS.contains(*it)) {
                Some(letter) => Flaw::UnknownPaint { letter },
                None if row.len() > frame.0 || above == frame.1 => {
                    Flaw::SpriteTooLarge { size, frame }
                }
                None => continue,
            };
            self.report(*offset, flaw);
            return vec![];
        }
        rows.iter().filter_map(|(_, row)| row.parse().ok()).collect()
    }
}

/// The lines of a text, or the texts of a list, each with an offset on its line.
fn sprite_rows<'a>(value: &'a Value) -> Result<Vec<(usize, &'a str)>, Flaw> {
    let not_text = Flaw::NotText { key: "sprite" };
    match value.get_ref() {
        DeValue::String(text) => {
            // Counted from the closing quotes, since TOML drops a line break after the opening ones.
            let start = value.span().end.saturating_sub(text.len() + 3).max(value.span().start);
            let placed = |offset: &mut usize, row: &'a str| {
                Some((std::mem::replace(offset, *offset + row.len()), row))
            };
            Ok(text.split_inclusive('\n').scan(start, placed).collect())
        }
        DeValue::Array(rows) => {
            let placed = |row: &'a Value| Some((row.span().start, row.get_ref().as_str()?));
            rows.iter().map(placed).collect::<Option<_>>().ok_or(not_text)
        }
        _ => Err(not_text),
    }
}

fn parse_name(typed: &str, key: &'static str) -> Result<Name, Flaw> {
    typed.parse().map_err(|cause| Flaw::BadName { key, cause })
}
