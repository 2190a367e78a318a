//! Doors. Only the post office can make one or knock at it.

use std::{fmt, sync::LazyLock};

use imbl::Vector;
use serde::{Deserialize, Serialize};

use crate::rules::{Name, Text};

/// The address that every building accepts.
pub const BROADCAST: &str = "citybroadcast";

/// From 1, in the order that the doors were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DoorNumber(pub usize);

impl DoorNumber {
    pub const FIRST: Self = Self(1);

    /// The door at this position in a list that starts from 0.
    pub fn at(index: usize) -> Self {
        Self(index + 1)
    }
}

impl fmt::Display for DoorNumber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Occupant {
    Building(Name),
    House(Option<Name>),
}

/// Words for the three sorts of door, in one language.
pub trait Signwriter {
    fn building(&self, name: &str) -> String;
    fn house(&self, family: &str) -> String;
    fn empty_house(&self) -> String;
}

/// A door's sign. It can be printed, but a building's name cannot be taken from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label(Occupant);

impl Label {
    pub fn print(&self, signwriter: &impl Signwriter) -> String {
        match &self.0 {
            Occupant::Building(name) => signwriter.building(name.as_str()),
            Occupant::House(Some(family)) => signwriter.house(family.as_str()),
            Occupant::House(None) => signwriter.empty_house(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    label: Label,
    #[serde(default, skip_serializing_if = "Vector::is_empty")]
    mailbox: Vector<Text>,
}

pub(super) fn is_broadcast(address: &Name) -> bool {
    static EVERY_BUILDING: LazyLock<Name> = LazyLock::new(|| Name::literal(BROADCAST));
    *address == *EVERY_BUILDING
}

impl Door {
    pub(super) fn building(name: Name) -> Self {
        Self { label: Label(Occupant::Building(name)), mailbox: Vector::new() }
    }

    pub(super) fn house() -> Self {
        Self { label: Label(Occupant::House(None)), mailbox: Vector::new() }
    }

    pub fn label(&self) -> &Label {
        &self.label
    }

    pub fn is_building(&self) -> bool {
        matches!(self.label.0, Occupant::Building(_))
    }

    pub fn family(&self) -> Option<&Name> {
        match &self.label.0 {
            Occupant::House(family) => family.as_ref(),
            Occupant::Building(_) => None,
        }
    }

    /// Oldest letter first.
    pub fn mailbox(&self) -> &Vector<Text> {
        &self.mailbox
    }

    /// The knock: whether this door takes mail for that address.
    pub(super) fn accepts(&self, address: &Name) -> bool {
        match &self.label.0 {
            Occupant::Building(name) => name == address || is_broadcast(address),
            Occupant::House(family) => family.as_ref() == Some(address),
        }
    }

    pub(super) fn store(&mut self, letter: Text) {
        self.mailbox.push_back(letter);
    }

    pub(super) fn collect(&mut self) -> Vector<Text> {
        std::mem::take(&mut self.mailbox)
    }

    pub(super) fn settle(&mut self, family: Option<Name>) {
        self.label = Label(Occupant::House(family));
    }

    /// Whether the rules could have made it, which a damaged save may not respect.
    pub(super) fn is_sound(&self) -> bool {
        match &self.label.0 {
            Occupant::Building(name) | Occupant::House(Some(name)) => !is_broadcast(name),
            Occupant::House(None) => self.mailbox.is_empty(),
        }
    }
}
