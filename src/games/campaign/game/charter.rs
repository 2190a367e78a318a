//! The charters to choose from, and the deck that offers them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    law::{Effect, Law},
    sum::Trend,
    trigger::Deeds,
};
use crate::{
    games::arena::Way,
    kit::game::{DAYS, Deal, Tab},
    rules::{
        Amount, Keyword, Name,
        content::{Content, Row},
        keywords,
    },
};

const CHARTERS: &str = include_str!("../../../../assets/campaign/charters.toml");

/// How many charters a draft offers.
pub const DRAFT: usize = 3;
const MOST_LEAVES: u8 = 3;

keywords!(
    /// A set of charters that feed each other, and earn a crest together.
    pub enum Build {
        Swarm = "swarm",
        Iron = "iron",
        Champion = "champion",
        Ranger = "ranger",
        Feast = "feast",
        Ledger = "ledger",
    }
);

/// A law that can be written on the scroll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    #[serde(flatten)]
    pub law: Law,
    pub school: Tab,
    pub build: Build,
    /// The first and the last day on which it may be offered.
    #[serde(default = "every_day")]
    pub days: [u8; 2],
    /// It comes only from a risk that paid.
    #[serde(default)]
    pub rare: bool,
    /// How many times it has grown, or faded.
    #[serde(default)]
    pub count: u32,
    /// Each gold leaf has added its first figures once more.
    #[serde(default)]
    pub leaves: u8,
}

fn every_day() -> [u8; 2] {
    [1, DAYS]
}

impl Charter {
    /// Every charter of this release, build by build.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Charter>> = LazyLock::new(|| Charter::read_builtin(CHARTERS));
        &ALL
    }

    /// With those of the packs.
    pub fn all_in(content: &Content) -> Vec<Self> {
        [Self::all(), &content.added()].concat()
    }

    pub fn is_in_season(&self, day: u8) -> bool {
        (self.days[0]..=self.days[1]).contains(&day)
    }

    pub fn way(&self) -> Option<Way> {
        self.law.sum().map(|(way, _)| way)
    }

    pub fn takes_gold(&self) -> bool {
        self.leaves < MOST_LEAVES && self.law.sum().is_some()
    }

    /// Adds what it first gave once more: +60 becomes +120 and then +180, and ×1.5 becomes ×2 and then ×2.5.
    pub fn gild(&mut self) {
        if !self.takes_gold() {
            return;
        }
        self.leaves += 1;
        let once = |so_far: Amount| so_far.share(1, self.leaves.into());
        for effect in Arc::make_mut(&mut self.law.effects) {
            let (way, sum) = match effect {
                Effect::Add(sum) => (Way::Add, sum),
                Effect::Times(sum) => (Way::Times, sum),
                _ => continue,
            };
            sum.base += once(sum.base - way.neutral());
            sum.each += once(sum.each);
        }
    }

    /// Its figure with what it has grown by, and nothing else that it counts. It fades by `nights` more.
    pub fn grown(&self, deeds: &Deeds, nights: u32) -> Option<(Way, Amount)> {
        let (way, sum) = self.law.sum()?;
        let Some(trigger) = sum.trigger() else { return Some((way, sum.base)) };
        let figure = match sum.trend {
            None => sum.base + sum.each * self.count,
            Some(Trend::SinceDayOne) => sum.base + sum.each * *deeds.get(&trigger).unwrap_or(&0),
            Some(Trend::Fades) => sum.base - sum.each * self.count.saturating_add(nights),
        };
        Some((way, figure.max(way.neutral())))
    }
}

impl Build {
    /// The id of its crest.
    pub fn crest(self) -> Name {
        Name::literal(match self {
            Self::Swarm => "crest-swarm",
            Self::Iron => "crest-iron",
            Self::Champion => "crest-champion",
            Self::Ranger => "crest-ranger",
            Self::Feast => "crest-feast",
            Self::Ledger => "crest-ledger",
        })
    }
}

/// The charters in an order that the player cannot see. One that is drawn goes to the bottom.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deck(Vec<Charter>);

impl Deck {
    pub fn shuffled(deal: &Deal) -> Self {
        let mut charters = Charter::all().to_vec();
        let mut dice = deal.dice("charters");
        dice.shuffle(&mut charters);
        // The packs' are spread through the top, so that the first drafts each hold about one.
        let mut added = deal.content.added::<Charter>();
        dice.shuffle(&mut added);
        added.sort_by_key(|charter| charter.days[0]);
        let (rare, common): (Vec<_>, Vec<_>) = added.into_iter().partition(|it| it.rare);
        for (turn, charter) in common.into_iter().enumerate() {
            charters.insert((turn * DRAFT).min(charters.len()), charter);
        }
        // Rare ones are drawn apart, so these are the first that a risk brings.
        charters.splice(0..0, rare);
        Self(charters)
    }

    pub fn draw(&mut self, is_wanted: impl Fn(&Charter) -> bool) -> Option<Charter> {
        let place = self.0.iter().position(is_wanted)?;
        self.0[place..].rotate_left(1);
        self.0.last().cloned()
    }

    /// The rare charter that a family's story ends in, which nothing else can then bring.
    pub fn set_aside(&mut self, family: impl Keyword) -> Option<Charter> {
        let id = format!("story-{}", family.keyword());
        let place = self.0.iter().position(|charter| charter.law.id.as_str() == id)?;
        Some(self.0.remove(place))
    }
}
