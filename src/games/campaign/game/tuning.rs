//! The campaign's numbers, as each game keeps them.

use std::{collections::BTreeMap, num::NonZeroU32};

use serde::{Deserialize, Serialize};

use super::{glory::Glory, mascot::Knack, story::Families};
use crate::{
    games::arena::{Clause, Edge, Measure, Offer, Way, When},
    rules::{Amount, Name, keywords},
};

keywords!(
    /// A part of the campaign that opens on some day.
    pub enum Link {
        Charters = "charters",
        Postage = "postage",
        Mascots = "mascots",
        Errands = "errands",
        Guard = "guard",
        Forge = "forge",
        Services = "services",
        Dare = "dare",
        /// A second draft, and a sixth place.
        Purchases = "purchases",
        Censors = "censors",
        Glory = "glory",
    }
);

keywords!(
    /// A building that works by postal order. Its keyword is its name in the street.
    pub enum Service {
        Forge = "forge",
        Infirmary = "infirmary",
        Mason = "mason",
    }
);

/// The terms on which the hero holds a gate. The order stands from one night to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    /// What a night on guard takes from the next day's walk.
    pub steps: u8,
    /// What multiplies the gate's strength.
    pub times: Amount,
}

/// The points of the score that are not the tabs' own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Honours {
    pub warlord: Amount,
    /// For each story that is done.
    pub story: Amount,
    /// For each dare that is held, up to `most_dares` of them.
    pub dare: Amount,
    pub most_dares: u32,
    pub glory: Glory,
}

/// What the scroll pays and asks, in coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub pass: Amount,
    pub sale: Amount,
    pub place: Amount,
    pub draft: Amount,
    /// Added for each draft that has been bought.
    pub draft_rise: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dare {
    /// Tonight's heads are multiplied by it.
    pub size: Amount,
    /// And the vitality of all later raiders by this.
    pub rise: Amount,
    /// Added to the rise for each dare that has been held.
    pub steeper: Amount,
}

/// About the strength that holds a gate, before the raiders' toughness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Demand {
    /// For each night of the siege so far, and one more.
    pub each: Amount,
    /// The factor for the last night.
    pub warlord: Amount,
}

/// The `links` of `assets/campaign/tuning.toml`, which explains each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    opens: BTreeMap<Link, u8>,
    pub prices: Prices,
    pub dare: Dare,
    pub demand: Demand,
    pub postage: Amount,
    pub letters_a_stamp: u8,
    pub treasure: Amount,
    pub gold_a_leaf: NonZeroU32,
    pub errand_worth: u8,
    pub cheer: Amount,
    pub stones: Amount,
    pub care: Amount,
    pub treat: u8,
    pub guard: Guard,
    /// What each knack does, then the two that each kind may take.
    knacks: BTreeMap<Name, Edge>,
    pub kinds: BTreeMap<Name, [Name; 2]>,
    pub other_kinds: [Name; 2],
    pub weights: [u8; 4],
    pub honours: Honours,
    /// These three are filled in at the deal.
    #[serde(default)]
    pub families: Families,
    #[serde(default)]
    pub recruits: BTreeMap<Name, Offer>,
    /// The ids of the ranks' rules that are in force.
    #[serde(default)]
    pub hardships: Vec<Name>,
}

impl Tuning {
    /// The day on which a link opens.
    pub fn opens(&self, link: Link) -> u8 {
        self.opens.get(&link).copied().unwrap_or(1)
    }

    /// Those that a pet of some kind chooses between.
    pub fn knacks_of(&self, kind: &Name) -> Vec<Knack> {
        let ids = self.kinds.get(kind).unwrap_or(&self.other_kinds).iter();
        ids.filter_map(|id| Some(Knack { id: id.clone(), edge: *self.knacks.get(id)? })).collect()
    }

    /// The mascot's cheer, which fires after the whole scroll.
    pub fn cheer_clause(&self) -> Clause {
        Clause {
            source: Name::literal("cheer"),
            way: Way::Times,
            base: [Amount::ONE; 2],
            each: Some((self.cheer, Measure::Cheer)),
            when: Some(When::Always),
            places: [None; 2],
        }
    }

    /// How many stamps a day's post has earned so far.
    pub fn stamps_for(&self, clean: u32) -> u32 {
        clean.checked_div(self.letters_a_stamp.into()).unwrap_or(0)
    }
}

impl Guard {
    /// It fires after the whole scroll.
    pub fn clause(self) -> Clause {
        Clause {
            source: Name::literal("guard"),
            way: Way::Times,
            base: [self.times; 2],
            each: None,
            when: Some(When::WithChampion),
            places: [None; 2],
        }
    }
}

impl Service {
    pub fn link(self) -> Link {
        if self == Self::Forge { Link::Forge } else { Link::Services }
    }
}
