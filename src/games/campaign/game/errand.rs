//! What the town asks of the hero, and what each errand brings.

use serde::{Deserialize, Serialize};

use super::law::Gift;
use crate::{
    games::hero::{self, Task},
    kit::game::{Deal, Family},
    rules::{Keyword, Name, keywords},
};

keywords!(
    /// An errand that the town posts by itself.
    pub enum Mission {
        Camp = "camp",
        Captive = "captive",
        Banner = "banner",
    }
);

/// Why an errand is posted, which decides its reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Purpose {
    Mission(Mission),
    /// Fetching what a family's story needs.
    Story(Family),
}

/// An errand in the calendar. The hero's own `Errand` is what stands on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Errand {
    pub purpose: Purpose,
    pub first_day: u8,
    pub last_day: u8,
}

/// A place in the calendar for one of some missions.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ErrandSlot {
    days: [u8; 2],
    missions: Vec<Mission>,
}

/// What a mission brings, and how much gold that is worth to a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub gift: Gift,
    pub worth: u8,
}

impl Purpose {
    /// What the hero's map knows it by.
    pub fn id(self) -> Name {
        Name::literal(match self {
            Self::Mission(mission) => mission.keyword(),
            Self::Story(family) => family.keyword(),
        })
    }

    fn task(self) -> Task {
        match self {
            Self::Mission(Mission::Camp) => Task::Camp,
            Self::Mission(Mission::Captive) => Task::Captive,
            Self::Mission(Mission::Banner) => Task::Banner,
            Self::Story(_) => Task::Fetch,
        }
    }
}

impl Errand {
    pub(super) fn deal(deal: &Deal, slots: &[ErrandSlot]) -> Vec<Self> {
        let mut dice = deal.dice("errands");
        let filled = |ErrandSlot { days: [first_day, last_day], missions }: &ErrandSlot| {
            let purpose = Purpose::Mission(*dice.pick(missions)?);
            Some(Self { purpose, first_day: *first_day, last_day: *last_day })
        };
        slots.iter().filter_map(filled).collect()
    }

    pub(super) fn for_the_map(self, worth: u8) -> hero::Errand {
        let Self { purpose, last_day, .. } = self;
        hero::Errand { id: purpose.id(), task: purpose.task(), last_day, worth, figure: 0 }
    }
}
