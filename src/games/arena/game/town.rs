//! All that the player can see: the wall, the purse, the units, the raids in sight and the market.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    MAX_OFFERS, MAX_ROOM,
    market::Offer,
    message::Refusal,
    pieces::{Gate, NightRecord, Support, Tag, UndoStep, Unit},
    raid::{Dare, Leader, Raid, Raids, Warlord},
    scroll::Clause,
    tuning::SavedTuning,
};
use crate::{
    kit::game::{DAYS, Progress},
    rules::{
        Amount, Invalid, Name,
        arena::{Rune, Weapon},
        checked_serde, require,
    },
};

/// How many orders can be undone.
pub(super) const MAX_STEPS: usize = 30;
const MAX_EXCHANGES: u8 = 10;
const BEST_SCORE: Amount = Amount::whole(100);

/// The bots copy it for every move that they try, so what a day cannot change is shared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Town {
    #[serde(rename = "terms")]
    pub(super) tuning: SavedTuning,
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
    /// Whether the defenders strike tonight's leader before the raiders.
    pub(super) aimed: bool,
    pub(super) warlord_fell: bool,
    pub(super) market: Arc<[Offer]>,
    pub(super) sold: [bool; MAX_OFFERS],
    /// How many fresh markets were bought today.
    pub(super) restocks: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) dare: Option<Dare>,
    /// The campaign works it out from its charters, so no save holds it.
    #[serde(skip)]
    pub(super) scroll: Arc<[Clause]>,
    /// Today's orders that can still be taken back.
    pub(super) steps: Vec<UndoStep>,
    pub(super) nights: Arc<[NightRecord]>,
}
checked_serde!(Town);

impl Town {
    pub fn tuning(&self) -> &SavedTuning {
        &self.tuning
    }

    pub fn warlord(&self) -> &Warlord {
        &self.warlord
    }

    pub fn warlord_fell(&self) -> bool {
        self.warlord_fell
    }

    /// The lieutenant or the warlord, if either comes tonight.
    pub fn leader(&self) -> Option<(Gate, &Leader)> {
        Gate::EACH.into_iter().find_map(|gate| Some((gate, self.tonight(gate)?.standing_leader()?)))
    }

    pub fn is_aimed(&self) -> bool {
        self.aimed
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
        let mut score = Amount::percent(self.wall.hundredths(), self.tuning.wall.hundredths());
        if self.warlord_fell && !self.wall.is_zero() {
            score = (score + self.tuning.prize).min(BEST_SCORE);
        }
        Progress { day: self.day, over: self.over, lost: self.over && self.wall.is_zero(), score }
    }

    /// The nights that are past.
    pub fn nights(&self) -> &[NightRecord] {
        &self.nights
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn unit(&self, tag: Tag) -> Result<&Unit, Refusal> {
        self.units.iter().find(|unit| unit.tag == tag).ok_or(Refusal::NoUnit { unit: tag })
    }

    pub fn garrison(&self, gate: Gate) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(move |unit| unit.gate == gate)
    }

    pub fn has_room(&self, gate: Gate) -> bool {
        self.garrison(gate).count() < self.tuning.room
    }

    pub fn tonight(&self, gate: Gate) -> Option<&Raid> {
        self.tonight[gate as usize].as_ref()
    }

    pub fn tomorrow(&self, gate: Gate) -> Option<&Raid> {
        self.tomorrow[gate as usize].as_ref()
    }

    /// The help at a gate. After dusk, its champion has the wounds of the battle.
    pub fn support(&self, gate: Gate) -> &Support {
        &self.supports[gate as usize]
    }

    pub fn has_a_scroll(&self) -> bool {
        !self.scroll.is_empty()
    }

    pub fn earn(&mut self, coins: Amount) {
        self.purse = (self.purse + coins).min(Amount::LIMIT);
    }

    pub fn afford(&self, price: Amount) -> Result<(), Refusal> {
        let purse = self.purse;
        if price > purse { Err(Refusal::PurseShort { missing: price - purse }) } else { Ok(()) }
    }

    pub fn pay(&mut self, price: Amount) -> Result<(), Refusal> {
        self.afford(price)?;
        self.purse -= price;
        Ok(())
    }

    /// A unit's weapon, as it would be with one more rune.
    pub(super) fn improved(&self, unit: Tag, rune: Rune) -> Result<Weapon, Refusal> {
        let mut weapon = self.unit(unit)?.company.troop.weapon.clone();
        if weapon.runes().len() >= self.tuning.runes {
            return Err(Refusal::TooManyRunes { unit, limit: self.tuning.runes });
        }
        weapon.improve(rune).map_err(|_| Refusal::Overloaded { unit })?;
        Ok(weapon)
    }

    pub(super) fn change(&mut self, tag: Tag, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.iter_mut().find(|unit| unit.tag == tag) {
            change(unit);
        }
    }

    /// Adds a unit in the place of any that has its tag.
    pub(super) fn enrol(&mut self, unit: Unit) {
        self.discharge(unit.tag);
        let place = self.units.partition_point(|other| other.tag < unit.tag);
        self.units.insert(place, unit);
    }

    pub(super) fn discharge(&mut self, tag: Tag) {
        self.units.retain(|unit| unit.tag != tag);
    }

    fn validate(&self) -> Result<(), Invalid> {
        let SavedTuning { wall, room, exchanges, .. } = self.tuning;
        require!((1..=MAX_ROOM).contains(&room));
        require!(exchanges <= MAX_EXCHANGES && !wall.is_zero() && self.wall <= wall);
        require!((1..=DAYS).contains(&self.day));
        require!(self.market.len() <= MAX_OFFERS && self.steps.len() <= MAX_STEPS);
        require!(self.nights.len() < usize::from(self.day) + usize::from(self.over));
        require!(self.dare.as_ref().is_none_or(|dare| dare.rise >= Amount::ONE));
        let undared = self.dare.iter().flat_map(|dare| &dare.undared);
        let raids =
            [&self.tonight, &self.tomorrow].into_iter().chain(undared).flat_map(|it| it.iter());
        require!(raids.flatten().all(|raid| raid.toughness >= Amount::ONE));
        // Undoing must never lead to a garrison that could not have been loaded.
        let mut undone = self.clone();
        loop {
            require!(self.over || !undone.wall.is_zero());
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
