//! Reads the values of a pack's TOML, and notes each mistake instead of stopping at the first.
//!
//! A faulty value gets a stand-in, so that one mistake does not cause others.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::flaw::Flaw;
use crate::rules::{Amount, BadAmount, Name};

const MAX_LIST: usize = 100;

pub type Value<'a> = Spanned<DeValue<'a>>;

/// One `[section.name]` table.
pub struct Table<'a> {
    pub name: Name,
    /// Where its name stands in the text.
    pub offset: usize,
    fields: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn optional(&self, key: &str) -> Option<&'a Value<'a>> {
        self.fields.get(key)
    }
}

#[derive(Default)]
pub struct Reader {
    /// Each with its offset in the text.
    pub flaws: Vec<(usize, Flaw)>,
}

impl Reader {
    pub fn report(&mut self, offset: usize, flaw: Flaw) {
        self.flaws.push((offset, flaw));
    }

    /// Passes on what was read, or notes why nothing was.
    pub fn checked<T>(&mut self, offset: usize, read: Result<T, Flaw>) -> Option<T> {
        read.map_err(|flaw| self.report(offset, flaw)).ok()
    }

    pub fn allow_only(&mut self, table: &DeTable, known: &'static [&'static str]) {
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let flaw = Flaw::UnknownKey { key: key.get_ref().to_string(), known };
            self.report(key.span().start, flaw);
        }
    }

    /// The first `limit` tables of a section, in the order written.
    pub fn section<'a>(
        &mut self,
        pack: &'a DeTable<'a>,
        section: &'static str,
        known: &'static [&'static str],
        limit: usize,
    ) -> Vec<Table<'a>> {
        let entries = pack.get(section).and_then(|value| self.table(value, section));
        let mut entries: Vec<_> = entries.into_iter().flatten().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut tables = vec![];
        for (key, value) in entries.into_iter().take(limit) {
            let Some(fields) = self.table(value, key.get_ref()) else { continue };
            self.allow_only(fields, known);
            let offset = key.span().start;
            if let Some(name) = self.checked(offset, parse_name(key.get_ref(), section)) {
                tables.push(Table { name, offset, fields });
            }
        }
        tables
    }

    fn table<'a>(&mut self, value: &'a Value<'a>, key: &str) -> Option<&'a DeTable<'a>> {
        let table = value.get_ref().as_table().ok_or_else(|| Flaw::NotATable { key: key.into() });
        self.checked(value.span().start, table)
    }

    pub fn required<'a>(&mut self, table: &Table<'a>, key: &'static str) -> Option<&'a Value<'a>> {
        self.checked(table.offset, table.fields.get(key).ok_or(Flaw::MissingKey { key }))
    }

    pub fn name(&mut self, value: &Value, key: &'static str) -> Option<Name> {
        let typed = value.get_ref().as_str().ok_or(Flaw::NotText { key });
        self.checked(value.span().start, typed.and_then(|typed| parse_name(typed, key)))
    }

    pub fn names(&mut self, table: &Table, key: &'static str) -> Vec<Name> {
        let Some(value) = table.fields.get(key) else { return vec![] };
        let list = value.get_ref().as_array().filter(|list| list.len() <= MAX_LIST);
        let list = list.ok_or(Flaw::NotAList { key, limit: MAX_LIST });
        let Some(list) = self.checked(value.span().start, list) else { return vec![] };
        list.iter().filter_map(|value| self.name(value, key)).collect()
    }

    pub fn switch(&mut self, table: &Table, key: &'static str) -> bool {
        let Some(value) = table.fields.get(key) else { return false };
        let switch = value.get_ref().as_bool().ok_or(Flaw::NotASwitch { key });
        self.checked(value.span().start, switch).unwrap_or(false)
    }

    pub fn amount(&mut self, table: &Table, key: &'static str) -> Amount {
        let Some(value) = self.required(table, key) else { return Amount::ZERO };
        let amount = parse_amount(value).map_err(|cause| Flaw::BadAmount { key, cause });
        self.checked(value.span().start, amount).unwrap_or(Amount::ZERO)
    }

    pub fn whole(&mut self, table: &Table, key: &'static str, most: u32) -> u32 {
        let Some(value) = self.required(table, key) else { return 0 };
        let whole = match parse_amount(value) {
            Ok(amount) if amount.floor() == amount.ceil() && amount.floor() <= most => {
                Ok(amount.floor())
            }
            Ok(_) | Err(_) => Err(Flaw::NotInRange { key, most }),
        };
        self.checked(value.span().start, whole).unwrap_or(0)
    }
}

fn parse_name(typed: &str, key: &'static str) -> Result<Name, Flaw> {
    typed.parse().map_err(|cause| Flaw::BadName { key, cause })
}

fn parse_amount(value: &Value) -> Result<Amount, BadAmount> {
    match value.get_ref() {
        DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str().parse(),
        DeValue::Float(float) => float.as_str().parse(),
        DeValue::String(typed) => typed.trim().parse(),
        _ => Err(BadAmount::NotANumber),
    }
}
