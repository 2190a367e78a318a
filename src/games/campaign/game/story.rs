//! What the families do for the town: a favour for a letter, and a rare charter for an errand.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    charter::{Charter, Deck},
    law::{Effect, Law},
};
use crate::{
    games::hero::Task,
    kit::game::{Deal, Family, tuning},
    rules::{Keyword, keywords},
};

const FAMILIES: &str = include_str!("../../../../assets/campaign/families.toml");

/// The favours that each family offers in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Families(BTreeMap<Family, Vec<Arc<[Effect]>>>);

impl Families {
    pub(super) fn shuffled(deal: &Deal) -> Self {
        let mut families: Self = tuning(FAMILIES);
        let mut dice = deal.dice("favours");
        families.0.values_mut().for_each(|favours| dice.shuffle(favours));
        families
    }

    pub fn favours(&self, family: Family) -> impl Iterator<Item = Law> + Clone {
        let id = format!("favour-{family}").parse().ok();
        let favours = self.0.get(&family).into_iter().flatten();
        favours.filter_map(move |effects| Some(Law::new(id.clone()?, effects.clone())))
    }

    pub fn favour(&self, family: Family, day: u8) -> Option<Law> {
        self.favours(family).cycle().nth(day.into())
    }
}

keywords!(
    /// How far a family's story has come.
    pub enum StoryStage {
        /// Its errand is still to be posted.
        Untold = "untold",
        OnErrand = "on-errand",
        Done = "done",
        Lapsed = "lapsed",
    }
);

/// When an errand stands on the map, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Errand {
    pub first_day: u8,
    pub last_day: u8,
    /// The fewest and the most steps from the gate, overland.
    pub away: [u8; 2],
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub family: Family,
    pub stage: StoryStage,
    pub errand: Errand,
    pub reward: Charter,
}

impl Story {
    /// One for each errand, of different families.
    pub(super) fn deal(deal: &Deal, errands: &[Errand], deck: &mut Deck) -> Vec<Self> {
        let mut families = Family::ALL.to_vec();
        deal.dice("stories").shuffle(&mut families);
        let told = |(family, &errand)| {
            let reward = deck.set_aside(family)?;
            Some(Self { family, stage: StoryStage::Untold, errand, reward })
        };
        families.into_iter().zip(errands).filter_map(told).collect()
    }

    pub fn is_on_errand(&self) -> bool {
        self.stage == StoryStage::OnErrand
    }
}
