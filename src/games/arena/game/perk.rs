//! Rules that the rest of the town lends to one gate: what each does, and when.

use serde::{Deserialize, Serialize};

use crate::rules::{Amount, Name, keywords};

/// A rule that helps one gate, with the charter, knack or favour that it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    /// Its label is the message `perk-SOURCE`.
    pub source: Name,
    pub edge: Edge,
    pub when: When,
}

/// What a perk changes in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    /// The raiders' first blow.
    FirstBlowMisses,
    ExtraExchange,
    /// In the first exchange.
    StrikeTwice,
    AsOneArmy,
    /// Battalions need no night to form up.
    FormsAtOnce,
    /// The defenders strike as if their weapons were invisible.
    Unseen,
    /// Wall saved.
    Holds(Amount),
    /// More coins for each raider slain.
    Bounty(Amount),
    /// Vitality given back to the units after the night.
    Mends(Amount),
    /// Raiders who fall before the first exchange.
    Volley(u32),
}

keywords!(
    /// What a perk or a clause asks of a gate. Its units are all those posted there, whether or not they fight tonight.
    pub enum When {
        Always = "always",
        /// Whatever the garrison, but tomorrow's forecast does not count on it.
        Tonight = "tonight",
        ThreeRaces = "three-races",
        /// Two units or more.
        OneRace = "one-race",
        OneUnit = "one-unit",
        NoBattalion = "no-battalion",
        /// Generals aside.
        OnlyBattalions = "only-battalions",
        WithChampion = "with-champion",
        /// Against a leader, or on the night of a dare.
        InPeril = "in-peril",
    }
);

/// The edges that a gate has on one night, added up. The same one twice counts twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Edges {
    pub misses: u8,
    pub extra_exchanges: u8,
    pub extra_strikes: u8,
    pub as_one_army: bool,
    pub forms_at_once: bool,
    pub unseen: bool,
    pub holds: Amount,
    pub bounty: Amount,
    pub mends: Amount,
    pub volley: u32,
}

impl<'a> FromIterator<&'a Perk> for Edges {
    fn from_iter<Perks: IntoIterator<Item = &'a Perk>>(perks: Perks) -> Self {
        let mut sum = Self::default();
        for perk in perks {
            match perk.edge {
                Edge::FirstBlowMisses => sum.misses = sum.misses.saturating_add(1),
                Edge::ExtraExchange => sum.extra_exchanges = sum.extra_exchanges.saturating_add(1),
                Edge::StrikeTwice => sum.extra_strikes = sum.extra_strikes.saturating_add(1),
                Edge::AsOneArmy => sum.as_one_army = true,
                Edge::FormsAtOnce => sum.forms_at_once = true,
                Edge::Unseen => sum.unseen = true,
                Edge::Holds(wall) => sum.holds += wall,
                Edge::Bounty(coins) => sum.bounty += coins,
                Edge::Mends(vitality) => sum.mends += vitality,
                Edge::Volley(heads) => sum.volley = sum.volley.saturating_add(heads),
            }
        }
        sum
    }
}
