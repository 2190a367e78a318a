//! The town's laws to choose from, and the drafts that offer them.

use std::{cmp::Reverse, sync::Arc};

use serde::{Deserialize, Serialize};

use super::law::Law;
use crate::{
    kit::game::{Deal, Tab, tuning},
    rules::{Amount, keywords},
};

const CHARTERS: &str = include_str!("../../../../assets/campaign/charters.toml");

/// How many charters a draft offers.
pub const DRAFT: usize = 3;

keywords!(
    /// A set of charters that feed each other.
    pub enum Build {
        Swarm = "swarm",
        Iron = "iron",
        Champion = "champion",
        Ranger = "ranger",
        Feast = "feast",
        Ledger = "ledger",
    }
);

/// A law that a draft may offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    #[serde(flatten)]
    pub law: Law,
    pub school: Tab,
    pub builds: Arc<[Build]>,
    /// The first and the last day on which it may be offered.
    pub days: [u8; 2],
    /// What the planner expects of it on a night that it cannot forecast, in points of wall.
    pub worth: Amount,
}

impl Charter {
    /// Every charter of this release, school by school.
    pub fn all() -> Vec<Self> {
        #[derive(Deserialize)]
        struct File {
            charters: Vec<Charter>,
        }
        tuning::<File>(CHARTERS).charters
    }

    fn is_in_season(&self, day: u8) -> bool {
        (self.days[0]..=self.days[1]).contains(&day)
    }
}

impl Build {
    /// The build that these charters hold most. Of two that tie, the one that was met first.
    pub fn of(charters: &[Charter]) -> Option<Self> {
        let tags = charters.iter().flat_map(|charter| charter.builds.iter().copied());
        tags.min_by_key(|build| Reverse(build.count(charters)))
    }

    /// How many of these charters belong to it.
    pub fn count(self, charters: &[Charter]) -> usize {
        charters.iter().filter(|charter| charter.builds.contains(&self)).count()
    }
}

/// The charters that have not been offered yet, in an order that the player cannot see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deck(Vec<Charter>);

impl Deck {
    pub fn shuffled(deal: &Deal) -> Self {
        let mut charters = Charter::all();
        deal.dice("charters").shuffle(&mut charters);
        Self(charters)
    }

    /// Charters of different schools. The first goes with the town's build, so that a build can always grow.
    pub fn draft(&mut self, day: u8, build: Option<Build>) -> Vec<Charter> {
        let fits = |charter: &Charter| build.is_some_and(|build| charter.builds.contains(&build));
        let mut offer = Vec::from_iter(self.draw(day, fits));
        while offer.len() < DRAFT {
            let is_new = |charter: &Charter| offer.iter().all(|it| it.school != charter.school);
            let Some(charter) = self.draw(day, is_new) else { break };
            offer.push(charter);
        }
        offer.sort_by_key(|charter| charter.school);
        offer
    }

    fn draw(&mut self, day: u8, is_wanted: impl Fn(&Charter) -> bool) -> Option<Charter> {
        let place = self.0.iter().position(|it| it.is_in_season(day) && is_wanted(it))?;
        Some(self.0.remove(place))
    }
}
