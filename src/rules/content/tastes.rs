//! What a kind of tamagoshi is like at the Picnic.

use serde::{Deserialize, Serialize};

use crate::rules::keywords;

keywords!(
    /// A dish or a toy.
    pub enum Treat {
        Apple = "apple" | "pomme",
        Cake = "cake" | "gâteau",
        Fish = "fish" | "poisson",
        Honey = "honey" | "miel",
        Ball = "ball" | "balle",
        Drum = "drum" | "tambour",
        Kite = "kite" | "cerf-volant",
        Yarn = "yarn" | "pelote",
    }
);

impl Treat {
    pub const DISHES: [Self; 4] = [Self::Apple, Self::Cake, Self::Fish, Self::Honey];
    pub const TOYS: [Self; 4] = [Self::Ball, Self::Drum, Self::Kite, Self::Yarn];
}

keywords!(
    pub enum Nature {
        /// Play fills its fun.
        Dreams = "dreams",
        /// It gains energy when a neighbour is fed.
        Scrounges = "scrounges",
        /// It gains fun when a neighbour plays.
        Mingles = "mingles",
        /// It loses no energy on even nights, but for a storm.
        Naps = "naps",
    }
);

/// Each pair is a dish, then a toy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tastes {
    pub loves: [Treat; 2],
    pub frowns: [Treat; 2],
    pub nature: Option<Nature>,
}

impl Tastes {
    /// What it would both love and frown at, which no kind may.
    pub(super) fn contradiction(&self) -> Option<Treat> {
        self.loves.into_iter().find(|treat| self.frowns.contains(treat))
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_pair =
            |[dish, toy]: [Treat; 2]| Treat::DISHES.contains(&dish) && Treat::TOYS.contains(&toy);
        is_pair(self.loves) && is_pair(self.frowns) && self.contradiction().is_none()
    }
}
