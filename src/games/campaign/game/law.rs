//! The one language of charters, favours and stories: what they give, and when.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    games::arena::{Edge, Levy, Perk, When},
    kit::game::Tab,
    rules::{Amount, Name, arena::Rune, colony::Need, content::Treat, keywords},
};

/// A rule that the town lives by. Its id finds its name and its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Law {
    pub id: Name,
    pub effects: Arc<[Effect]>,
}

/// One clause of a law.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Given once, when the law is passed.
    Now(Gift),
    /// Given each time that something happens.
    On {
        trigger: Trigger,
        gift: Gift,
    },
    /// A rule at every gate.
    Perk {
        edge: Edge,
        #[serde(default)]
        when: When,
    },
    Privilege(Privilege),
}

/// Something that one tab hands to the town, or to another tab.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    Coins(Amount),
    /// One coin for each so many in the purse.
    Interest(u8),
    /// A lasting change to the coins that each dawn pays.
    Wage(i8),
    Stamp,
    /// A rune for the forge.
    Prize(Rune),

    /// Mends the wall.
    Stones(Amount),
    /// Gives the units back this much vitality.
    Care(Amount),
    /// More fighters for the smallest horde.
    Heads(u8),
    /// One of the tuning's recruits comes to today's market.
    Recruit(Name),
    /// A lasting change to what the market sells.
    Levy(Levy),
    /// A rule for one night: at the gate that set it off, or else at all three.
    Tonight(Edge),
    /// Takes this many raiders from tonight's largest raid.
    Bury(u8),
    /// Halves tonight's largest raid.
    Halve,
    /// Sends tonight's smallest raid home.
    CallOff,
    /// Takes away one of the warlord's rules.
    Strip,

    /// More steps for the hero today.
    Steps(u8),
    DailySteps(u8),
    /// More kilograms for the hero's bag.
    Capacity(u8),
    /// Shows the hero more of the land.
    Map(u8),
    /// Gives the hero back this many hit points.
    Salve(u8),
    /// More strength for the hero's weapon.
    Sharpen(u8),

    /// One more meal for the pets today.
    Meal,
    Playtime,
    DailyMeal,
    /// This much energy and fun for every pet.
    Treat(u8),
    /// One more storm, on a night to come.
    Storm,
}

/// What can set a gift off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Dawn,
    /// A gate was raided, and cost the wall nothing.
    GateHeld,
    AllHeld,
    /// At least this many raiders fell in one night.
    Slain(u32),
    /// The hero stood guard.
    Guarded,

    FoeBeaten,
    Dig,
    CaveIn,
    CampOut,
    /// The hero brought the day's first treasure home.
    Treasure,
    ErrandDone,

    Served(Treat),
    /// A pet was served it, or took its share.
    FavouriteDish,
    FavouriteToy,

    /// A letter was delivered at the first knock.
    CleanLetter,
    PerfectRound,
    /// The forge, the mason or the infirmary took an order.
    Ordered,
}

keywords!(
    /// A rule of the campaign itself that a law lifts or widens.
    pub enum Privilege {
        /// Guarding costs the hero no steps.
        FreeGuard = "free_guard",
        /// The forge takes no stamp.
        FreeForge = "free_forge",
        /// The mason's price does not rise.
        FlatMason = "flat_mason",
        SecondFavour = "second_favour",
        /// Each knack also serves the next gate.
        SharedKnacks = "shared_knacks",
        /// A breach frightens no pet.
        Fearless = "fearless",
    }
);

impl Trigger {
    pub fn favourite(need: Need) -> Self {
        match need {
            Need::Energy => Self::FavouriteDish,
            Need::Fun => Self::FavouriteToy,
        }
    }

    /// Where the player brings it about. The dawn comes by itself, and orders are given in town.
    fn tab(self) -> Option<Tab> {
        use Trigger::*;
        match self {
            Dawn | Ordered => None,
            GateHeld | AllHeld | Slain(_) => Some(Tab::Arena),
            Guarded | FoeBeaten | Dig | CaveIn | CampOut | Treasure | ErrandDone => Some(Tab::Hero),
            Served(_) | FavouriteDish | FavouriteToy => Some(Tab::Colony),
            CleanLetter | PerfectRound => Some(Tab::Mail),
        }
    }

    fn is_met_by(self, happened: Self) -> bool {
        match (self, happened) {
            (Self::Slain(least), Self::Slain(slain)) => slain >= least,
            _ => self == happened,
        }
    }
}

impl Law {
    /// What it gives when it is passed.
    pub fn first_gifts(&self) -> impl Iterator<Item = &Gift> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Now(gift) => Some(gift),
            _ => None,
        })
    }

    pub fn gifts_on(&self, happened: Trigger) -> impl Iterator<Item = &Gift> {
        self.effects.iter().filter_map(move |effect| match effect {
            Effect::On { trigger, gift } if trigger.is_met_by(happened) => Some(gift),
            _ => None,
        })
    }

    /// The tab whose play sets it off, if any.
    pub fn earned_on(&self) -> Option<Tab> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::On { trigger, .. } => trigger.tab(),
            _ => None,
        })
    }

    pub fn perks(&self) -> impl Iterator<Item = Perk> {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Perk { edge, when } => Some(Perk { source: self.id.clone(), edge, when }),
            _ => None,
        })
    }

    pub fn grants(&self, privilege: Privilege) -> bool {
        self.effects.contains(&Effect::Privilege(privilege))
    }
}
