//! The numbers of `assets/hero/tuning.toml`, which explains each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Find, Layer, Sort, Thing};
use crate::{
    kit::game::ByLevel,
    rules::{Name, arena::Rune},
};

pub const TUNING: &str = include_str!("../../../../assets/hero/tuning.toml");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub goal: u16,
    pub steps: ByLevel<u8>,
    pub ping_steps: u8,
    pub sight: u8,
    pub capacity: u8,
    pub rest: u8,
    pub salve: u8,
    pub cold: ByLevel<u8>,
    pub thieves: ByLevel<u8>,
    pub cave_in: u8,
    pub roar_odds: u8,
    pub roar_pain: u8,
    pub dig_steps: u8,
    pub ask_steps: u8,
    pub online: u8,
    pub toughness: ByLevel<u8>,
    pub hand_in: bool,
    pub worth: Worth,
    pub start: Forging,
    pub rune_count: u8,
    pub runes: Vec<Rune>,
    pub weapon_count: u8,
    pub weapons: Vec<Forging>,
    pub weights: BTreeMap<Sort, u8>,
    pub near: Reach,
    pub middle: Reach,
    pub far: Reach,
    pub tunnels: Vec<Tunnel>,
    pub stars: Vec<Star>,
    pub spoils: Vec<Spoil>,
    pub errands: ErrandTuning,
}

/// Where a tunnel's mouth may be, and the steps that it takes to open and to walk.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tunnel {
    pub columns: [u8; 2],
    pub rows: [u8; 2],
    pub spadework: u8,
    pub steps: u8,
}

/// A treasure that falls by night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Star {
    pub night: u8,
    /// The runes of its guard, if it has one.
    pub guard: Option<Vec<Rune>>,
    pub gold: u8,
    pub away: [u8; 2],
}

/// How the campaign's errands are put on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ErrandTuning {
    pub most: u8,
    pub longest_duel: u8,
    pub sentry_vitality: u8,
    pub spadework: u8,
}

/// What gear that is handed in to the town is worth to a bot, in gold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worth {
    pub rune: u8,
    pub weapon: u8,
}

/// A weapon as the tuning file lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forging {
    pub kind: Name,
    #[serde(default)]
    pub runes: Vec<Rune>,
}

/// What one of the three parts of the land holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    pub loose: Vec<u8>,
    pub guarded: Vec<u8>,
    pub sorts: Vec<Sort>,
    pub vitality: [u8; 2],
    pub salves: u8,
    pub caches: u8,
    pub layers: Vec<Layer>,
}

/// A treasure that the night's raiders drop near the wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoil {
    pub gold: u8,
    pub away: [u8; 2],
    pub is_guarded: bool,
}

impl Tuning {
    /// A thing with the weight of its sort.
    pub(super) fn weighed(&self, thing: Thing) -> Find {
        let weight = self.weights.get(&thing.sort()).copied().unwrap_or_default();
        Find { thing, weight }
    }
}
