//! What stands on the board: gates, units, raids and offers.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Amount, Name,
    arena::{Formation, Rune, Troop, Weapon},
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

keywords!(
    /// How a warlord bends the raids. The tuning file explains each.
    pub enum Tactic {
        Ambush = "ambush",
        Encircle = "encircle",
        Siege = "siege",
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

    /// Whether it needs a night to form up at a new gate.
    pub fn is_slow(&self) -> bool {
        self.troop.formation == Formation::Battalion
    }

    /// The wall that its standing members save together.
    pub fn held(&self) -> Amount {
        self.holds * self.troop.standing()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub tag: Tag,
    pub company: Company,
    pub gate: Gate,
    /// Where it spent last night.
    pub camp: Option<Gate>,
}

impl Unit {
    /// Whether it fights tonight.
    pub fn is_ready(&self) -> bool {
        !self.company.is_slow() || self.camp == Some(self.gate)
    }
}

/// What it takes to undo one order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The units that it changed, as they were: `None` for one that it hired.
    pub before: Vec<(Tag, Option<Unit>)>,
    /// The number of the offer that it bought.
    pub offer: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raid {
    /// The id of its sort of raiders, or [`Raid::GUARD`].
    pub sort: Name,
    pub race: Name,
    pub troop: Troop,
    /// What each raider left standing does to the wall.
    pub damage: Amount,
}

impl Raid {
    pub const GUARD: &str = "guard";
}

/// One night's raid at each gate.
pub type Raids = [Option<Raid>; 3];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warlord {
    pub id: Name,
    pub tactic: Option<Tactic>,
    /// Where the guard comes on the last night.
    pub gate: Gate,
    pub guard: Raid,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Company(Company),
    Rune(Rune),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub ware: Ware,
    pub price: Amount,
}

impl Offer {
    /// None for a rune.
    pub fn company(&self) -> Option<&Company> {
        match &self.ware {
            Ware::Company(company) => Some(company),
            Ware::Rune(_) => None,
        }
    }

    /// None for a company.
    pub fn rune(&self) -> Option<Rune> {
        match self.ware {
            Ware::Rune(rune) => Some(rune),
            Ware::Company(_) => None,
        }
    }
}

/// How one night went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    /// What each gate cost the wall, where there was a raid.
    pub losses: [Option<Amount>; 3],
    pub slain: u32,
    pub wall: Amount,
}

/// Help at one gate from outside the garrison. It stays until it is set again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Support {
    /// Multiplies the defenders' strength.
    pub boost: Amount,
    pub champion: Option<Champion>,
}

impl Default for Support {
    fn default() -> Self {
        Self { boost: Amount::ONE, champion: None }
    }
}

/// A hero who takes no room, makes the gate one army, and leads it from the front.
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
