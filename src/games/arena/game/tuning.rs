//! The shape of `assets/arena/tuning.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    raid::{Rule, Tactic},
    raiders::RaiderChanges,
};
use crate::{
    kit::game::{ByLevel, DAYS, Level},
    rules::{
        Amount, Name,
        arena::{Formation, Power, Rune},
    },
};

pub const TUNING: &str = include_str!("../../../../assets/arena/tuning.toml");

/// Raids and markets are rolled at the deal, so only the [`SavedTuning`] goes into a save.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    #[serde(rename = "terms")]
    pub(super) saved: SavedTuning,
    pub(super) purse: Amount,
    pub(super) menace: ByLevel<Amount>,
    pub(super) nights: [Vec<Amount>; DAYS as usize],
    pub(super) heals: ByLevel<bool>,
    pub(super) toughness: Option<Toughness>,
    /// How many gates, from the east, are never raided.
    #[serde(default)]
    pub(super) spared_gates: usize,
    /// They are on every raider's weapon. Each is under the name of the rank that brings it.
    #[serde(default)]
    pub(super) raiders_runes: BTreeMap<Name, Rune>,
    /// Both leaders have them, besides the warlord's own.
    #[serde(default)]
    pub(super) leaders_rules: Vec<Rule>,
    pub(super) units_on_sale: usize,
    pub(super) runes_on_sale: usize,
    pub(super) units: Vec<UnitRow>,
    pub(super) runes: Vec<RuneRow>,
    pub(super) holds: BTreeMap<Name, Amount>,
    #[serde(default)]
    pub(super) raiders: BTreeMap<Name, RaiderChanges>,
    pub(super) favour: u32,
    pub(super) shamans: ShamanRow,
    pub(super) lieutenant: LeaderRow,
    pub(super) warlord: LeaderRow,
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
    /// The share of its full vitality that a night's rest gives back to a unit.
    pub rest: Amount,
    /// The share of its price that an unhurt unit fetches.
    pub resale: Amount,
    pub restock: Restock,
    /// What the warlord's fall adds to the score.
    pub prize: Amount,
    #[serde(default)]
    pub mason: Mason,
    /// Whether every unit that still stands at dawn is whole again. The level decides.
    #[serde(default)]
    pub heals: bool,
}

/// What one repair mends of the wall, and its price. With no stones, there is no mason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mason {
    pub stones: Amount,
    pub price: Amount,
}

/// How many times the usual vitality the raiders have.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toughness {
    nights: ByLevel<[Amount; DAYS as usize]>,
    /// These two multiply what is above 1.
    omen: Amount,
    rank: Amount,
}

impl Toughness {
    pub(super) fn on(&self, night: u8, level: Level) -> Amount {
        let excess = self.nights.at(level)[usize::from(night - 1)] - Amount::ONE;
        Amount::ONE + excess * self.omen * self.rank
    }
}

/// What a fresh market costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Restock {
    /// For the first of a day.
    pub price: Amount,
    /// Added for each one after it.
    pub rise: Amount,
}

/// One sort of company that the market may sell.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitRow {
    pub race: Option<Name>,
    pub formation: Formation,
    pub heads: Vec<u32>,
    #[serde(default)]
    pub from: u8,
    pub chance: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuneRow {
    pub rune: Rune,
    pub price: Amount,
    #[serde(default)]
    pub from: u8,
    pub chance: u16,
}

/// From which night a raid may bring a shaman, and what that multiplies its heads by.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShamanRow {
    pub from: u8,
    pub size: Amount,
    /// Added to each sort's percentage.
    #[serde(default)]
    pub more: u32,
}

/// When a leader comes, and with what share of the warlord's own guard and vitality.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeaderRow {
    pub night: u8,
    /// A later night on which the leader is back.
    pub again: Option<u8>,
    pub guard: Amount,
    pub vitality: Amount,
    pub power: Power,
    pub ransom: Amount,
}

/// Fighters as a tuning file lists them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recruits {
    pub race: Name,
    pub formation: Formation,
    pub heads: u32,
    #[serde(default)]
    pub runes: Vec<Rune>,
    /// The wall that each standing member saves at its gate.
    #[serde(default)]
    pub holds: Amount,
}

impl Recruits {
    pub fn plain(race: Name, formation: Formation, heads: u32) -> Self {
        Self { race, formation, heads, runes: vec![], holds: Amount::ZERO }
    }
}

/// The units and coins that a town may start with.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitRow {
    pub id: Name,
    pub purse: Amount,
    pub units: Vec<Recruits>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarlordRow {
    pub id: Name,
    pub favours: Option<Name>,
    pub tactic: Option<Tactic>,
    pub menace: Amount,
    pub rules: Vec<Rule>,
    pub vitality: Amount,
    pub guard: Recruits,
    pub damage: Amount,
}
