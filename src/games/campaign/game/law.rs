//! The one language of charters, favours and omens: what they do, and when.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    knob::Knob,
    sum::{Reach, Sum},
    trigger::Trigger,
};
use crate::{
    games::arena::{Edge, Perk, Way, When},
    rules::{Amount, Name, arena::Rune},
};

/// A rule that the town lives by. Its id finds its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Law {
    pub id: Name,
    #[serde(default)]
    pub effects: Arc<[Effect]>,
    /// What a pack's omen changes in the tuning.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<(Knob, Amount)>,
}

/// One clause of a law. The first four act only on the scroll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Effect {
    Add(Sum),
    Times(Sum),
    /// The sums of those charters fire once more, here. A repeat is never repeated.
    Repeats(Reach),
    /// Those charters grow twice as fast.
    Hastens(Reach),
    /// Given once, when the law is passed.
    Now(Gift),
    /// Given each time that something happens.
    On {
        trigger: Trigger,
        gift: Gift,
    },
    /// A rule at every gate.
    Perk(Edge),
    /// Guarding costs the hero no steps.
    FreeGuard,
    /// No censor strikes out its place, nor those beside it.
    FreePress,
}

/// Something that one tab hands to the town, or to another tab.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    Coins(Amount),
    Stamp,
    /// A rune for the forge.
    Prize(Rune),
    /// The day's rare charter, for a coming draft.
    Rare,

    /// Mends the wall.
    Stones(Amount),
    /// Gives the units back this much vitality.
    Care(Amount),
    /// More fighters for the smallest horde.
    Heads(u8),
    /// One of the tuning's recruits comes to today's market.
    Recruit(Name),

    /// More steps for the hero today.
    Steps(u8),
    /// Shows the hero more of the land.
    Map(u8),
    /// Gives the hero back this many hit points.
    Salve(u8),

    /// One more meal for the pets today.
    Meal,
    Playtime,
    /// This much energy and fun for every pet.
    Treat(u8),
}

impl Law {
    pub fn new(id: Name, effects: Arc<[Effect]>) -> Self {
        Self { id, effects, settings: vec![] }
    }

    /// What it adds or multiplies. A law has one sum at most.
    pub fn sum(&self) -> Option<(Way, &Sum)> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Add(sum) => Some((Way::Add, sum)),
            Effect::Times(sum) => Some((Way::Times, sum)),
            _ => None,
        })
    }

    /// What it gives when it is passed.
    pub fn first_gifts(&self) -> impl Iterator<Item = &Gift> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Now(gift) => Some(gift),
            _ => None,
        })
    }

    pub fn gifts_on(&self, happened: Trigger) -> impl Iterator<Item = &Gift> {
        self.effects.iter().filter_map(move |effect| match effect {
            Effect::On { trigger, gift } if *trigger == happened => Some(gift),
            _ => None,
        })
    }

    /// Whether something makes it grow, or give.
    pub fn is_fed_by(&self, happened: Trigger) -> bool {
        let grows = self.sum().is_some_and(|(_, sum)| sum.trigger() == Some(happened));
        grows || self.gifts_on(happened).next().is_some()
    }

    pub fn perks(&self, when: When) -> impl Iterator<Item = Perk> {
        self.effects.iter().filter_map(move |effect| match *effect {
            Effect::Perk(edge) => Some(Perk { source: self.id.clone(), edge, when }),
            _ => None,
        })
    }
}
