//! The shape of `assets/gates/tuning.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pieces::Tactic;
use crate::{
    kit::game::{ByLevel, DAYS},
    rules::{
        Amount, Name,
        arena::{Formation, Rune},
    },
};

pub const TUNING: &str = include_str!("../../../../assets/gates/tuning.toml");

/// Raids and markets are rolled at the deal, so only the [`SavedTuning`] goes into a save.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    #[serde(rename = "terms")]
    pub(super) saved: SavedTuning,
    pub(super) purse: Amount,
    pub(super) menace: ByLevel<Amount>,
    pub(super) nights: [Vec<u32>; DAYS as usize],
    pub(super) units_on_sale: usize,
    pub(super) runes_on_sale: usize,
    pub(super) units: Vec<UnitRow>,
    pub(super) runes: Vec<RuneRow>,
    pub(super) holds: BTreeMap<Name, Amount>,
    pub(super) raiders: Vec<RaiderRow>,
    pub(super) favour: u32,
    pub(super) kits: Vec<KitRow>,
    pub(super) warlords: Vec<WarlordRow>,
}

/// The numbers that the rules still need once the game is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTuning {
    /// The wall when it is whole.
    pub wall: Amount,
    /// Paid at each dawn after the first.
    pub wage: Amount,
    /// Paid for each raider who falls.
    pub bounty: Amount,
    /// The most units at one gate.
    pub room: usize,
    /// How many times each side strikes in a night.
    pub exchanges: u8,
    /// The most runes on one unit.
    pub runes: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitRow {
    pub race: Option<Name>,
    pub formation: Formation,
    pub heads: Vec<u32>,
    #[serde(default)]
    pub from: u8,
    pub chance: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuneRow {
    pub rune: Rune,
    pub price: Amount,
    pub chance: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaiderRow {
    pub id: Name,
    pub race: Name,
    pub formation: Formation,
    #[serde(default)]
    pub runes: Vec<Rune>,
    pub size: Amount,
    pub damage: Amount,
    pub from: u8,
    pub chance: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TroopRow {
    pub race: Name,
    pub formation: Formation,
    pub heads: u32,
    #[serde(default)]
    pub runes: Vec<Rune>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitRow {
    pub id: Name,
    pub purse: Amount,
    pub units: Vec<TroopRow>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarlordRow {
    pub id: Name,
    pub favours: Option<Name>,
    pub tactic: Option<Tactic>,
    pub menace: Amount,
    pub guard: TroopRow,
    pub damage: Amount,
}
