//! What the coming nights would bring. A battle has no dice, so a forecast is the battle itself.

use super::{
    battle::{Battle, Outcome},
    message::Command,
    pieces::{Champion, Company, Gate, Raid, Support, Tag, Unit},
    town::Town,
};
use crate::rules::Amount;

impl Town {
    /// Tonight's battle at a gate, before its first blow.
    pub fn battle(&self, gate: Gate) -> Option<Battle> {
        let ready = self.garrison(gate).filter(|unit| unit.is_ready());
        Some(self.draw_up(self.tonight(gate)?, ready, self.support(gate)))
    }

    /// Exactly what dusk would bring.
    pub fn forecast(&self, gate: Gate) -> Outcome {
        self.battle(gate).map(|mut battle| battle.fight(|_| ())).unwrap_or_default()
    }

    /// What the wall would lose tonight, at all three gates.
    pub fn loss(&self) -> Amount {
        Gate::EACH.into_iter().map(|gate| self.forecast(gate).loss).sum()
    }

    /// Tomorrow's battle at a gate, with the garrison as it stands now.
    pub fn next_battle(&self, gate: Gate) -> Option<Battle> {
        self.next_battle_with(gate, self.garrison(gate))
    }

    /// Tomorrow's battle at a gate, with these units. It leaves out the champion, who may be elsewhere by then.
    pub fn next_battle_with<'a>(
        &self,
        gate: Gate,
        units: impl Iterator<Item = &'a Unit>,
    ) -> Option<Battle> {
        let support = Support { boost: self.support(gate).boost, champion: None };
        Some(self.draw_up(self.tomorrow(gate)?, units, &support))
    }

    /// What tomorrow's battle at a gate would cost the wall.
    pub fn outlook(&self, gate: Gate) -> Option<Amount> {
        Some(self.next_battle(gate)?.fight(|_| ()).loss)
    }

    /// Whether a unit's blows meet half the raiders' protection, once its whole gate has formed up.
    /// A general or a champion makes the gate strike as one, and then every weapon there must be invisible.
    pub fn strikes_unseen(&self, unit: &Unit) -> bool {
        let champion = self.support(unit.gate).champion.as_ref().map(Champion::company);
        let garrison = || self.garrison(unit.gate).map(|other| &other.company);
        if champion.is_none() && !garrison().any(Company::is_general) {
            return unit.company.troop.is_invisible();
        }
        garrison().chain(&champion).all(|company| company.troop.is_invisible())
    }

    /// A unit that can march, and a gate where it would save some wall tonight, for nothing.
    pub fn misplaced(&self) -> Option<(Tag, Gate)> {
        let loss = self.loss();
        let mut weak = Gate::EACH.into_iter().filter(|gate| !self.forecast(*gate).loss.is_zero());
        weak.find_map(|gate| {
            let (least_loss, unit) = self.best_reinforcement(gate)?;
            (least_loss < loss).then_some((unit, gate))
        })
    }

    /// Whether the wall is about to suffer, and nothing was bought though a horde could have been.
    pub fn is_stingy(&self) -> bool {
        let mut companies = self.affordable().filter_map(|(_, offer)| offer.company());
        let could_hire = companies.any(|company| !company.is_slow());
        could_hire && !self.sold.contains(&true) && !self.loss().is_zero()
    }

    /// The least that the wall would lose if one unit marched to a gate, and that unit.
    fn best_reinforcement(&self, gate: Gate) -> Option<(Amount, Tag)> {
        let quick = self.units.iter().filter(|unit| !unit.company.is_slow());
        let tried = quick.filter_map(|unit| {
            let after = self.after(&Command::Move { unit: unit.tag, gate }).ok()?;
            Some((after.loss(), unit.tag))
        });
        tried.min()
    }

    fn draw_up<'a>(
        &self,
        raid: &Raid,
        units: impl Iterator<Item = &'a Unit>,
        support: &Support,
    ) -> Battle {
        Battle::new(raid, units, support, self.warlord.tactic, &self.tuning)
    }
}
