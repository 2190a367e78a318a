//! What the player can do in a campaign, and what can come of it.

use super::{
    law::{Gift, Law},
    prize::Prize,
    story::StoryStage,
    tuning::{Link, Service},
};
use crate::{
    games::arena::{self, Gate, Perk, Tag},
    kit::game::{Family, GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::{Amount, Name},
};

/// What turns the town's one calendar. Each tab has its own commands, and the town its [`Order`]s.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Next,
    /// Tries a lost night again.
    Retry,
}

/// What the player can ask of the council, the families, the hero or the town's services.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The charters on offer are numbered from 1.
    Charter(usize),
    Favour(Family),
    /// With no gate, the hero sleeps tonight.
    Guard(Option<Gate>),
    /// Prizes are numbered from 1.
    Forge {
        prize: usize,
        unit: Tag,
    },
    Heal,
    Mend,
}

/// What passes between the tabs.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened(Link),
    Postage { coins: Amount },
    Stamp { stamps: u8 },
    // A stamp beyond the `most` that can be kept is sold for these coins.
    SpareStamp { most: u8, coins: Amount },
    Drafted,
    Chartered(Law),
    Crested(Law),
    FavoursOffered(Vec<Family>),
    Favoured { family: Family, favour: Law },
    Story { family: Family, stage: StoryStage },
    // A law, a favour or an errand acted, at a gate if that matters.
    Gave { source: Name, gift: Gift, gate: Option<Gate> },
    Knack { name: Name, gate: Gate, perk: Perk },
    KnackForfeited { name: Name, gate: Gate },
    // A night on guard took these steps from the next day.
    Tired { name: Name, steps: u8 },
    Treasure { coins: Amount },
    Brought(Prize),
    Guards { name: Name, gate: Option<Gate> },
    Posted { service: Service, knocks: usize },
    Forged { prize: Prize, unit: Tag },
    Healed { vitality: Amount },
    Mended { wall: Amount },
    Memorial { name: Name, gate: Gate },
    Retried { day: u8 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// An order that the Arena cannot carry out, such as one that the purse cannot pay.
    InTheArena(arena::Refusal),
    /// No tab can end its day alone.
    OneCalendar,
    NotYet {
        day: u8,
    },
    /// `next` is the day of the next draft, if one is still to come.
    NoDraft {
        next: Option<u8>,
    },
    NoCharter {
        number: usize,
        offered: usize,
    },
    NoFavour {
        family: Family,
        offered: Vec<Family>,
    },
    HeroAway,
    AlreadySo {
        name: Name,
        gate: Option<Gate>,
    },
    NoStamp,
    NoPrize {
        prize: usize,
    },
    NobodyWounded,
    WallWhole,
    NothingToRetry,
    Over,
    NotOver,
    OneDailyADay,
}

/// Why the planner makes a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    SavesWall {
        wall: Amount,
    },
    LaterNights,
    /// The charter goes with those that the town has.
    Builds,
    BeginsStory,
    /// The hero's steps are worth more than the guard.
    KeepsSteps,
    /// The dish or toy sets off this law.
    SetsOff {
        law: Name,
    },
    AllDone,
}

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Town
    }

    fn ends_the_day(&self) -> bool {
        *self == Self::Next
    }
}

impl GameCommand for Order {
    fn scope(&self) -> Scope {
        match self {
            Self::Charter(_) => Scope::Town,
            Self::Guard(_) => Scope::Tab(Tab::Hero),
            Self::Favour(_) | Self::Forge { .. } | Self::Heal | Self::Mend => Scope::Tab(Tab::Mail),
        }
    }
}

impl Order {
    /// The building that the order is posted to, if it needs a letter.
    pub fn service(self) -> Option<Service> {
        match self {
            Self::Charter(_) | Self::Favour(_) | Self::Guard(_) => None,
            Self::Forge { .. } => Some(Service::Forge),
            Self::Heal => Some(Service::Infirmary),
            Self::Mend => Some(Service::Mason),
        }
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Town
    }

    fn restarts(&self) -> bool {
        matches!(self, Self::Retried { .. })
    }
}

impl GameRefusal for Refusal {}

impl From<arena::Refusal> for Refusal {
    fn from(refusal: arena::Refusal) -> Self {
        Self::InTheArena(refusal)
    }
}
