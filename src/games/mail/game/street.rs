//! What never changes during a game: the doors, their looks, and the families' names.

use serde::{Deserialize, Serialize};

use super::Places;
use crate::{
    kit::game::Family,
    rules::{Invalid, Name, keywords, mail::DoorNumber, require},
};

pub const MIN_DOORS: usize = 8;
pub const MAX_DOORS: usize = 14;

keywords!(
    pub enum Roof {
        Pointed = "pointed",
        Flat = "flat",
        Domed = "domed",
    }
);

/// What stands behind one door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lot {
    House(Roof),
    Building(Name),
}

/// An index into the street's families.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FamilyId(pub(super) usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Street {
    lots: Vec<Lot>,
    families: Vec<Name>,
}

impl Street {
    pub(super) fn new(lots: Vec<Lot>, mut families: Vec<Name>) -> Self {
        families.sort_unstable();
        Self { lots, families }
    }

    pub fn lots(&self) -> impl ExactSizeIterator<Item = (DoorNumber, &Lot)> {
        self.lots.iter().enumerate().map(|(index, lot)| (DoorNumber(index + 1), lot))
    }

    pub fn lot(&self, door: DoorNumber) -> Option<&Lot> {
        self.lots.get(door.0.checked_sub(1)?)
    }

    pub fn building(&self, door: DoorNumber) -> Option<&Name> {
        match self.lot(door)? {
            Lot::Building(name) => Some(name),
            Lot::House(_) => None,
        }
    }

    pub fn roof(&self, door: DoorNumber) -> Option<Roof> {
        match self.lot(door)? {
            Lot::House(roof) => Some(*roof),
            Lot::Building(_) => None,
        }
    }

    pub fn families(&self) -> impl ExactSizeIterator<Item = FamilyId> + use<> {
        (0..self.families.len()).map(FamilyId)
    }

    pub fn name(&self, family: FamilyId) -> &Name {
        &self.families[family.0]
    }

    /// Which of the town's twelve it is. An older save has strangers too.
    pub fn cast(&self, family: FamilyId) -> Option<Family> {
        Family::named(self.name(family))
    }

    pub fn houses(&self) -> Places {
        self.matching(|lot| matches!(lot, Lot::House(_)))
    }

    pub fn buildings(&self) -> Places {
        self.matching(|lot| matches!(lot, Lot::Building(_)))
    }

    pub fn roofed(&self, roof: Roof) -> Places {
        self.matching(|lot| matches!(lot, Lot::House(own) if *own == roof))
    }

    /// The four doors at the two ends.
    pub fn ends(&self) -> Places {
        [1, 2, self.lots.len() - 1, self.lots.len()].into_iter().map(DoorNumber).collect()
    }

    fn matching(&self, test: impl Fn(&Lot) -> bool) -> Places {
        self.lots().filter(|(_, lot)| test(lot)).map(|(door, _)| door).collect()
    }

    pub(super) fn has(&self, family: FamilyId) -> bool {
        family.0 < self.families.len()
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        require!((MIN_DOORS..=MAX_DOORS).contains(&self.lots.len()));
        require!(self.lots.len().is_multiple_of(2));
        require!(self.families.len() < self.houses().len() as usize);
        require!(self.families.is_sorted_by(|first, second| first < second));
        Ok(())
    }
}
