//! What stands and lies on the land.

use serde::{Deserialize, Serialize};

use super::Errand;
use crate::rules::{
    Amount, Keyword, Name,
    arena::{Rune, Weapon},
    hero::{Item, Position},
    keywords,
};

/// Odds are chances in this many.
pub const DIE: u8 = 6;

keywords!(
    /// What a thing is called in the bag. All of one sort weigh the same.
    pub enum Sort {
        Ring = "ring",
        Gems = "gems",
        Chalice = "chalice",
        Crown = "crown",
        Tapestry = "tapestry",
        Idol = "idol",
        Bell = "bell",
        Star = "star",
        Parcel = "parcel",
        Salve = "salve",
        Weapon = "weapon",
        Rune = "rune",
    }
);

/// What a find is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Treasure {
        sort: Sort,
        gold: u8,
    },
    Salve,
    Weapon(Weapon),
    Rune(Rune),
    /// What an errand is to fetch.
    Parcel(Errand),
}

impl Thing {
    pub fn is_gear(&self) -> bool {
        matches!(self, Self::Rune(_) | Self::Weapon(_))
    }

    pub fn sort(&self) -> Sort {
        match self {
            Self::Treasure { sort, .. } => *sort,
            Self::Salve => Sort::Salve,
            Self::Weapon(_) => Sort::Weapon,
            Self::Rune(_) => Sort::Rune,
            Self::Parcel(_) => Sort::Parcel,
        }
    }
}

/// Something that the hero can carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub thing: Thing,
    /// In kilograms.
    pub weight: u8,
}

impl Find {
    pub fn gold(&self) -> u32 {
        if let Thing::Treasure { gold, .. } = self.thing { gold.into() } else { 0 }
    }

    pub fn errand(&self) -> Option<&Errand> {
        if let Thing::Parcel(errand) = &self.thing { Some(errand) } else { None }
    }

    pub(super) fn item(&self) -> Item {
        Item::new(Name::literal(self.thing.sort().keyword()), Amount::whole(self.weight.into()))
    }
}

/// Someone who holds a tile until beaten in a duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub race: Name,
    pub weapon: Weapon,
    pub vitality: u8,
}

/// One dig of a cache.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// What the gems are worth in all, if it holds.
    pub gold: u8,
    /// The chances in [`DIE`] that it caves in.
    pub risk: u8,
}

/// Buried gems. Each dig makes them worth more, or loses them in a cave-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cache {
    /// The digs that are left.
    pub layers: Vec<Layer>,
    /// Once it is open, its gems are the site's first find, and taking them closes it.
    pub open: bool,
    /// How many more digs will hold. A view has it only once the miner has told.
    pub firm: Option<u8>,
    /// Whether the miner has told.
    pub told: bool,
}

impl Cache {
    /// How many more digs will hold, if the miner has told.
    pub(super) fn told_firm(&self) -> Option<u8> {
        self.firm.filter(|_| self.told)
    }

    /// The digs that are left, with the odds as far as they are known.
    pub fn odds(&self) -> impl Iterator<Item = Layer> {
        self.layers.iter().enumerate().map(|(dig, layer)| {
            let risk = match self.told_firm() {
                None => layer.risk.min(DIE),
                Some(firm) if dig < firm.into() => 0,
                Some(_) => DIE,
            };
            Layer { gold: layer.gold, risk }
        })
    }
}

/// A tile that has something on it, and all that is there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub at: Position,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foe: Option<Foe>,
    /// Whether its foe has stood up to a roar, and so fears no other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provoked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cache: Option<Cache>,
    /// The steps from here to the gate by a tunnel, once the spadework is done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tunnel: Option<u8>,
    /// It is done by beating the foe, or by the spadework.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub errand: Option<Errand>,
    /// The steps of digging that a tunnel or a captive still needs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spadework: Option<u8>,
    pub finds: Vec<Find>,
}

impl Site {
    pub(super) fn bare(at: Position) -> Self {
        Self {
            at,
            foe: None,
            provoked: false,
            cache: None,
            tunnel: None,
            errand: None,
            spadework: None,
            finds: vec![],
        }
    }

    pub(super) fn is_bare(&self) -> bool {
        *self == Self::bare(self.at)
    }

    /// Whether it holds an errand or a star, which come after the deal.
    pub(super) fn has_arrived(&self) -> bool {
        self.errands().next().is_some() || self.has_star()
    }

    pub fn has_star(&self) -> bool {
        self.finds.iter().any(|find| find.thing.sort() == Sort::Star)
    }

    /// Its own errand, and those of the parcels that lie there.
    pub fn errands(&self) -> impl Iterator<Item = &Errand> {
        self.errand.iter().chain(self.finds.iter().filter_map(Find::errand))
    }

    /// The steps to the gate, if a tunnel is open here.
    pub fn open_tunnel(&self) -> Option<u8> {
        self.tunnel.filter(|_| self.spadework.is_none())
    }

    pub fn can_be_dug(&self) -> bool {
        self.cache.is_some() || self.spadework.is_some()
    }

    /// The next layer of its mine, with the odds as far as they are known.
    pub fn next_dig(&self) -> Option<Layer> {
        self.cache.as_ref()?.odds().next()
    }

    /// Whether there is spadework to do, or a mine to open that is sure to hold.
    pub fn is_safe_to_dig(&self) -> bool {
        let first_dig = self.next_dig().filter(|_| !self.is_being_dug());
        self.spadework.is_some() || first_dig.is_some_and(|layer| layer.risk == 0)
    }

    pub fn gold(&self) -> u32 {
        self.finds.iter().map(Find::gold).sum()
    }

    /// The find that stands for the site: its most valuable.
    pub fn best_find(&self) -> Option<&Find> {
        self.finds.iter().max_by_key(|find| find.gold())
    }

    /// Whether gems lie here that another dig would put at stake.
    pub fn is_being_dug(&self) -> bool {
        self.cache.as_ref().is_some_and(|cache| cache.open)
    }
}

/// Where the foes among these sites stand.
pub fn foes(sites: &[Site]) -> Vec<Position> {
    sites.iter().filter(|site| site.foe.is_some()).map(|site| site.at).collect()
}
