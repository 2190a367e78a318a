//! The two sides, and what they own.

use serde::{Deserialize, Serialize};

use super::talent::Talent;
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
    /// None for a pack's race.
    pub talent: Option<Talent>,
    pub name: Option<Name>,
    pub weapon_name: Option<Name>,
    /// Both last until the round ends.
    pub has_struck: bool,
    pub is_exposed: bool,
    /// How many enemies it has felled.
    pub felled: u32,
}

impl Unit {
    pub fn new(race: Name, troop: Troop, talent: Option<Talent>) -> Self {
        Self {
            race,
            troop,
            talent,
            name: None,
            weapon_name: None,
            has_struck: false,
            is_exposed: false,
            felled: 0,
        }
    }

    /// Whether one of its standing fighters is hurt.
    pub fn is_wounded(&self) -> bool {
        self.troop.vitality() < FULL_VITALITY * self.troop.standing()
    }

    /// Its own figures, whatever the ground, the round and its neighbours.
    pub fn power(&self) -> Power {
        self.in_a_rage(self.troop.power())
    }

    /// With the strength of its fallen, if it keeps that.
    fn in_a_rage(&self, power: Power) -> Power {
        if self.talent != Some(Talent::Rage) || !self.troop.stands() {
            return power;
        }
        let strength =
            power.strength.share(self.troop.heads().into(), self.troop.standing().into());
        Power { strength, ..power }
    }

    /// What multiplies its strength against an exposed unit.
    pub fn pounce(&self) -> Amount {
        if let Some(Talent::Pounce { times }) = self.talent { times } else { Amount::ONE }
    }

    /// The protection that it now lends each neighbour.
    pub fn cover(&self) -> Amount {
        match self.talent {
            Some(Talent::Guard { share }) if !self.is_exposed => {
                self.troop.power().protection * share
            }
            _ => Amount::ZERO,
        }
    }

    pub(super) fn begin_round(&mut self) {
        (self.has_struck, self.is_exposed) = (false, false);
        if let Some(Talent::Regrow { care }) = self.talent.filter(|_| self.troop.stands()) {
            self.troop.heal(care);
        }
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
            let whole = *each * Amount::whole(self.troop.standing()) * formation.multiplier();
            Some((rune, self.in_a_rage(whole)))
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
    /// The most fighters that one of its blows has felled.
    pub best_blow: u32,
}

impl Army {
    pub fn new(duellist: Duellist, purse: Amount) -> Self {
        let player = Player { name: duellist.name(), purse };
        Self { duellist, player, units: vec![], has_passed: false, best_blow: 0 }
    }

    pub fn standing(&self) -> u32 {
        self.units.iter().map(|unit| unit.troop.standing()).sum()
    }

    pub fn vitality(&self) -> Amount {
        self.units.iter().map(|unit| unit.troop.vitality()).sum()
    }

    /// It strikes no more in this round.
    pub(super) fn hold(&mut self) {
        self.units.iter_mut().for_each(|unit| unit.has_struck = true);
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
