//! What the player may have overlooked: the orders that cost nothing, and coins that lie idle.

use super::{
    message::Command,
    pieces::{Gate, Tag},
    town::Town,
};
use crate::rules::Amount;

/// A move that costs nothing, and the wall that it would save tonight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct March {
    pub unit: Tag,
    pub gate: Gate,
    pub wall: Amount,
}

impl March {
    pub fn order(self) -> Command {
        Command::Move { unit: self.unit, gate: self.gate }
    }
}

impl Town {
    /// A wounded unit that could rest tonight, and leave its gate's battle just as it is.
    pub fn could_rest(&self) -> Option<Tag> {
        let mut awake = self.units.iter().filter(|unit| !unit.resting);
        let spare = awake.find(|unit| {
            let after = self.after(&Command::Rest { unit: unit.tag });
            after.is_ok_and(|after| after.forecast(unit.gate) == self.forecast(unit.gate))
        });
        spare.map(|unit| unit.tag)
    }

    /// Whether tonight's leader would fall to the order to aim, and only to that, at no cost to the wall.
    pub fn could_fell(&self) -> bool {
        let after = self.after(&Command::Aim).ok().filter(|_| !self.aimed && !self.fells_leader());
        after.is_some_and(|after| after.fells_leader() && after.loss() <= self.loss())
    }

    /// The march that would save most, if any would.
    pub fn misplaced(&self) -> Option<March> {
        let weak = Gate::EACH.into_iter().filter(|gate| !self.forecast(*gate).loss.is_zero());
        let tried = weak.filter_map(|gate| Some((self.best_reinforcement(gate)?, gate)));
        let ((least_loss, unit), gate) = tried.min_by_key(|(best, _)| *best)?;
        let wall = self.loss() - least_loss;
        (!wall.is_zero()).then_some(March { unit, gate, wall })
    }

    /// Whether the wall is about to suffer, and nothing was bought though a horde could have been.
    pub fn is_stingy(&self) -> bool {
        let mut companies = self.affordable().filter_map(|(_, offer)| offer.company());
        let could_hire = companies.any(|company| !company.is_slow());
        could_hire && !self.sold.contains(&true) && !self.loss().is_zero()
    }

    /// The least that the wall would lose if one unit marched to a gate, and that unit.
    /// A march that would save a leader's life, or cost more coins or the hero, is not free.
    fn best_reinforcement(&self, gate: Gate) -> Option<(Amount, Tag)> {
        let (fells, cost) = (self.fells_leader(), self.cost());
        let quick = self.units.iter().filter(|unit| !unit.company.is_slow());
        let tried = quick.filter_map(|unit| {
            let after = self.after(&Command::Move { unit: unit.tag, gate }).ok()?;
            let then = after.cost();
            let is_free = then.coins <= cost.coins && then.champion_falls <= cost.champion_falls;
            (is_free && (!fells || after.fells_leader())).then_some((then.wall, unit.tag))
        });
        tried.min()
    }
}
