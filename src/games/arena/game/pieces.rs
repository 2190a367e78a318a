//! What stands on the board: gates, units, and the help that they get.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{cost::Cost, perk::Perk};
use crate::rules::{
    Amount, Name,
    arena::{Formation, Troop, Weapon},
    keywords,
};

keywords!(
    pub enum Gate {
        West = "west" | "ouest",
        North = "north" | "nord",
        East = "east" | "est",
    }
);

impl Gate {
    /// From left to right, which is also the order of every array of three.
    pub const EACH: [Self; 3] = [Self::West, Self::North, Self::East];
}

keywords!(
    /// The letter that a unit goes by for as long as it serves.
    pub enum Tag {
        A = "A",
        B = "B",
        C = "C",
        D = "D",
        E = "E",
        F = "F",
        G = "G",
        H = "H",
        I = "I",
        J = "J",
        K = "K",
        L = "L",
    }
);

/// Fighters of one race, for hire or in service. An army of one is a general.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub race: Name,
    pub troop: Troop,
    /// The wall that each standing member saves at its gate.
    pub holds: Amount,
}

impl Company {
    pub fn is_general(&self) -> bool {
        self.troop.formation == Formation::Army
    }

    pub fn is_horde(&self) -> bool {
        self.troop.formation == Formation::Horde
    }

    /// Whether it needs a night to form up at a new gate.
    pub fn is_slow(&self) -> bool {
        self.troop.formation == Formation::Battalion
    }

    /// The wall that its standing members save together.
    pub fn held(&self) -> Amount {
        self.holds * self.troop.standing()
    }

    /// Adds unhurt members, but never to a general.
    pub(super) fn grow(&mut self, heads: u32) {
        if !self.is_general() {
            let wounds = self.troop.wounds();
            self.troop = resized(&self.troop, self.troop.heads().saturating_add(heads));
            self.troop.suffer(wounds);
        }
    }
}

/// The same fighters in another number, all unhurt.
pub(super) fn resized(troop: &Troop, heads: u32) -> Troop {
    Troop::new(troop.formation, heads, troop.weapon.clone())
}

/// A company in the town's service, posted at a gate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub tag: Tag,
    pub company: Company,
    pub gate: Gate,
    /// Where it spent last night.
    pub camp: Option<Gate>,
    /// Whether it sits out tonight, to heal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resting: bool,
    pub paid: Amount,
    /// Whether a hire has joined it, which only one may.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub joined: bool,
}

impl Unit {
    pub(super) fn hired(tag: Tag, company: Company, gate: Gate, paid: Amount) -> Self {
        Self { tag, company, gate, camp: None, resting: false, paid, joined: false }
    }

    /// What it does tonight, unless a champion takes its place.
    pub(super) fn duty(&self, forms_at_once: bool) -> Duty {
        if self.resting {
            Duty::Rests
        } else if forms_at_once || !self.company.is_slow() || self.camp == Some(self.gate) {
            Duty::Fights
        } else {
            Duty::Forms
        }
    }
}

/// What a unit does tonight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Fights,
    Forms,
    Rests,
}

/// What it takes to undo one order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoStep {
    /// The units that it changed, as they were: `None` for one that it hired.
    pub before: Vec<(Tag, Option<Unit>)>,
    /// The number of the offer that it bought.
    pub offer: Option<usize>,
    /// What the unit that it sold fetched.
    pub refund: Amount,
    /// Whether the defenders were aiming at the leader.
    pub aimed: bool,
    /// What the mason mended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stones: Amount,
}

/// How one night went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightRecord {
    /// What each gate cost the wall, where there was a raid.
    pub losses: [Option<Amount>; 3],
    /// The coins that thieves took at each gate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thefts: [Amount; 3],
    /// Where the hero on guard was knocked out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub champion_fell: Option<Gate>,
    pub slain: u32,
    pub wall: Amount,
}

impl NightRecord {
    /// None where there was no raid.
    pub fn cost(&self, gate: Gate) -> Option<Cost> {
        Some(Cost {
            wall: self.losses[gate as usize]?,
            coins: self.thefts[gate as usize],
            champion_falls: self.champion_fell == Some(gate),
        })
    }

    pub(super) fn note(&mut self, gate: Gate, cost: Cost) {
        self.losses[gate as usize] = Some(cost.wall);
        self.thefts[gate as usize] = cost.coins;
        if cost.champion_falls {
            self.champion_fell = Some(gate);
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Help at one gate from outside the garrison. It stays until it is set again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Support {
    pub champion: Option<Champion>,
    /// The vitality that the champion gets back between two nights.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recovery: Amount,
    pub perks: Arc<[Perk]>,
    /// How many of today's servings its mascot has had, or shared.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cheer: u8,
}

impl Support {
    pub(super) fn standing_champion(&self) -> Option<&Champion> {
        self.champion.as_ref().filter(|champion| !champion.vitality.is_zero())
    }
}

/// A hero who makes the gate one army, and leads it from the front.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champion {
    pub name: Name,
    pub vitality: Amount,
    pub weapon: Weapon,
}

impl Champion {
    /// A champion fights as a battalion of one, because a general would be struck last.
    pub fn company(&self) -> Company {
        let mut troop = Troop::new(Formation::Battalion, 1, self.weapon.clone());
        troop.suffer(troop.vitality() - self.vitality);
        Company { race: self.name.clone(), troop, holds: Amount::ZERO }
    }
}
