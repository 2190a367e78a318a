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

/// The day on which each link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OpeningDays {
    charters: u8,
    postage: u8,
    mascots: u8,
    errands: u8,
    guard: u8,
    forge: u8,
    services: u8,
}

/// The terms on which the hero holds a gate. The order stands from one night to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    /// What a night on guard takes from the next day's walk.
    pub steps: u8,
    /// The rule that the hero brings to the gate.
    pub edge: Edge,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Honours {
    pub warlord: Amount,
    /// For each story that is done.
    pub story: Amount,
}

/// The terms of the errand that a story posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryErrand {
    /// How many more days it stands, after the one on which it is posted.
    pub days: u8,
    /// In gold, to a bot.
    pub worth: u8,
}

/// The `links` of `assets/campaign/tuning.toml`, which explains each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    opens: OpeningDays,
    pub postage: Amount,
    pub most_stamps: u8,
    pub treasure: Amount,
    prices: BTreeMap<Service, Amount>,
    pub stones: Amount,
    pub care: Amount,
    pub weights: [u8; 4],
    pub drafts: Vec<u8>,
    pub crests: Crests,
    pub letters_a_stamp: u8,
    pub spare_stamp: Amount,
    pub mason_rise: Amount,
    pub guard: Guard,
    pub fright: u8,
    pub knacks: Vec<Knack>,
    pub honours: Honours,
    pub missions: BTreeMap<Mission, Reward>,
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
    /// The day on which a link opens.
    pub fn opens(&self, link: Link) -> u8 {
        match link {
            Link::Charters => self.opens.charters,
            Link::Postage => self.opens.postage,
            Link::Mascots => self.opens.mascots,
            Link::Errands => self.opens.errands,
            Link::Guard => self.opens.guard,
            Link::Forge => self.opens.forge,
            Link::Services => self.opens.services,
        }
    }

    pub fn next_draft(&self, today: u8) -> Option<u8> {
        self.drafts.iter().copied().find(|day| *day > today)
    }

    pub fn knack(&self, kind: &Name) -> Option<&Knack> {
        let own = self.knacks.iter().find(|knack| knack.kind.as_ref() == Some(kind));
        own.or_else(|| self.knacks.iter().find(|knack| knack.kind.is_none()))
    }

    /// How many stamps a day's post has earned so far.
    pub fn stamps_for(&self, clean: u32) -> u32 {
        clean.checked_div(self.letters_a_stamp.into()).unwrap_or(0)
    }

    pub(super) fn price(&self, service: Service) -> Amount {
        self.prices.get(&service).copied().unwrap_or_default()
    }
}

impl Guard {
    pub fn perk(self) -> Perk {
        Perk { source: Name::literal("guard"), edge: self.edge, when: When::WithChampion }
    }
}

impl Service {
    pub fn link(self) -> Link {
        if self == Self::Forge { Link::Forge } else { Link::Services }
    }
}
