//! The sorts of raiders, as the game's own file and packs list them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::raid::{Raid, Rule};
use crate::{
    kit::game::DAYS,
    rules::{
        Amount, Name,
        arena::Formation,
        content::{Content, Flaw, Reader, Row, Sort, Table},
    },
};

const SIZES: (Amount, Amount) = (Amount::from_hundredths(10), Amount::whole(3));
const MOST_DAMAGE: u32 = 20;

/// Some of a sort's keys, with other values.
pub type RaiderChanges = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Raiders {
    pub id: Name,
    pub race: Name,
    pub formation: Formation,
    pub rule: Rule,
    /// The percentage of its raids that bring one.
    pub shaman: u8,
    /// It multiplies the night's heads.
    pub size: Amount,
    pub damage: Amount,
    pub from: u8,
    pub chance: u8,
}

impl Raiders {
    pub fn builtin() -> &'static [Self] {
        static ALL: LazyLock<Vec<Raiders>> = LazyLock::new(|| {
            Raiders::read_builtin(include_str!("../../../../assets/arena/raiders.toml"))
        });
        &ALL
    }

    /// `changes` are built into the program.
    pub(super) fn changed(&self, changes: Option<&RaiderChanges>) -> Self {
        let Some(changes) = changes else { return self.clone() };
        let mut row = serde_json::json!(self);
        changes.iter().for_each(|(key, value)| row[key] = value.clone());
        serde_json::from_value(row).expect("built-in tuning is valid")
    }
}

impl Row for Raiders {
    const SORT: Sort = Sort::Raider;
    /// Races and raiders are counted in the same words.
    const NAMED_WITH: &[Sort] = &[Sort::Raider, Sort::Race];
    const KEYS: &[&str] =
        &["race", "rule", "formation", "size", "damage", "from", "chance", "shaman", "plural"];

    fn read(reader: &mut Reader, table: &Table, content: &Content) -> Option<Self> {
        let race = reader.entry(table, "race", content.races());
        let rule = reader.needed(table, "rule");
        let formation = reader.typed(table, "formation").unwrap_or(Formation::Horde);
        let size = reader.amount_between(table, "size", SIZES.0, SIZES.1).unwrap_or(Amount::ONE);
        let damage = reader.amount_in(table, "damage", 0..=MOST_DAMAGE).unwrap_or(Amount::whole(2));
        let from = reader.whole_in(table, "from", 1..=DAYS.into()).unwrap_or(1) as u8;
        let chance = reader.whole_in(table, "chance", 0..=100).unwrap_or(4) as u8;
        let shaman = reader.whole_in(table, "shaman", 0..=100).unwrap_or(0) as u8;
        if formation == Formation::Army {
            let flaw = Flaw::UnknownWord {
                word: formation.to_string(),
                known: vec!["horde", "battalion"],
            };
            reader.report(table.offset_of("formation"), flaw);
        }
        let id = table.name.clone();
        Some(Self { id, race: race?, formation, rule: rule?, shaman, size, damage, from, chance })
    }

    fn is_reserved(name: &Name) -> bool {
        let is_builtin = Self::builtin().iter().any(|sort| sort.id == *name);
        is_builtin || *name == Name::literal(Raid::GUARD)
    }
}
