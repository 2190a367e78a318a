//! Weapons, races, runes and tamagoshi kinds as data, with the rows that packs add to the games' own.

mod flaw;
mod guise;
mod pack;
mod reader;
mod rune;
mod tastes;
mod typed;

use std::sync::{Arc, LazyLock};

pub use flaw::{Flaw, LineIndex, Mistake};
#[cfg(test)]
pub use guise::PAINTS;
pub use guise::{Guise, Guises, Sort, Tongue, Wording};
pub use pack::{Row, Section};
pub use reader::{MAX_ENTRIES, Reader, Table, Value};
pub use rune::{Boost, Health, Number, RuneEntry, RuneKind, RuneRule, Wear};
use serde::{Deserialize, Serialize};
pub use tastes::{Nature, Tastes, Treat};

use super::{Amount, Invalid, Keyword, Name, checked_serde, require};

/// No gauge goes above 9, so a larger daily loss would mean nothing more.
pub const MAX_DAILY_LOSS: u8 = 9;
pub const MAX_CHANCE: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponKind {
    pub name: Name,
    pub aliases: Vec<Name>,
    pub strength: Amount,
    pub protection: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub name: Name,
    pub aliases: Vec<Name>,
    pub cost: Amount,
    pub weapon: Name,
    /// What the race's trait is called, such as "ear size".
    pub feature: Name,
    /// The values that the trait is rolled from.
    pub rolls: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PetKind {
    pub name: Name,
    pub aliases: Vec<Name>,
    pub chance: u32,
    /// Energy lost each day.
    pub energy: u8,
    /// Fun lost each day.
    pub fun: u8,
    /// Whether a meal fills its energy to the maximum.
    pub fills: bool,
    /// A kind that has none does not come to the Picnic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tastes: Option<Tastes>,
}

/// Something that a pack names.
pub trait Entry: Sized {
    fn name(&self) -> &Name;
    fn aliases(&self) -> &[Name];

    /// Finds an entry by its name, or failing that by an alias or without accents.
    fn find<'a>(entries: &'a [Self], word: &Name) -> Option<&'a Self> {
        if let Some(named) = entries.iter().find(|entry| entry.name() == word) {
            return Some(named);
        }
        let word = word.loosely();
        let answers = |name: &Name| name.loosely() == word;
        entries.iter().find(|entry| answers(entry.name()) || entry.aliases().iter().any(answers))
    }

    /// The first of its names to which one of these entries already answers.
    fn taken_name(&self, entries: &[Self]) -> Option<&Name> {
        let mut names = std::iter::once(self.name()).chain(self.aliases());
        names.find(|name| Self::find(entries, name).is_some())
    }

    fn names(entries: &[Self]) -> Vec<Name> {
        entries.iter().map(|entry| entry.name().clone()).collect()
    }
}

macro_rules! entries {
    ($($type:ty),+) => {$(
        impl Entry for $type {
            fn name(&self) -> &Name {
                &self.name
            }

            fn aliases(&self) -> &[Name] {
                &self.aliases
            }
        }
    )+};
}
entries!(WeaponKind, Race, PetKind, RuneEntry);

/// How many things of each sort a pack adds.
#[derive(Debug)]
pub struct Tally(pub Vec<(Sort, usize)>);

/// A raider, a charter or an omen, which only its own game can read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct KeptRow {
    sort: Sort,
    name: Name,
    /// Shared, since each pack starts from a copy of the content.
    row: Arc<serde_json::Value>,
}

/// The built-in pack with any others added. Each list is in the order written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Content {
    weapons: Vec<WeaponKind>,
    races: Vec<Race>,
    kinds: Vec<PetKind>,
    /// These three hold only what packs added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runes: Vec<RuneEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rows: Vec<KeptRow>,
    #[serde(default, skip_serializing_if = "Guises::is_empty")]
    guises: Guises,
    /// Whether a player's pack added anything. Such games keep their scores apart.
    extended: bool,
}
checked_serde!(Content);

impl Content {
    pub fn builtin() -> Arc<Self> {
        static BUILTIN: LazyLock<Arc<Content>> = LazyLock::new(|| {
            let content = Content::default().with_pack(include_str!("../../../assets/base.toml"));
            Arc::new(Content { extended: false, ..content.expect("the built-in pack is valid") })
        });
        BUILTIN.clone()
    }

    pub fn weapons(&self) -> &[WeaponKind] {
        &self.weapons
    }

    pub fn races(&self) -> &[Race] {
        &self.races
    }

    pub fn runes(&self) -> impl Iterator<Item = &RuneEntry> {
        RuneEntry::builtin().iter().chain(&self.runes)
    }

    pub fn rune(&self, word: &Name) -> Option<&RuneEntry> {
        Entry::find(RuneEntry::builtin(), word).or_else(|| Entry::find(&self.runes, word))
    }

    pub fn added_runes(&self) -> &[RuneEntry] {
        &self.runes
    }

    pub fn added_weapons(&self) -> &[WeaponKind] {
        self.weapons.get(Self::builtin().weapons.len()..).unwrap_or_default()
    }

    pub fn added_races(&self) -> &[Race] {
        self.races.get(Self::builtin().races.len()..).unwrap_or_default()
    }

    pub fn added_kinds(&self) -> &[PetKind] {
        self.kinds.get(Self::builtin().kinds.len()..).unwrap_or_default()
    }

    /// The raiders, the charters or the omens that packs added.
    pub fn added<R: Row>(&self) -> Vec<R> {
        let own = self.rows.iter().filter(|kept| kept.sort == R::SORT);
        own.filter_map(|kept| R::deserialize(&*kept.row).ok()).collect()
    }

    /// Whether it has something of this sort and name. The games' own rows do not count.
    pub fn has(&self, sort: Sort, name: &Name) -> bool {
        match sort {
            Sort::Weapon => self.weapon(name).is_some(),
            Sort::Race => self.race(name).is_some(),
            Sort::Rune => self.rune(name).is_some(),
            Sort::Kind => Entry::find(&self.kinds, name).is_some(),
            _ => self.rows.iter().any(|kept| kept.sort == sort && kept.name == *name),
        }
    }

    /// What it has more than the content that it was made from.
    pub fn beyond(&self, earlier: &Self) -> Tally {
        let added = Sort::ALL.iter().map(|sort| (*sort, self.count(*sort) - earlier.count(*sort)));
        Tally(added.filter(|(_, count)| *count > 0).collect())
    }

    fn count(&self, sort: Sort) -> usize {
        match sort {
            Sort::Weapon => self.weapons.len(),
            Sort::Race => self.races.len(),
            Sort::Rune => self.runes.len(),
            Sort::Kind => self.kinds.len(),
            _ => self.rows.iter().filter(|kept| kept.sort == sort).count(),
        }
    }

    pub fn guises(&self) -> Guises {
        self.guises
    }

    /// The kinds of the base rules.
    pub fn kinds(&self) -> &[PetKind] {
        &self.kinds
    }

    /// The eight built-in kinds of the Picnic.
    pub fn builtin_guests() -> &'static [PetKind] {
        static WITH_PICNIC: LazyLock<Content> = LazyLock::new(|| {
            let content = Content::builtin().with_pack(include_str!("../../../assets/picnic.toml"));
            content.expect("the built-in pack is valid")
        });
        &WITH_PICNIC.kinds
    }

    /// Today's built-in kinds, then the packs' that have tastes. A pack's takes the place of any that shares a name with it.
    pub fn picnic_kinds(&self) -> Vec<PetKind> {
        let from_packs = self.added_kinds().iter();
        let from_packs: Vec<_> = from_packs.filter(|kind| kind.tastes.is_some()).cloned().collect();
        let mut kinds = Self::builtin_guests().to_vec();
        kinds.retain(|kind| kind.taken_name(&from_packs).is_none());
        kinds.extend(from_packs);
        kinds
    }

    pub fn is_extended(&self) -> bool {
        self.extended
    }

    pub fn weapon(&self, word: &Name) -> Option<&WeaponKind> {
        Entry::find(&self.weapons, word)
    }

    pub fn race(&self, word: &Name) -> Option<&Race> {
        Entry::find(&self.races, word)
    }

    pub fn weapon_of(&self, race: &Race) -> &WeaponKind {
        self.weapon(&race.weapon).unwrap_or(&self.weapons[0])
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(!self.weapons.is_empty() && !self.races.is_empty());
        require!(Sort::ALL.iter().all(|sort| self.count(*sort) <= MAX_ENTRIES));
        require!(self.races.iter().all(|race| self.weapon(&race.weapon).is_some()));
        PetKind::validate_all(&self.kinds)
    }
}

impl PetKind {
    pub fn validate_all(kinds: &[Self]) -> Result<(), Invalid> {
        require!(kinds.iter().any(|kind| kind.chance > 0));
        for kind in kinds {
            require!(kind.chance <= MAX_CHANCE && kind.energy.max(kind.fun) <= MAX_DAILY_LOSS);
            require!(kind.tastes.is_none_or(|tastes| tastes.is_sound()));
        }
        Ok(())
    }
}
