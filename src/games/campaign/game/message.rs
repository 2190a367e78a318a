//! What the player can do in a campaign, and what can come of it.

use super::{
    law::{Gift, Law},
    prize::Prize,
    story::Stage,
    tuning::{Link, Service},
};
use crate::{
    games::{
        arena::{self, Gate, Perk, Tag},
        minigames,
    },
    kit::game::{Family, Scope, Tab},
    rules::{Amount, Name},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    OnTab(minigames::Command),
    Order(Order),
    Next,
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

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    OnTab(minigames::Event),
    InTown(Event),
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
    Story { family: Family, stage: Stage },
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
    OnTab(minigames::Refusal),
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
    OnTab(minigames::Reason),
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

impl Command {
    pub fn scope(&self) -> Scope {
        match self {
            Self::OnTab(command) => Scope::Tab(command.tab()),
            Self::Order(order) => order.scope(),
            Self::Next | Self::Retry => Scope::Town,
        }
    }
}

impl Order {
    pub fn scope(self) -> Scope {
        match self {
            Self::Charter(_) => Scope::Town,
            Self::Guard(_) => Scope::Tab(Tab::Hero),
            Self::Favour(_) | Self::Forge { .. } | Self::Heal | Self::Mend => Scope::Tab(Tab::Mail),
        }
    }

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

impl Happening {
    pub fn scope(&self) -> Scope {
        match self {
            Self::OnTab(event) => Scope::Tab(event.tab()),
            Self::InTown(_) => Scope::Town,
        }
    }
}

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<minigames::Refusal> for Refusal {
    fn from(refusal: minigames::Refusal) -> Self {
        Self::OnTab(refusal)
    }
}

impl From<arena::Refusal> for Refusal {
    fn from(refusal: arena::Refusal) -> Self {
        Self::OnTab(refusal.into())
    }
}
