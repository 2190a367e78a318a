//! What the roster holds: fighters, groups and forged weapons.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{Formation, PlayerId, Weapon};
use crate::rules::{Amount, Name, Text};

/// The most members that one group can have.
pub const MAX_GROUP: usize = 10_000;

/// A unit's place in the roster. A removal may change it, so keep a name from one command to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub(super) usize);

/// A forged weapon's place in the armoury, which a removal may change too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponId(pub(super) usize);

/// Anything that has a name in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Unit(UnitId),
    Weapon(WeaponId),
}

impl From<UnitId> for Thing {
    fn from(id: UnitId) -> Self {
        Self::Unit(id)
    }
}

impl From<WeaponId> for Thing {
    fn from(id: WeaponId) -> Self {
        Self::Weapon(id)
    }
}

/// A fighter or a group: either can strike and be struck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub name: Name,
    #[serde(default, skip_serializing_if = "PlayerId::is_first")]
    pub owner: PlayerId,
    /// The group that it is a member of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<UnitId>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Fighter(Fighter),
    Group(Box<Group>),
}

impl Unit {
    pub fn as_fighter(&self) -> Option<&Fighter> {
        match &self.body {
            Body::Fighter(fighter) => Some(fighter),
            Body::Group(_) => None,
        }
    }

    pub fn as_group(&self) -> Option<&Group> {
        match &self.body {
            Body::Fighter(_) => None,
            Body::Group(group) => Some(group),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub race: Name,
    /// The value of its race's trait.
    pub feature: Text,
    pub vitality: Amount,
    /// Its race's weapon, which it keeps while it wields a forged one.
    pub own: Weapon,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forged: Option<WeaponId>,
}

impl Fighter {
    pub fn stands(&self) -> bool {
        !self.vitality.is_zero()
    }

    /// What keeps the weapon in its hand: the forged one, or else the fighter itself, whose id this is.
    pub(super) fn keeper(&self, id: UnitId) -> Thing {
        self.forged.map_or(Thing::Unit(id), Thing::Weapon)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub formation: Formation,
    /// The members are in the order they joined.
    pub members: Vector<UnitId>,
}

impl Group {
    /// Any group takes fighters. An army also takes hordes and battalions.
    pub fn admits(&self, unit: &Unit) -> bool {
        match &unit.body {
            Body::Fighter(_) => true,
            Body::Group(part) => {
                self.formation == Formation::Army && part.formation != Formation::Army
            }
        }
    }
}

/// A weapon with a name of its own. It has no owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forged {
    pub name: Name,
    pub weapon: Weapon,
    pub wielder: Option<UnitId>,
}
