//! The two sides, and what they own.

use serde::{Deserialize, Serialize};

use crate::{
    kit::game::Level,
    rules::{
        Amount, Keyword, Name,
        arena::{FULL_VITALITY, Formation, Player, Power, Rune, Troop},
        keywords,
    },
};

/// How many units an army holds. Each place has its letter, and its lane on the screen.
pub const PLACES: usize = 4;
const LETTERS: [[&str; PLACES]; 2] = [["A", "B", "C", "D"], ["E", "F", "G", "H"]];

keywords!(
    /// A rival is always Red.
    pub enum Side {
        Blue = "blue",
        Red = "red",
    }
);

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }

    pub fn at(self, place: usize) -> UnitId {
        UnitId { side: self, place }
    }
}

keywords!(
    /// Who commands an army: the player and a rival, or else two people who go by their colours.
    pub enum Duellist {
        You = "you",
        Milo = "milo",
        Brakka = "brakka",
        Morwen = "morwen",
        Blue = "blue",
        Red = "red",
    }
);

impl Duellist {
    pub fn rival(level: Level) -> Self {
        match level {
            Level::Easy => Self::Milo,
            Level::Normal => Self::Brakka,
            Level::Hard => Self::Morwen,
        }
    }

    pub fn is_a_rival(self) -> bool {
        Level::ALL.iter().any(|level| Self::rival(*level) == self)
    }

    /// As the JSON gives it, in any language.
    fn name(self) -> Name {
        Name::literal(match self {
            Self::You => "Player",
            Self::Milo => "Milo",
            Self::Brakka => "Brakka",
            Self::Morwen => "Morwen",
            Self::Blue => "Blue",
            Self::Red => "Red",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitId {
    pub side: Side,
    pub place: usize,
}

impl UnitId {
    pub fn all() -> impl Iterator<Item = Self> {
        Side::ALL.iter().flat_map(|side| (0..PLACES).map(|place| side.at(place)))
    }

    /// What a command calls it, whether or not it has a name.
    pub fn letter(self) -> Name {
        Name::literal(LETTERS[self.side as usize][self.place])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub race: Name,
    pub troop: Troop,
    pub name: Option<Name>,
    pub weapon_name: Option<Name>,
    /// Both last until the round ends.
    pub has_struck: bool,
    pub is_exposed: bool,
}

impl Unit {
    pub fn new(race: Name, troop: Troop) -> Self {
        Self { race, troop, name: None, weapon_name: None, has_struck: false, is_exposed: false }
    }

    pub fn is_ready(&self) -> bool {
        self.troop.stands() && !self.has_struck
    }

    /// Its figures with the bare weapon, then after each of its runes in turn, then after `next`.
    pub fn sums(&self, next: Option<Rune>) -> impl Iterator<Item = (Option<Rune>, Power)> {
        let Troop { weapon, formation, .. } = &self.troop;
        let runes = weapon.runes().iter().copied().chain(next).map(Some);
        [None].into_iter().chain(runes).scan(weapon.base(), |each, rune| {
            *each = rune.map_or(*each, |rune| rune.improve(*each, Amount::ZERO));
            Some((rune, *each * Amount::whole(self.troop.standing()) * formation.multiplier()))
        })
    }

    pub fn power_with(&self, rune: Rune) -> Power {
        self.sums(Some(rune)).last().map(|(_, power)| power).unwrap_or_default()
    }

    /// How many of its fighters this much damage would fell.
    pub fn losses(&self, damage: Amount) -> u32 {
        let left = self.troop.vitality() - damage;
        self.troop.standing() - left.ceil().div_ceil(FULL_VITALITY.floor())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Army {
    pub duellist: Duellist,
    pub player: Player,
    pub units: Vec<Unit>,
    pub has_passed: bool,
    /// What its strength is multiplied by in this round.
    pub fury: Amount,
    /// The most fighters that one of its blows has felled.
    pub best_blow: u32,
}

impl Army {
    pub fn new(duellist: Duellist, purse: Amount) -> Self {
        let player = Player { name: duellist.name(), purse };
        Self { duellist, player, units: vec![], has_passed: false, fury: Amount::ONE, best_blow: 0 }
    }

    pub fn standing(&self) -> u32 {
        self.units.iter().map(|unit| unit.troop.standing()).sum()
    }

    pub fn vitality(&self) -> Amount {
        self.units.iter().map(|unit| unit.troop.vitality()).sum()
    }

    /// How many of its units have still to strike in this round.
    pub fn ready(&self) -> usize {
        self.units.iter().filter(|unit| unit.is_ready()).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Unit(Unit),
    Rune(Rune),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub ware: Ware,
    pub price: Amount,
}

impl Offer {
    pub fn is_a_horde(&self) -> bool {
        matches!(&self.ware, Ware::Unit(unit) if unit.troop.formation == Formation::Horde)
    }

    pub fn heads(&self) -> Option<u32> {
        let Ware::Unit(unit) = &self.ware else { return None };
        Some(unit.troop.heads())
    }
}
