//! What the player can do in a campaign, and what can come of it.

use super::{
    prize::Prize,
    tuning::{Link, Service},
};
use crate::{
    games::{
        gates::{self, Gate, Tag},
        minigames,
    },
    kit::game::{Scope, Tab},
    rules::{Amount, Name},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    OnTab(minigames::Command),
    Order(Order),
    Next,
    Retry,
}

/// What the player can ask of the hero or of the town's services.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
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
    Wager { coins: Amount, boost: Amount },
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
    SavesWall { wall: Amount },
    LaterNights,
    AllDone,
}

impl Command {
    pub fn scope(&self) -> Scope {
        match self {
            Self::OnTab(command) => Scope::Tab(command.tab()),
            Self::Order(order) => Scope::Tab(order.tab()),
            Self::Next | Self::Retry => Scope::Town,
        }
    }
}

impl Order {
    pub fn tab(self) -> Tab {
        match self {
            Self::Guard(_) => Tab::Hero,
            Self::Forge { .. } | Self::Heal | Self::Mend => Tab::Mail,
        }
    }

    /// The building that the order is posted to. The hero needs no letter.
    pub fn service(self) -> Option<Service> {
        match self {
            Self::Guard(_) => None,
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

impl From<gates::Refusal> for Refusal {
    fn from(refusal: gates::Refusal) -> Self {
        Self::OnTab(refusal.into())
    }
}
