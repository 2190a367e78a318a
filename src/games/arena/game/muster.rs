//! One gate on one night, as a perk's condition or a clause of the scroll sees it.

use super::perk::When;
use crate::rules::keywords;

keywords!(
    /// Something that a clause counts, at a gate or in the town.
    pub enum Measure {
        Coin = "coin",
        Fighter = "fighter",
        Battalion = "battalion",
        Rune = "rune",
        Wall = "wall",
        WallLost = "wall-lost",
        Cheer = "cheer",
    }
);

/// The counts are of all who are posted there, whether or not they fight that night.
#[derive(Clone, Copy, Debug, Default)]
pub struct Muster {
    pub units: u32,
    pub races: u32,
    pub hordes: u32,
    pub battalions: u32,
    pub fighters: u32,
    pub runes: u32,
    pub cheer: u32,
    pub has_champion: bool,
    /// Whether a leader comes there, or the raiders have been dared.
    pub is_in_peril: bool,
    /// The places of the scroll that the raid strikes out, from 0: by its censor, and by its rule.
    pub censored: [Option<u8>; 2],
    pub wall: u32,
    pub wall_lost: u32,
    pub coins: u32,
    pub is_tonight: bool,
}

impl Muster {
    pub(super) fn meets(&self, when: When) -> bool {
        match when {
            When::Always => true,
            When::Tonight => self.is_tonight,
            When::ThreeRaces => self.races >= 3,
            When::OneRace => self.units >= 2 && self.races == 1,
            When::OneUnit => self.units == 1,
            When::NoBattalion => self.battalions == 0,
            When::OnlyBattalions => self.battalions > 0 && self.hordes == 0,
            When::WithChampion => self.has_champion,
            When::InPeril => self.is_in_peril,
        }
    }

    pub(super) fn count(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Coin => self.coins,
            Measure::Fighter => self.fighters,
            Measure::Battalion => self.battalions,
            Measure::Rune => self.runes,
            Measure::Wall => self.wall,
            Measure::WallLost => self.wall_lost,
            Measure::Cheer => self.cheer,
        }
    }
}
