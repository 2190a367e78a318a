//! What is given to the post office, and what it reports.

use serde::{Deserialize, Serialize};

use super::{DoorNumber, Label};
use crate::rules::{Name, Text, keywords};

keywords!(
    pub enum Order {
        Greet = "greet",
        Collect = "collect",
    }
);

/// What a door answers to an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Greeting(Label),
    Letter(Text),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub to: Name,
    pub text: Text,
}

/// The office's walk for one piece of mail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// The door in the book, which was tried first.
    pub booked: Option<DoorNumber>,
    pub knocks: usize,
    /// The doors that accepted.
    pub delivered: Vec<DoorNumber>,
}

impl Delivery {
    /// The doors knocked at, in order.
    pub fn route(&self) -> impl Iterator<Item = DoorNumber> {
        let booked = self.booked;
        let others = (1..).map(DoorNumber).filter(move |door| Some(*door) != booked);
        booked.into_iter().chain(others).take(self.knocks)
    }

    /// How many knocks it takes to reach a door, whether or not this walk went so far.
    pub fn turn_of(&self, door: DoorNumber) -> usize {
        match self.booked {
            Some(booked) if booked == door => 1,
            // The door in the book is knocked at only once, so it delays only the doors before it.
            Some(booked) if booked > door => door.0 + 1,
            Some(_) | None => door.0,
        }
    }
}

/// What came of posting several letters again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reposting {
    pub delivered: usize,
    pub undelivered: usize,
    /// Letters that the limit on knocks left untried. They are first in the tray for the next retry.
    pub untried: usize,
    /// The first letter's walk.
    pub first: Option<Delivery>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    ReservedName,
    NoSuchDoor { door: DoorNumber, doors: usize },
    NotAHouse { door: DoorNumber },
    TooManyDoors { limit: usize },
    TooManyLetters { limit: usize },
}
