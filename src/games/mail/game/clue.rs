//! What the street says about the day's movers.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FamilyId, Roof, Street};
use crate::rules::{Keyword, keywords, mail::DoorNumber};

keywords!(
    /// How two doors stand to each other. Each holds both ways.
    pub enum Relation {
        Opposite = "opposite",
        NextDoor = "next_door",
        SameRoof = "same_roof",
        SameSide = "same_side",
    }
);
keywords!(
    /// A side of the street, by its door numbers.
    pub enum Side {
        Odd = "odd",
        Even = "even",
    }
);
keywords!(
    /// What a building can be asked about a family's new house.
    pub enum Topic {
        Roof = "roof",
        Side = "side",
        End = "end",
    }
);

/// Something about one family's new house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Roof(Roof),
    Side(Side),
    /// Whether it is at an end of the street.
    End(bool),
    /// Whether it is across the road from the old one.
    Crossed(bool),
    /// Whether it stood empty yesterday, so that unread mail followed at once and not through the tray.
    Forwarded(bool),
    Family(Relation, FamilyId),
    /// Next door to the building at this door.
    Beside(DoorNumber),
}

/// A fact about one family, or a lit window at one door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    /// It means nothing if a family that it names has left town.
    About(FamilyId, Fact),
    /// One of the movers lives here now.
    Lit(DoorNumber),
}

/// A clue with the names that it takes to tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gossip {
    pub clue: Clue,
    pub street: Arc<Street>,
}

/// A clue that a building gives only when it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub building: DoorNumber,
    pub family: FamilyId,
    pub topic: Topic,
    pub answer: Option<Fact>,
}

impl Question {
    pub fn clue(&self) -> Option<Clue> {
        self.answer.map(|fact| Clue::About(self.family, fact))
    }
}

impl Topic {
    /// The topic that a fact answers, if a building can be asked for it.
    pub fn of(fact: Fact) -> Option<Self> {
        match fact {
            Fact::Roof(_) => Some(Self::Roof),
            Fact::Side(_) => Some(Self::Side),
            Fact::End(_) => Some(Self::End),
            Fact::Crossed(_) | Fact::Forwarded(_) | Fact::Family(..) | Fact::Beside(_) => None,
        }
    }

    /// Exactly one of these is true of any house.
    pub fn answers(self) -> Vec<Fact> {
        match self {
            Self::Roof => Roof::ALL.iter().copied().map(Fact::Roof).collect(),
            Self::Side => Side::ALL.iter().copied().map(Fact::Side).collect(),
            Self::End => vec![Fact::End(true), Fact::End(false)],
        }
    }
}

impl Clue {
    /// The family that it is about, which is the one that tells it.
    pub fn speaker(self) -> Option<FamilyId> {
        match self {
            Self::About(family, _) => Some(family),
            Self::Lit(_) => None,
        }
    }

    /// The families that it names.
    pub fn families(self) -> Vec<FamilyId> {
        match self {
            Self::About(family, Fact::Family(_, other)) => vec![family, other],
            Self::About(family, _) => vec![family],
            Self::Lit(_) => vec![],
        }
    }

    /// Whether every family and door that it names is one of this street's.
    pub(super) fn fits(self, street: &Street) -> bool {
        match self {
            Self::About(family, _) if !street.has(family) => false,
            Self::About(_, Fact::Beside(door)) => street.building(door).is_some(),
            Self::About(family, Fact::Family(_, other)) => street.has(other) && family != other,
            Self::About(..) => true,
            Self::Lit(door) => street.houses().has(Some(door)),
        }
    }
}
