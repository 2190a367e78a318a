//! What the companion's friendship brings: one gift for each day with a visit.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::kit::{
    draw::pets::{Thing, Trick},
    game::tuning,
};

pub(super) static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| tuning(include_str!("../../assets/colony/companion.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub sleep: Hours,
    pub long_absence: i64,
    gifts: Vec<Gift>,
    letter_every: usize,
}

#[derive(Deserialize)]
pub(super) struct Hours {
    pub from: u32,
    pub until: u32,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    Thing(Thing),
    Trick(Trick),
    Letter,
    Pennant,
}

#[derive(Clone, Copy, Default)]
pub struct Friendship {
    /// How many different days have had a visit.
    pub days: usize,
}

impl Friendship {
    /// One for each day, from the first.
    pub fn gifts(self) -> impl Iterator<Item = &'static Gift> {
        let later = (1_usize..).map(|day| {
            if day.is_multiple_of(TUNING.letter_every) { &Gift::Letter } else { &Gift::Pennant }
        });
        TUNING.gifts.iter().chain(later).take(self.days)
    }

    pub fn count(self, gift: &Gift) -> usize {
        self.gifts().filter(|given| *given == gift).count()
    }

    pub fn things(self) -> Vec<&'static Thing> {
        let thing = |gift: &'static Gift| if let Gift::Thing(it) = gift { Some(it) } else { None };
        self.gifts().filter_map(thing).collect()
    }

    pub fn tricks(self) -> Vec<Trick> {
        let trick = |gift: &Gift| if let Gift::Trick(trick) = gift { Some(*trick) } else { None };
        self.gifts().filter_map(trick).collect()
    }
}
