//! All that the player can see, and what other games may do to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Battle, Event, Gate, MAX_OFFERS, Night, Offer, Outcome, Raid, Raids, Refusal, Support, Tag,
    Terms, Unit, Warlord,
    orders::{MAX_STEPS, Step},
};
use crate::{
    kit::game::{DAYS, Progress},
    rules::{
        Amount, Invalid, Keyword, Name,
        arena::{FULL_VITALITY, Rune, Weapon},
        checked_serde, require,
    },
};

const MAX_EXCHANGES: u8 = 10;

/// The bots copy it for every move that they try, so what a day cannot change is shared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Town {
    pub(super) terms: Terms,
    pub(super) warlord: Arc<Warlord>,
    pub(super) kit: Name,
    pub(super) day: u8,
    pub(super) over: bool,
    pub(super) wall: Amount,
    pub(super) purse: Amount,
    /// In the order of their tags.
    pub(super) units: Vec<Unit>,
    pub(super) supports: [Support; 3],
    pub(super) tonight: Arc<Raids>,
    pub(super) tomorrow: Arc<Raids>,
    pub(super) market: Arc<[Offer]>,
    pub(super) sold: [bool; MAX_OFFERS],
    /// Today's orders that can still be taken back.
    pub(super) steps: Vec<Step>,
    pub(super) nights: Arc<[Night]>,
}
checked_serde!(Town);

impl Town {
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn warlord(&self) -> &Warlord {
        &self.warlord
    }

    pub fn kit(&self) -> &Name {
        &self.kit
    }

    pub fn day(&self) -> u8 {
        self.day
    }

    pub fn wall(&self) -> Amount {
        self.wall
    }

    pub fn purse(&self) -> Amount {
        self.purse
    }

    pub fn progress(&self) -> Progress {
        let score = Amount::percent(self.wall.hundredths(), self.terms.wall.hundredths());
        Progress { day: self.day, over: self.over, lost: self.over && self.wall.is_zero(), score }
    }

    /// The nights that are past.
    pub fn nights(&self) -> &[Night] {
        &self.nights
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn unit(&self, tag: Tag) -> Result<&Unit, Refusal> {
        self.units.iter().find(|unit| unit.tag == tag).ok_or(Refusal::NoUnit { unit: tag })
    }

    pub fn garrison(&self, gate: Gate) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.gate == gate)
    }

    pub fn has_room(&self, gate: Gate) -> bool {
        self.garrison(gate).count() < self.terms.room
    }

    pub fn tonight(&self, gate: Gate) -> Option<&Raid> {
        self.tonight[gate as usize].as_ref()
    }

    pub fn tomorrow(&self, gate: Gate) -> Option<&Raid> {
        self.tomorrow[gate as usize].as_ref()
    }

    /// How many offers the day began with.
    pub fn stalls(&self) -> usize {
        self.market.len()
    }

    /// What is still on sale, each with its number.
    pub fn offers(&self) -> impl Iterator<Item = (usize, &Offer)> {
        (1..).zip(self.market.iter()).filter(|(number, _)| !self.sold[number - 1])
    }

    /// Tonight's battle at a gate, before its first blow.
    pub fn battle(&self, gate: Gate) -> Option<Battle> {
        let ready = self.garrison(gate).filter(|unit| unit.is_ready());
        Some(Battle::new(self, self.tonight(gate)?, ready, self.support(gate)))
    }

    /// Exactly what dusk would bring.
    pub fn forecast(&self, gate: Gate) -> Outcome {
        self.battle(gate).map(|mut battle| battle.fight(|_| ())).unwrap_or_default()
    }

    /// Tomorrow's battle at a gate, with the garrison as it stands now.
    pub fn next_battle(&self, gate: Gate) -> Option<Battle> {
        let support = Support { boost: self.support(gate).boost, champion: None };
        Some(Battle::new(self, self.tomorrow(gate)?, self.garrison(gate), &support))
    }

    /// What that battle would cost the wall.
    pub fn outlook(&self, gate: Gate) -> Option<Amount> {
        Some(self.next_battle(gate)?.fight(|_| ()).loss)
    }

    /// What the wall would lose tonight, at all three gates.
    pub fn loss(&self) -> Amount {
        Gate::EACH.into_iter().map(|gate| self.forecast(gate).loss).sum()
    }

    /// After dusk, its champion has the vitality and the weapon that the battle left.
    pub fn support(&self, gate: Gate) -> &Support {
        &self.supports[gate as usize]
    }

    pub fn set_support(&mut self, gate: Gate, mut support: Support) {
        if let Some(champion) = &mut support.champion {
            champion.vitality = champion.vitality.min(FULL_VITALITY);
        }
        self.supports[gate as usize] = support;
    }

    pub fn earn(&mut self, coins: Amount) {
        self.purse = (self.purse + coins).min(Amount::LIMIT);
    }

    pub fn afford(&self, price: Amount) -> Result<(), Refusal> {
        let purse = self.purse;
        if price > purse { Err(Refusal::PurseShort { price, purse }) } else { Ok(()) }
    }

    pub fn pay(&mut self, price: Amount) -> Result<(), Refusal> {
        self.afford(price).map(|()| self.purse -= price)
    }

    pub fn mend(&mut self, stones: Amount) {
        self.wall = (self.wall + stones).min(self.terms.wall);
    }

    /// The vitality that the units have lost, their fallen included.
    pub fn wounds(&self) -> Amount {
        self.units.iter().map(|unit| unit.company.troop.wounds()).sum()
    }

    /// Gives back up to this much vitality, to the units in order, and returns how much it gave.
    pub fn heal(&mut self, care: Amount) -> Amount {
        self.settle();
        care - self.units.iter_mut().fold(care, |care, unit| unit.company.troop.heal(care))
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

    /// Makes today's orders final: undoing one would also undo what was done to its units since.
    pub fn settle(&mut self) {
        self.steps.clear();
    }

    /// A unit's weapon, as it would be with one more rune.
    pub(super) fn improved(&self, unit: Tag, rune: Rune) -> Result<Weapon, Refusal> {
        let mut weapon = self.unit(unit)?.company.troop.weapon.clone();
        if weapon.runes().len() >= self.terms.runes {
            return Err(Refusal::TooManyRunes { unit, limit: self.terms.runes });
        }
        weapon.improve(rune).map_err(|_| Refusal::Overloaded { unit })?;
        Ok(weapon)
    }

    pub(super) fn change(&mut self, tag: Tag, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.iter_mut().find(|unit| unit.tag == tag) {
            change(unit);
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        let Terms { wall, room, exchanges, .. } = self.terms;
        require!((1..=Tag::ALL.len() / Gate::EACH.len()).contains(&room));
        require!(exchanges <= MAX_EXCHANGES && !wall.is_zero() && self.wall <= wall);
        require!((1..=DAYS).contains(&self.day) && (self.over || !self.wall.is_zero()));
        require!(self.market.len() <= MAX_OFFERS && self.steps.len() <= MAX_STEPS);
        require!(self.nights.len() < usize::from(self.day) + usize::from(self.over));
        let mut undone = self.clone();
        loop {
            require!(undone.units.is_sorted_by(|first, second| first.tag < second.tag));
            require!(undone.units.iter().all(|unit| unit.company.troop.stands()));
            require!(Gate::EACH.iter().all(|gate| undone.garrison(*gate).count() <= room));
            if undone.steps.is_empty() {
                return Ok(());
            }
            undone.undo();
        }
    }
}
