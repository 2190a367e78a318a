//! Adds a pack to the content, or reports every one of its mistakes with its line.

use serde::{Serialize, de::DeserializeOwned};
use toml::de::DeTable;

use super::{
    Content, Entry, KeptRow, MAX_CHANCE, MAX_DAILY_LOSS, PetKind, Race, WeaponKind,
    flaw::{Flaw, LineIndex, Mistake},
    guise::Sort,
    reader::{MAX_ENTRIES, Reader, Table, Value},
    rune::{self, RuneEntry},
    tastes::{Nature, Tastes, Treat},
};
use crate::rules::{Keyword, Name};

const WEAPON_KEYS: &[&str] = &["strength", "protection", "aliases"];
const RACE_KEYS: &[&str] = &["cost", "weapon", "trait", "rolls", "aliases", "plural"];
const KIND_KEYS: &[&str] =
    &["chance", "energy", "fun", "fills", "loves", "frowns", "nature", "aliases"];
const TASTE_KEYS: [&str; 3] = ["loves", "frowns", "nature"];
const MAX_MISTAKES: usize = 100;

/// Something of one game's that a pack can add. The game's own are read by the same code.
pub trait Row: Serialize + DeserializeOwned {
    const SORT: Sort;
    const KEYS: &[&str];
    /// The sorts that it shares one set of names with, its own among them.
    const NAMED_WITH: &[Sort];

    /// None once it has reported a flaw.
    fn read(reader: &mut Reader, table: &Table, content: &Content) -> Option<Self>;

    /// Whether the game has a use of its own for a name.
    fn is_reserved(name: &Name) -> bool;

    fn read_builtin(source: &str) -> Vec<Self> {
        let read =
            |reader: &mut Reader, table: &Table| Self::read(reader, table, &Content::builtin());
        Reader::builtin(source, Self::SORT, Self::KEYS, read)
    }
}

/// How a game reads its part of a pack.
pub struct Section {
    sort: Sort,
    add: fn(&mut Content, &mut Reader, &DeTable),
}

impl Section {
    pub const fn of<R: Row>() -> Self {
        Self { sort: R::SORT, add: Content::add_rows::<R> }
    }
}

impl Content {
    /// For a pack that needs only the base rules.
    pub fn with_pack(&self, source: &str) -> Result<Self, Vec<Mistake>> {
        self.with_sections(source, &[])
    }

    /// This content with a pack added, or the pack's mistakes in the order of their lines.
    pub fn with_sections(&self, source: &str, sections: &[Section]) -> Result<Self, Vec<Mistake>> {
        let lines = LineIndex::of(source);
        let (pack, errors) = DeTable::parse_recoverable(source);
        if !errors.is_empty() {
            let mut mistakes: Vec<_> = errors.iter().map(|it| lines.mistake(source, it)).collect();
            mistakes.sort_by_key(|mistake| mistake.line);
            // One slip of syntax makes the parser stumble several times on its line.
            mistakes.dedup_by_key(|mistake| mistake.line);
            mistakes.truncate(MAX_MISTAKES);
            return Err(mistakes);
        }
        let mut content = self.clone();
        let mut flaws = content.add_all(pack.get_ref(), sections);
        if flaws.is_empty() {
            content.extended |= content != *self;
            return Ok(content);
        }
        flaws.sort_by_key(|(offset, _)| *offset);
        let located = |(offset, flaw)| Mistake { line: lines.line_at(offset), flaw };
        Err(flaws.into_iter().take(MAX_MISTAKES).map(located).collect())
    }

    /// Returns the flaws that it met, each with its offset in the text.
    fn add_all(&mut self, pack: &DeTable, sections: &[Section]) -> Vec<(usize, Flaw)> {
        let own = [Sort::Weapon, Sort::Race, Sort::Rune, Sort::Kind];
        let sorts = own.into_iter().chain(sections.iter().map(|section| section.sort));
        let mut reader = Reader::default();
        reader.allow_only(pack, &Vec::from_iter(sorts.map(Sort::keyword)));
        for table in reader.section(pack, Sort::Weapon, WEAPON_KEYS) {
            let weapon = read_weapon(&mut reader, &table);
            reader.checked(table.offset, self.may_rename(Sort::Weapon, &table));
            reader.checked(table.offset, add(Sort::Weapon, &mut self.weapons, weapon));
        }
        for table in reader.section(pack, Sort::Race, RACE_KEYS) {
            let race = read_race(&mut reader, &table, &self.weapons);
            reader.checked(table.offset, self.may_rename(Sort::Race, &table));
            reader.checked(table.offset, add(Sort::Race, &mut self.races, race));
        }
        for table in reader.section(pack, Sort::Rune, rune::KEYS) {
            let rune = rune::read(&mut reader, &table);
            let free = require_free(Sort::Rune, RuneEntry::builtin(), &rune);
            reader
                .checked(table.offset, free.and_then(|()| add(Sort::Rune, &mut self.runes, rune)));
        }
        for table in reader.section(pack, Sort::Kind, KIND_KEYS) {
            let kind = read_kind(&mut reader, &table);
            reader.checked(table.offset, self.may_rename(Sort::Kind, &table));
            reader.checked(table.offset, add(Sort::Kind, &mut self.kinds, kind));
        }
        for section in sections {
            (section.add)(self, &mut reader, pack);
        }
        if reader.flaws.is_empty() {
            self.guises = self.guises.with(reader.guises);
        }
        reader.flaws
    }

    fn add_rows<R: Row>(&mut self, reader: &mut Reader, pack: &DeTable) {
        for table in reader.section(pack, R::SORT, R::KEYS) {
            let row = R::read(reader, &table, self).and_then(|row| serde_json::to_value(row).ok());
            let name = table.name;
            let holder = R::NAMED_WITH.iter().copied().find(|sort| self.has(*sort, &name));
            if let Some(sort) = holder.or(R::is_reserved(&name).then_some(R::SORT)) {
                reader.report(table.offset, Flaw::NameTaken { name, sort });
            } else if self.count(R::SORT) >= MAX_ENTRIES {
                reader.report(table.offset, Flaw::TooMany { limit: MAX_ENTRIES });
            } else {
                self.rows.extend(row.map(|row| KeptRow { sort: R::SORT, name, row: row.into() }));
            }
        }
    }

    /// A sentence does not say which sort a word is of, so `names` would rename its namesake too.
    fn may_rename(&self, sort: Sort, table: &Table) -> Result<(), Flaw> {
        let mut others =
            [Sort::Weapon, Sort::Race, Sort::Kind].into_iter().filter(|it| *it != sort);
        if table.has("names")
            && let Some(sort) = others.find(|other| self.has(*other, &table.name))
        {
            return Err(Flaw::NameTaken { name: table.name.clone(), sort });
        }
        Ok(())
    }
}

fn require_free<T: Entry>(sort: Sort, entries: &[T], entry: &T) -> Result<(), Flaw> {
    match entry.taken_name(entries) {
        Some(name) => Err(Flaw::NameTaken { name: name.clone(), sort }),
        None => Ok(()),
    }
}

fn add<T: Entry>(sort: Sort, entries: &mut Vec<T>, entry: T) -> Result<(), Flaw> {
    require_free(sort, entries, &entry)?;
    if entries.len() >= MAX_ENTRIES {
        return Err(Flaw::TooMany { limit: MAX_ENTRIES });
    }
    entries.push(entry);
    Ok(())
}

fn read_weapon(reader: &mut Reader, table: &Table) -> WeaponKind {
    WeaponKind {
        name: table.name.clone(),
        strength: reader.amount(table, "strength"),
        protection: reader.amount(table, "protection"),
        aliases: reader.aliases(table),
    }
}

fn read_race(reader: &mut Reader, table: &Table, weapons: &[WeaponKind]) -> Race {
    let stand_in = || table.name.clone();
    let weapon = reader.entry(table, "weapon", weapons);
    let feature =
        reader.required(table, "trait").and_then(|value| reader.word(table, value, "trait"));
    Race {
        name: table.name.clone(),
        weapon: weapon.unwrap_or_else(stand_in),
        feature: feature.unwrap_or_else(stand_in),
        cost: reader.amount(table, "cost"),
        rolls: reader.words(table, "rolls"),
        aliases: reader.aliases(table),
    }
}

impl Reader {
    /// The name of the entry that a key refers to.
    pub fn entry(
        &mut self,
        table: &Table,
        key: &'static str,
        entries: &[impl Entry],
    ) -> Option<Name> {
        let value = self.required(table, key)?;
        let name = self.name(value, key)?;
        let found = Entry::find(entries, &name).map(|entry| entry.name().clone());
        let unknown = || Flaw::UnknownName { key, name, known: Entry::names(entries) };
        self.checked(value.span().start, found.ok_or_else(unknown))
    }
}

fn read_kind(reader: &mut Reader, table: &Table) -> PetKind {
    PetKind {
        name: table.name.clone(),
        chance: reader.whole(table, "chance", MAX_CHANCE),
        energy: reader.whole(table, "energy", MAX_DAILY_LOSS.into()) as u8,
        fun: reader.whole(table, "fun", MAX_DAILY_LOSS.into()) as u8,
        fills: reader.switch(table, "fills"),
        aliases: reader.aliases(table),
        tastes: read_tastes(reader, table),
    }
}

fn read_tastes(reader: &mut Reader, table: &Table) -> Option<Tastes> {
    if !TASTE_KEYS.iter().any(|key| table.has(key)) {
        return None;
    }
    let loves = read_dish_and_toy(reader, table, "loves");
    let frowns = read_dish_and_toy(reader, table, "frowns");
    let nature = table.optional("nature").and_then(|value| {
        read_word(reader, value, "nature", Nature::ALL, |word| Flaw::UnknownNature { word })
    });
    let tastes = Tastes { loves: loves?, frowns: frowns?, nature };
    if let Some(treat) = tastes.contradiction() {
        reader.report(table.optional("frowns")?.span().start, Flaw::LovedAndFrownedAt { treat });
    }
    Some(tastes)
}

fn read_dish_and_toy(reader: &mut Reader, table: &Table, key: &'static str) -> Option<[Treat; 2]> {
    let value = reader.required(table, key)?;
    let Some([dish, toy]) = value.get_ref().as_array().map(|list| &list[..]) else {
        reader.report(value.span().start, Flaw::NotADishAndAToy { key });
        return None;
    };
    let dish = read_word(reader, dish, key, &Treat::DISHES, |word| Flaw::UnknownDish { word });
    let toy = read_word(reader, toy, key, &Treat::TOYS, |word| Flaw::UnknownToy { word });
    Some([dish?, toy?])
}

/// One of the `known` keywords.
fn read_word<K: Keyword>(
    reader: &mut Reader,
    value: &Value,
    key: &'static str,
    known: &[K],
    unknown: fn(Name) -> Flaw,
) -> Option<K> {
    let word = reader.name(value, key)?;
    let found = K::find(word.as_str()).filter(|found| known.contains(found));
    reader.checked(value.span().start, found.ok_or_else(|| unknown(word)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Amount;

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
        assert_eq!(
            mistakes[0].flaw,
            Flaw::NameTaken { name: Name::literal("epee"), sort: Sort::Weapon }
        );
        assert_eq!(mistakes[2].flaw, Flaw::MissingKey { key: "fun" });
    }
}
