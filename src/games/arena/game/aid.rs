//! What the rest of the town can do for the gates, in the campaign.

use std::sync::Arc;

use super::{
    market::{Offer, Ware},
    message::Refusal,
    pieces::{Gate, Support, Tag},
    scroll::Clause,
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

    pub fn set_scroll(&mut self, scroll: Vec<Clause>) {
        self.scroll = Arc::from(scroll);
    }

    /// Rebuilds the wall whole, at another size.
    #[cfg(test)]
    pub fn resize_wall(&mut self, whole: Amount) {
        self.tuning.wall = whole;
        self.wall = whole;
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
    pub fn bind(&mut self, unit: Tag, rune: Rune) -> Result<(), Refusal> {
        let weapon = self.improved(unit, rune)?;
        self.settle();
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(())
    }

    /// Gives a whole unit a new weapon, which takes over the runes of the old one.
    pub fn arm(&mut self, unit: Tag, mut weapon: Weapon) -> Result<(), Refusal> {
        for rune in self.unit(unit)?.company.troop.weapon.runes() {
            weapon.improve(*rune).map_err(|_| Refusal::Overloaded { unit })?;
        }
        self.settle();
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(())
    }

    /// Adds unhurt fighters to the smallest horde, and returns its gate.
    pub fn reinforce(&mut self, heads: u32) -> Option<Gate> {
        let hordes = self.units.iter_mut().filter(|unit| unit.company.is_horde());
        let smallest = hordes.min_by_key(|unit| unit.company.troop.standing())?;
        smallest.company.grow(heads);
        let gate = smallest.gate;
        self.settle();
        Some(gate)
    }

    /// Puts a gift or a trophy on sale until dusk. In a full market, it ousts the dearest offer.
    pub fn add_offer(&mut self, ware: Ware, price: Amount) {
        self.settle();
        self.shelve(Offer { ware, price, special: true });
    }
}
