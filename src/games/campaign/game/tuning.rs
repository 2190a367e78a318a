//! The campaign's numbers, as each game keeps them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    crest::Crests,
    errand::{Mission, Reward},
    hardship::Hardship,
    story::Families,
};
use crate::{
    games::arena::{Edge, Offer, Perk, When},
    rules::{Amount, Name, keywords},
};

keywords!(
    /// What one tab gives another.
    pub enum Link {
        Charters = "charters",
        Postage = "postage",
        Mascots = "mascots",
        Errands = "errands",
        Guard = "guard",
        Forge = "forge",
        Services = "services",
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boosts {
    pub living: Amount,
    pub known: Amount,
    pub memorial: Amount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    /// Whether the order holds from one night to the next.
    pub stands: bool,
    /// What a night on guard takes from the next day's walk.
    pub steps: u8,
    /// The rule that the hero brings to the gate.
    pub edge: Option<Edge>,
}

/// What a named pet gives its gate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knack {
    /// None for every kind that has no knack of its own.
    pub kind: Option<Name>,
    pub id: Name,
    pub edge: Edge,
}

/// The points of the score that are not the tabs' own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Honours {
    pub warlord: Amount,
    /// For each story that is done.
    pub story: Amount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryErrand {
    /// How many more days it stands, after the one on which it is posted.
    pub days: u8,
    /// In gold, to a bot.
    pub worth: u8,
}

/// A key with a default is a rule that the first release did not have, and its default turns it off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    opens: BTreeMap<Link, u8>,
    pub postage: Amount,
    pub most_stamps: u8,
    pub treasure: Amount,
    pub right_guess: Amount,
    pub boost: Boosts,
    prices: BTreeMap<Service, Amount>,
    pub stones: Amount,
    pub care: Amount,
    pub weights: [u8; 4],
    #[serde(default)]
    pub drafts: Vec<u8>,
    #[serde(default)]
    pub crests: Crests,
    /// Without it, a stamp takes a whole sack.
    #[serde(default)]
    pub letters_a_stamp: Option<u8>,
    #[serde(default)]
    pub spare_stamp: Amount,
    #[serde(default)]
    pub mason_rise: Amount,
    #[serde(default)]
    pub guard: Guard,
    #[serde(default)]
    pub fright: u8,
    #[serde(default)]
    pub knacks: Vec<Knack>,
    #[serde(default)]
    pub honours: Honours,
    #[serde(default)]
    pub missions: BTreeMap<Mission, Reward>,
    #[serde(default)]
    pub story_errand: StoryErrand,
    /// These three are filled in at the deal.
    #[serde(default)]
    pub families: Families,
    #[serde(default)]
    pub recruits: BTreeMap<Name, Offer>,
    #[serde(default)]
    pub hardships: Vec<Hardship>,
}

impl Tuning {
    /// None for a link that this game does not have.
    pub fn opens(&self, link: Link) -> Option<u8> {
        self.opens.get(&link).copied()
    }

    pub fn next_draft(&self, today: u8) -> Option<u8> {
        self.drafts.iter().copied().find(|day| *day > today)
    }

    pub fn knack(&self, kind: &Name) -> Option<&Knack> {
        let own = self.knacks.iter().find(|knack| knack.kind.as_ref() == Some(kind));
        own.or_else(|| self.knacks.iter().find(|knack| knack.kind.is_none()))
    }

    /// How many stamps a day's post has earned so far.
    pub fn stamps_for(&self, clean: u32, letters: u32) -> u32 {
        match self.letters_a_stamp {
            Some(each) => clean.checked_div(each.into()).unwrap_or(0),
            None => u32::from(clean > 0 && clean == letters),
        }
    }

    pub(super) fn price(&self, service: Service) -> Amount {
        self.prices.get(&service).copied().unwrap_or_default()
    }
}

impl Guard {
    pub fn perk(self) -> Option<Perk> {
        Some(Perk { source: Name::literal("guard"), edge: self.edge?, when: When::WithChampion })
    }
}

impl Service {
    pub fn link(self) -> Link {
        if self == Self::Forge { Link::Forge } else { Link::Services }
    }
}
