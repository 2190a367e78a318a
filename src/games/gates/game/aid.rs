//! What the rest of the town can do for the gates, in the campaign.

use super::{
    message::{Event, Refusal},
    pieces::{Gate, Support, Tag},
    town::Town,
};
use crate::rules::{
    Amount,
    arena::{FULL_VITALITY, Rune, Weapon},
};

impl Town {
    pub fn set_support(&mut self, gate: Gate, mut support: Support) {
        if let Some(champion) = &mut support.champion {
            champion.vitality = champion.vitality.min(FULL_VITALITY);
        }
        self.supports[gate as usize] = support;
    }

    pub fn mend(&mut self, stones: Amount) {
        self.wall = (self.wall + stones).min(self.tuning.wall);
    }

    /// The vitality that the units have lost, their fallen included.
    pub fn wounds(&self) -> Amount {
        self.units.iter().map(|unit| unit.company.troop.wounds()).sum()
    }

    /// Gives back up to this much vitality, to the units in order, and returns how much it gave.
    pub fn heal(&mut self, care: Amount) -> Amount {
        self.settle();
        let mut unused = care;
        for unit in &mut self.units {
            unused = unit.company.troop.heal(unused);
        }
        care - unused
    }

    /// Binds a rune that does not come from the market.
    pub fn bind(&mut self, unit: Tag, rune: Rune) -> Result<Event, Refusal> {
        let weapon = self.improved(unit, rune)?;
        self.settle();
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(Event::Bound { unit, rune })
    }

    /// Gives a whole unit a new weapon, which takes over the runes of the old one.
    pub fn arm(&mut self, unit: Tag, mut weapon: Weapon) -> Result<Event, Refusal> {
        for rune in self.unit(unit)?.company.troop.weapon.runes() {
            weapon.improve(*rune).map_err(|_| Refusal::Overloaded { unit })?;
        }
        let kind = weapon.kind().clone();
        self.settle();
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(Event::Armed { unit, kind })
    }
}
