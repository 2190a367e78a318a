//! Reads a pack's TOML, and reports every mistake with its line.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Content, Entry, MAX_CHANCE, MAX_DAILY_LOSS, MAX_ENTRIES, PetKind, Race, WeaponKind};
use crate::rules::{Amount, BadAmount, BadText, Name};

const SECTIONS: &[&str] = &["weapons", "races", "kinds"];
const MAX_MISTAKES: usize = 100;
const MAX_LIST: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Syntax { detail: String },
    UnknownKey { key: String, known: &'static [&'static str] },
    MissingKey { key: &'static str },
    NotATable { key: String },
    NotText { key: &'static str },
    NotAList { key: &'static str, limit: usize },
    NotASwitch { key: &'static str },
    NotInRange { key: &'static str, most: u32 },
    BadAmount { key: &'static str, cause: BadAmount },
    BadName { cause: BadText },
    NameTaken { name: Name },
    UnknownWeapon { name: Name, known: Vec<Name> },
    TooMany { limit: usize },
}

type Value<'a> = Spanned<DeValue<'a>>;

/// One `[section.name]` table.
struct Item<'a> {
    name: Name,
    at: Range<usize>,
    fields: &'a DeTable<'a>,
}

#[derive(Default)]
struct Reader {
    flaws: Vec<(usize, Flaw)>,
}

impl Content {
    /// This content with a pack added, or the pack's mistakes in the order of their lines.
    pub fn with_pack(&self, source: &str) -> Result<Self, Vec<Mistake>> {
        let mut reader = Reader::default();
        let mut content = self.clone();
        let (pack, errors) = DeTable::parse_recoverable(source);
        if errors.is_empty() {
            reader.read(pack.get_ref(), &mut content);
        }
        for error in errors {
            reader.report::<()>(
                error.span().unwrap_or(0..0),
                Flaw::Syntax { detail: error.message().to_owned() },
            );
        }
        if reader.flaws.is_empty() {
            content.extended |= content != *self;
            return Ok(content);
        }
        reader.flaws.sort_by_cached_key(|(offset, _)| *offset);
        let line = |offset| source.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
        let flaws = reader.flaws.into_iter().take(MAX_MISTAKES);
        let mut mistakes: Vec<_> =
            flaws.map(|(offset, flaw)| Mistake { line: line(offset), flaw }).collect();
        mistakes.dedup_by(|later, first| {
            later.line == first.line && matches!(later.flaw, Flaw::Syntax { .. })
        });
        Err(mistakes)
    }
}

impl Reader {
    fn report<T>(&mut self, at: Range<usize>, flaw: Flaw) -> Option<T> {
        self.flaws.push((at.start, flaw));
        None
    }

    /// A faulty entry is still added, with stand-in values, so that one mistake does not cause others.
    fn read(&mut self, pack: &DeTable, content: &mut Content) {
        self.only(pack, SECTIONS);
        for item in self.section(pack, "weapons", &["strength", "protection", "aliases"]) {
            let strength = self.amount(&item, "strength");
            let protection = self.amount(&item, "protection");
            let aliases = self.names(&item, "aliases");
            self.add(
                &mut content.weapons,
                WeaponKind { name: item.name, aliases, strength, protection },
                item.at,
            );
        }
        for item in self.section(pack, "races", &["cost", "weapon", "trait", "rolls", "aliases"]) {
            let weapon = self.weapon(&item, content).unwrap_or(item.name.clone());
            let feature = self.field(&item, "trait").and_then(|value| self.text(value, "trait"));
            let feature = feature.unwrap_or(item.name.clone());
            let cost = self.amount(&item, "cost");
            let rolls = self.names(&item, "rolls");
            let aliases = self.names(&item, "aliases");
            self.add(
                &mut content.races,
                Race { name: item.name, aliases, cost, weapon, feature, rolls },
                item.at,
            );
        }
        for item in self.section(pack, "kinds", &["chance", "energy", "fun", "fills", "aliases"]) {
            let chance = self.whole(&item, "chance", MAX_CHANCE);
            let [energy, fun] =
                ["energy", "fun"].map(|key| self.whole(&item, key, MAX_DAILY_LOSS.into()) as u8);
            let fills = self.switch(&item, "fills");
            let aliases = self.names(&item, "aliases");
            self.add(
                &mut content.kinds,
                PetKind { name: item.name, aliases, chance, energy, fun, fills },
                item.at,
            );
        }
    }

    fn only(&mut self, table: &DeTable, known: &'static [&'static str]) {
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            self.report::<()>(
                key.span(),
                Flaw::UnknownKey { key: key.get_ref().to_string(), known },
            );
        }
    }

    fn table<'a>(&mut self, value: &'a Value<'a>, key: &str) -> Option<&'a DeTable<'a>> {
        value
            .get_ref()
            .as_table()
            .or_else(|| self.report(value.span(), Flaw::NotATable { key: key.to_owned() }))
    }

    fn section<'a>(
        &mut self,
        pack: &'a DeTable<'a>,
        section: &str,
        known: &'static [&'static str],
    ) -> Vec<Item<'a>> {
        let entries = pack.get(section).and_then(|value| self.table(value, section));
        let mut entries: Vec<_> = entries.into_iter().flatten().collect();
        entries.sort_by_cached_key(|(key, _)| key.span().start);
        let item = |(key, value): (&Spanned<std::borrow::Cow<str>>, &'a Value<'a>)| {
            let fields = self.table(value, key.get_ref())?;
            self.only(fields, known);
            Some(Item { name: self.name(key.get_ref(), key.span())?, at: key.span(), fields })
        };
        entries.into_iter().take(MAX_ENTRIES + 1).filter_map(item).collect()
    }

    fn add<T: Entry>(&mut self, entries: &mut Vec<T>, entry: T, at: Range<usize>) {
        let taken = std::iter::once(entry.name())
            .chain(entry.aliases())
            .find(|name| T::find(entries, name).is_some());
        match taken {
            Some(name) => self.flaws.push((at.start, Flaw::NameTaken { name: name.clone() })),
            None if entries.len() >= MAX_ENTRIES => {
                self.flaws.push((at.start, Flaw::TooMany { limit: MAX_ENTRIES }))
            }
            None => entries.push(entry),
        }
    }

    fn field<'a>(&mut self, item: &Item<'a>, key: &'static str) -> Option<&'a Value<'a>> {
        item.fields.get(key).or_else(|| self.report(item.at.clone(), Flaw::MissingKey { key }))
    }

    fn name(&mut self, typed: &str, at: Range<usize>) -> Option<Name> {
        typed.parse().map_or_else(|cause| self.report(at, Flaw::BadName { cause }), Some)
    }

    fn text(&mut self, value: &Value, key: &'static str) -> Option<Name> {
        let typed = value
            .get_ref()
            .as_str()
            .or_else(|| self.report(value.span(), Flaw::NotText { key }))?;
        self.name(typed, value.span())
    }

    fn weapon(&mut self, item: &Item, content: &Content) -> Option<Name> {
        let value = self.field(item, "weapon")?;
        let name = self.text(value, "weapon")?;
        let found = content.weapon(&name).map(|weapon| weapon.name.clone());
        found.or_else(|| {
            self.report(
                value.span(),
                Flaw::UnknownWeapon { name, known: Entry::names(&content.weapons) },
            )
        })
    }

    fn names(&mut self, item: &Item, key: &'static str) -> Vec<Name> {
        let Some(value) = item.fields.get(key) else { return vec![] };
        let list = value.get_ref().as_array().filter(|list| list.len() <= MAX_LIST);
        let list =
            list.or_else(|| self.report(value.span(), Flaw::NotAList { key, limit: MAX_LIST }));
        list.into_iter().flatten().filter_map(|value| self.text(value, key)).collect()
    }

    fn switch(&mut self, item: &Item, key: &'static str) -> bool {
        let Some(value) = item.fields.get(key) else { return false };
        value
            .get_ref()
            .as_bool()
            .or_else(|| self.report(value.span(), Flaw::NotASwitch { key }))
            .unwrap_or(false)
    }

    fn amount(&mut self, item: &Item, key: &'static str) -> Amount {
        let Some(value) = self.field(item, key) else { return Amount::ZERO };
        number(value).unwrap_or_else(|cause| {
            self.report(value.span(), Flaw::BadAmount { key, cause }).unwrap_or_default()
        })
    }

    fn whole(&mut self, item: &Item, key: &'static str, most: u32) -> u32 {
        let Some(value) = self.field(item, key) else { return 0 };
        let whole = number(value)
            .ok()
            .filter(|amount| amount.floor() == amount.ceil() && amount.floor() <= most);
        whole
            .or_else(|| self.report(value.span(), Flaw::NotInRange { key, most }))
            .map_or(0, Amount::floor)
    }
}

fn number(value: &Value) -> Result<Amount, BadAmount> {
    match value.get_ref() {
        DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str().parse(),
        DeValue::Float(float) => float.as_str().parse(),
        DeValue::String(typed) => typed.trim().parse(),
        _ => Err(BadAmount::NotANumber),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_adds_to_the_content_in_the_order_written() {
        let pack = "[races.goblin]\ncost = 3\nweapon = 'pike'\ntrait = 'nose'\n\
            [weapons.pike]\nstrength = 30.5\nprotection = 8\n[weapons.axe]\nstrength = 1\nprotection = 0";
        let content = Content::builtin().with_pack(pack).unwrap();
        assert_eq!(
            Entry::names(&content.weapons)[3..],
            [Name::literal("pike"), Name::literal("axe")]
        );
        assert_eq!(content.weapon_of(&content.races[4]).strength, Amount::from_hundredths(3050));
        assert!(content.is_extended() && !Content::builtin().is_extended());
    }

    #[test]
    fn every_mistake_is_reported_with_its_line() {
        let pack = "[weapons.Epee]\nstrength = 1\nprotection = -1\n\n[kinds.odd]\nchance = 1\nenergy = 1\nfunn = 1";
        let mistakes = Content::builtin().with_pack(pack).unwrap_err();
        assert_eq!(mistakes.iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [1, 3, 5, 8]);
        assert_eq!(mistakes[0].flaw, Flaw::NameTaken { name: Name::literal("epee") });
        assert_eq!(mistakes[2].flaw, Flaw::MissingKey { key: "fun" });
    }
}
