//! Where the cursor can be, what it can carry, and the order that putting it down would give.

use crate::games::arena::game::{Command, Gate, Tag, Town, Unit};

/// Where the cursor is: on a stall of the market, or on a place at a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// By the offer's number.
    Stall(usize),
    /// A gate's places count from 0.
    Post(Gate, usize),
}

/// What has been picked up, and is still to be put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Offer(usize),
    Unit(Tag),
}

impl Spot {
    pub fn of_unit(town: &Town, tag: Tag) -> Option<Self> {
        let gate = town.unit(tag).ok()?.gate;
        Some(Self::Post(gate, town.garrison(gate).position(|unit| unit.tag == tag)?))
    }

    pub fn gate(self) -> Option<Gate> {
        match self {
            Self::Post(gate, _) => Some(gate),
            Self::Stall(_) => None,
        }
    }

    pub fn unit(self, town: &Town) -> Option<&Unit> {
        match self {
            Self::Post(gate, place) => town.garrison(gate).nth(place),
            Self::Stall(_) => None,
        }
    }
}

impl Held {
    pub fn is_rune(self, town: &Town) -> bool {
        match self {
            Self::Offer(number) => town.offer(number).is_ok_and(|offer| offer.rune().is_some()),
            Self::Unit(_) => false,
        }
    }

    /// Whether it can only be paid for in the place of a unit.
    pub fn needs_a_sale(self, town: &Town) -> bool {
        match self {
            Self::Offer(number) => town.offer(number).is_ok_and(|offer| town.needs_a_sale(offer)),
            Self::Unit(_) => false,
        }
    }

    /// What putting it down at a spot would do, if anything.
    pub fn order(self, town: &Town, spot: Spot) -> Option<Command> {
        let gate = spot.gate()?;
        let occupant = spot.unit(town).map(|unit| unit.tag);
        match (self, occupant) {
            (Self::Offer(offer), _) if self.is_rune(town) => {
                Some(Command::Bind { offer, unit: occupant? })
            }
            (Self::Offer(offer), Some(unit)) if town.can_join(offer, unit).is_ok() => {
                Some(Command::Join { offer, unit })
            }
            (Self::Offer(offer), Some(unit)) => Some(Command::Replace { offer, unit }),
            (Self::Offer(offer), None) => Some(Command::Buy { offer, gate }),
            (Self::Unit(unit), _) if town.unit(unit).ok()?.gate == gate => None,
            (Self::Unit(unit), Some(other)) => Some(Command::Swap { unit, other }),
            (Self::Unit(unit), None) => Some(Command::Move { unit, gate }),
        }
    }
}
