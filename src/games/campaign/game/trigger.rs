//! The things that happen on the four tabs, as the laws count them.

use std::collections::BTreeMap;

use crate::{
    kit::game::Tab,
    rules::{Keyword, colony::Need, content::Treat, keywords},
};

keywords!(
    /// What makes a charter grow, or sets a gift off.
    pub enum Trigger {
        Dawn = "dawn",
        /// The forge, the mason or the infirmary took an order.
        StampSpent = "stamp-spent",

        /// A gate was raided, and cost the wall nothing.
        GateHeld = "gate-held",
        Breach = "breach",
        /// Once for each raider.
        Slain = "slain",
        DareHeld = "dare-held",

        Step = "step",
        Fight = "fight",
        Dig = "dig",
        CampOut = "camp-out",
        SleepAtHome = "sleep-at-home",
        /// Once for each coin that it adds to the purse.
        Treasure = "treasure",
        Errand = "errand",
        Guarded = "guarded",

        /// A pet was served it, or took its share.
        Favourite = "favourite",
        FavouriteDish = "favourite-dish",
        FavouriteToy = "favourite-toy",
        Meal = "meal",
        Drum = "drum",
        Honey = "honey",
        Kite = "kite",

        /// It was delivered at the first knock.
        Letter = "letter",
    }
);

/// How many times each trigger has come about since the first dawn.
pub type Deeds = BTreeMap<Trigger, u32>;

impl Trigger {
    /// What a dish or a toy brings about, and how many times, when it delights so many pets.
    pub fn of_a_serving(treat: Treat, delighted: u32) -> Vec<(Self, u32)> {
        let mut all = vec![(Self::Favourite, delighted)];
        match treat.need() {
            Need::Energy => all.extend([(Self::FavouriteDish, delighted), (Self::Meal, 1)]),
            Need::Fun => all.push((Self::FavouriteToy, delighted)),
        }
        all.extend(Self::find(treat.keyword()).map(|served| (served, 1)));
        all
    }

    /// Where the player brings it about. The dawn comes by itself.
    pub fn tab(self) -> Option<Tab> {
        use Trigger::*;
        match self {
            Dawn | StampSpent => None,
            GateHeld | Breach | Slain | DareHeld => Some(Tab::Arena),
            Step | Fight | Dig | CampOut | SleepAtHome | Treasure | Errand | Guarded => {
                Some(Tab::Hero)
            }
            Favourite | FavouriteDish | FavouriteToy | Meal | Drum | Honey | Kite => {
                Some(Tab::Colony)
            }
            Letter => Some(Tab::Mail),
        }
    }
}
