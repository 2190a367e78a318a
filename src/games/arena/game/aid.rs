//! What the rest of the town can do for the gates, in the campaign.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    market::{Levy, Offer, Ware},
    message::{Due, Event, Refusal},
    pieces::{Gate, Support, Tag, resized},
    raid::{Raid, Rank},
    town::Town,
};
use crate::rules::{
    Amount,
    arena::{FULL_VITALITY, Rune, Weapon},
};

/// How many of a raid never come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cut {
    Heads(u32),
    /// Rounded down.
    Half,
}

impl Town {
    pub fn set_support(&mut self, gate: Gate, mut support: Support) {
        if let Some(champion) = &mut support.champion {
            champion.vitality = champion.vitality.min(FULL_VITALITY);
        }
        self.supports[gate as usize] = support;
    }

    pub fn set_wage(&mut self, wage: Amount) {
        self.tuning.wage = wage.min(Amount::LIMIT);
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

    /// Adds unhurt members to a unit.
    pub fn reinforce(&mut self, unit: Tag, heads: u32) -> Result<Event, Refusal> {
        if self.unit(unit)?.company.is_general() {
            return Err(Refusal::LoneGeneral { unit });
        }
        self.settle();
        self.change(unit, |unit| unit.company.grow(heads));
        Ok(Event::Reinforced { unit, heads })
    }

    /// Changes the units on sale today, and on every later day.
    pub fn levy(&mut self, levy: Levy) {
        self.settle();
        Arc::make_mut(&mut self.market).iter_mut().for_each(|offer| levy.apply(offer));
        self.levies = self.levies.iter().copied().chain([levy]).collect();
    }

    /// Puts a gift or a trophy on sale until dusk. In a full market, it ousts the dearest offer.
    pub fn add_offer(&mut self, ware: Ware, price: Amount) -> Event {
        self.settle();
        let offer = self.shelve(Offer { ware: ware.clone(), price, special: true });
        Event::Offered { offer, ware, price }
    }

    /// A raid with nobody left is called off, but a leader keeps one follower.
    pub fn thin(&mut self, due: Due, gate: Gate, cut: Cut) -> Result<Event, Refusal> {
        let raid = self.raid_mut(due, gate).as_mut().ok_or(Refusal::NoRaid { due, gate })?;
        let before = raid.troop.heads();
        let left = before.saturating_sub(match cut {
            Cut::Heads(heads) => heads,
            Cut::Half => before / 2,
        });
        if left == 0 && raid.leader.is_none() {
            return self.call_off(due, gate);
        }
        raid.troop = resized(&raid.troop, left);
        Ok(Event::Thinned { due, gate, heads: before - raid.troop.heads() })
    }

    /// Any raid but the warlord's.
    pub fn call_off(&mut self, due: Due, gate: Gate) -> Result<Event, Refusal> {
        let slot = self.raid_mut(due, gate);
        if slot.as_ref().ok_or(Refusal::NoRaid { due, gate })?.rank() == Some(Rank::Warlord) {
            return Err(Refusal::WarlordComes);
        }
        *slot = None;
        Ok(Event::CalledOff { due, gate })
    }

    /// Takes the first of the warlord's rules away, from the lieutenant too.
    pub fn strip(&mut self) -> Result<Event, Refusal> {
        let rule = *self.warlord.rules().first().ok_or(Refusal::NothingToStrip)?;
        if let Some(leader) = &mut Arc::make_mut(&mut self.warlord).guard.leader {
            leader.rules.remove(0);
        }
        self.apply_stripping();
        Ok(Event::Stripped { warlord: self.warlord.id.clone(), rule })
    }

    fn raid_mut(&mut self, due: Due, gate: Gate) -> &mut Option<Raid> {
        let raids = match due {
            Due::Tonight => &mut self.tonight,
            Due::Tomorrow => &mut self.tomorrow,
        };
        &mut Arc::make_mut(raids)[gate as usize]
    }
}
