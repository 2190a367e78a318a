//! The army's strength as a whole.

use super::{pieces::Unit, town::Town};
use crate::rules::{Amount, arena::Rune};

impl Town {
    /// The strength of all the units, wherever they stand.
    pub fn army(&self) -> Amount {
        self.units.iter().map(|unit| unit.company.troop.power().strength).sum()
    }

    /// The most strength that a rune could add to one unit.
    pub fn most_gained_by(&self, rune: Rune) -> Amount {
        let gain = |unit: &Unit| {
            let mut troop = unit.company.troop.clone();
            troop.weapon = self.improved(unit.tag, rune).ok()?;
            Some(troop.power().strength - unit.company.troop.power().strength)
        };
        self.units.iter().filter_map(gain).max().unwrap_or_default()
    }
}
