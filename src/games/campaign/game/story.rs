//! What the families do for the town: a favour for a letter, and a story in three steps.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::law::{Effect, Law};
use crate::{
    games::mail::MailGame,
    kit::game::{Deal, Family, tuning},
    rules::{Keyword, Name, keywords},
};

const FAMILIES: &str = include_str!("../../../../assets/campaign/families.toml");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Household {
    favour: Arc<[Effect]>,
    story: Arc<[Effect]>,
}

/// Each family's favour and reward.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Families(Arc<BTreeMap<Family, Household>>);

impl Families {
    pub fn all() -> Self {
        tuning(FAMILIES)
    }

    pub fn favour(&self, family: Family) -> Option<Law> {
        Some(Law { id: id("favour", family)?, effects: self.0.get(&family)?.favour.clone() })
    }

    /// What its story ends in.
    pub fn reward(&self, family: Family) -> Option<Law> {
        Some(Law { id: id("story", family)?, effects: self.0.get(&family)?.story.clone() })
    }
}

fn id(sort: &str, family: Family) -> Option<Name> {
    format!("{sort}-{}", family.keyword()).parse().ok()
}

keywords!(
    /// How far a family's story has come.
    pub enum StoryStage {
        /// Taking the family's favour would begin it.
        Untold = "untold",
        /// Its errand is to be posted, as soon as errands open.
        Begun = "begun",
        OnErrand = "on-errand",
        Done = "done",
        Lapsed = "lapsed",
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub family: Family,
    pub stage: StoryStage,
}

impl Story {
    /// One story for each of `days`, from a family that has a letter on that day.
    pub(super) fn deal(deal: &Deal, mail: &MailGame, days: &[u8]) -> Vec<Self> {
        let mut dice = deal.dice("stories");
        let mut stories: Vec<Self> = vec![];
        for &day in days {
            let mut free = mail.addressees(day);
            free.retain(|family| stories.iter().all(|story| story.family != *family));
            stories
                .extend(dice.pick(&free).map(|&family| Self { family, stage: StoryStage::Untold }));
        }
        stories
    }
}
