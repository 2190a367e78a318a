//! How one door of a street looks.

use crate::{games::mail::game::Roof, kit::draw::Sprite, rules::mail::DoorNumber};

/// Whether a house shows that somebody is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Household {
    Present,
    Absent,
    /// Somebody has moved in, but it is not known who.
    LampLit,
}

#[derive(Clone, Copy)]
pub enum Facade<'a> {
    House(Roof, Household),
    /// By its name. One that has no picture of its own looks like a hall.
    Building(&'a str),
    Hall,
}

/// The colours of a name plate. Its words always say the same thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plate {
    Plain,
    /// A house that a letter could go to.
    Free,
    Delivered,
    Missed,
    /// The line of gossip that is being read points here.
    Meant,
}

/// A sign on a shut door. The sack's grid uses the same ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Badge {
    Maybe,
    No,
    Yes,
}

impl Badge {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Maybe => "?",
            Self::No => "✗",
            Self::Yes => "✓",
        }
    }
}

pub struct Front<'a> {
    pub door: DoorNumber,
    pub facade: Facade<'a>,
    /// What its plate says after its number.
    pub name: String,
    pub plate: Plate,
    pub badge: Option<Badge>,
    /// Who shows at its window.
    pub head: Option<&'static Sprite>,
    pub is_open: bool,
    pub is_selected: bool,
    /// The letters that show in its mailbox.
    pub letters: usize,
}

impl<'a> Front<'a> {
    pub fn new(door: DoorNumber, facade: Facade<'a>, name: String, plate: Plate) -> Self {
        Self {
            door,
            facade,
            name,
            plate,
            badge: None,
            head: None,
            is_open: false,
            is_selected: false,
            letters: 0,
        }
    }

    /// Shows how the door answered a knock.
    pub fn answer(&mut self, accepted: bool) {
        self.is_open = accepted;
        self.badge = if accepted { None } else { Some(Badge::No) };
    }
}
