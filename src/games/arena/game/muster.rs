//! Whether a gate meets a perk's condition.

use super::{perk::When, pieces::Unit};
use crate::rules::Amount;

/// All that a perk's condition can ask about one gate on one night.
pub(super) struct Muster<Units> {
    pub units: Units,
    pub has_champion: bool,
    pub wall: Amount,
    pub is_tonight: bool,
}

impl<'a, Units: Iterator<Item = &'a Unit> + Clone> Muster<Units> {
    pub fn meets(&self, when: When) -> bool {
        let companies = || self.units.clone().map(|unit| &unit.company);
        let has_battalion = || companies().any(|company| company.is_slow());
        match when {
            When::Always => true,
            When::Tonight => self.is_tonight,
            When::ThreeRaces => self.races() >= 3,
            When::OneRace => companies().count() >= 2 && self.races() == 1,
            When::OneUnit => companies().count() == 1,
            When::NoBattalion => !has_battalion(),
            When::OnlyBattalions => has_battalion() && !companies().any(|it| it.is_horde()),
            When::WithChampion => self.has_champion,
            When::WallBelow(limit) => self.wall < limit,
        }
    }

    fn races(&self) -> usize {
        let races = || self.units.clone().map(|unit| &unit.company.race);
        races().enumerate().filter(|(at, race)| !races().take(*at).any(|it| it == *race)).count()
    }
}
