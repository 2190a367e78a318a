//! What the player can do in a campaign, and what can come of it.

use super::{
    charter::Build,
    law::Gift,
    prize::Prize,
    story::StoryStage,
    tuning::{Link, Service},
};
use crate::{
    games::arena::{self, Edge, Gate, Tag, Way},
    kit::game::{Family, GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::{Amount, Name},
};

/// What turns the town's one calendar, on or back. Each tab has its own commands, and the town its [`Order`]s.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Next,
    /// Tries a lost night again.
    Retry,
    /// Takes back the last order about the scroll.
    Undo,
}

/// What the player can ask of the town. Offers, places, prizes and knacks are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// With no place, it goes last.
    Charter {
        number: usize,
        place: Option<usize>,
    },
    /// Takes coins in place of a charter.
    Pass,
    Move {
        from: usize,
        to: usize,
    },
    Sell(usize),
    /// Spends a leaf of the hero's gold on the charter at a place.
    Gild(usize),
    /// Buys one more place on the scroll.
    Widen,
    /// Buys another draft.
    Redraft,
    /// Given again, it takes the dare back.
    Dare,
    Favour(Family),
    /// With no gate, the hero sleeps tonight.
    Guard(Option<Gate>),
    Knack {
        pet: Name,
        number: usize,
    },
    /// The pet changes places with that gate's mascot.
    Post {
        pet: Name,
        gate: Gate,
    },
    Forge {
        prize: usize,
        unit: Tag,
    },
    Heal,
    Mend,
}

/// What passes between the tabs. Charters go by their ids.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened(Link),
    Drafted,
    Chartered(Name),
    Passed { coins: Amount },
    Moved { charter: Name, place: usize },
    Sold { charter: Name, coins: Amount },
    Widened { places: usize },
    GoldLeaf,
    Gilded(Name),
    Crested(Build),
    Grew { source: Name, way: Way, before: Amount, after: Amount },
    // It will be in a coming draft.
    WonRare(Name),
    Dared(bool),
    DareFailed,
    Postage { coins: Amount },
    Stamp { stamps: u8 },
    FavoursOffered(Vec<Family>),
    Favoured { family: Family, favour: Name },
    Story { family: Family, stage: StoryStage },
    // A charter, a favour or the omen acted.
    Gave { source: Name, gift: Gift },
    Knack { name: Name, knack: Name, edge: Edge },
    Cheers { name: Name, gate: Gate },
    // A night on guard took these steps from the next day.
    Tired { name: Name, steps: u8 },
    Treasure { coins: Amount },
    Guards { name: Name, gate: Option<Gate> },
    Posted(Service),
    Forged { prize: Prize },
    Healed { vitality: Amount },
    Mended { wall: Amount },
    Retried { day: u8 },
    Undone,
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
    NoDraft,
    NoCharter {
        number: usize,
        offered: usize,
    },
    ScrollFull,
    NoPlace {
        place: usize,
        last: usize,
    },
    SamePlace,
    /// The offer is on the scroll already, and can go nowhere else.
    StandsAt {
        place: usize,
    },
    Widest,
    NoGoldLeaf {
        gold: u32,
    },
    /// It is gilded already, or has no figure of its own.
    TakesNoGold(Name),
    NoFavour {
        family: Family,
        offered: Vec<Family>,
    },
    HeroAway,
    AlreadySo {
        name: Name,
        gate: Option<Gate>,
    },
    NoPet(Name),
    /// It has not been named rightly.
    Unnamed(Name),
    HasKnack(Name),
    NoKnack {
        number: usize,
    },
    NoStamp,
    NoPrize {
        prize: usize,
    },
    NobodyWounded,
    WallWhole,
    NothingToRetry,
    NothingToUndo,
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
    /// The scroll will multiply most that way, over the nights to come.
    StrongestScroll,
    NothingBetter,
    CanHold,
    HardLetter,
    /// The hero's steps are worth more than the guard.
    KeepsSteps,
    /// The dish or toy feeds this charter.
    Feeds {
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
            Self::Charter { .. }
            | Self::Pass
            | Self::Move { .. }
            | Self::Sell(_)
            | Self::Gild(_)
            | Self::Widen
            | Self::Redraft => Scope::Town,
            Self::Dare => Scope::Tab(Tab::Arena),
            Self::Knack { .. } | Self::Post { .. } => Scope::Tab(Tab::Colony),
            Self::Guard(_) => Scope::Tab(Tab::Hero),
            Self::Favour(_) | Self::Forge { .. } | Self::Heal | Self::Mend => Scope::Tab(Tab::Mail),
        }
    }
}

impl Order {
    pub fn takes_a_stamp(&self) -> bool {
        self.service().is_some() || matches!(self, Self::Move { .. } | Self::Post { .. })
    }

    /// The building that the order is posted to, if it needs a letter.
    pub fn service(&self) -> Option<Service> {
        match self {
            Self::Forge { .. } => Some(Service::Forge),
            Self::Heal => Some(Service::Infirmary),
            Self::Mend => Some(Service::Mason),
            _ => None,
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
