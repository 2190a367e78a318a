//! Counts what a gate holds, for the scroll and the perks to read.

use super::{
    muster::Muster,
    pieces::{Gate, Unit},
    raid::Raid,
    town::Town,
};
use crate::rules::{Amount, Name};

impl Town {
    /// For tonight, with no champion.
    pub(super) fn muster_of<'a>(
        &self,
        gate: Gate,
        units: impl Iterator<Item = &'a Unit> + Clone,
        raid: Option<&Raid>,
        wall: Amount,
    ) -> Muster {
        let mut muster = Muster {
            is_in_peril: raid.is_some_and(|raid| raid.leader.is_some()),
            censored: raid.map(Raid::censored).unwrap_or_default(),
            wall: wall.floor(),
            wall_lost: (self.tuning.wall - wall).floor(),
            coins: self.purse.floor(),
            cheer: self.support(gate).cheer.into(),
            is_tonight: true,
            ..Muster::default()
        };
        for (place, Unit { company, .. }) in units.clone().enumerate() {
            let is_of = |race: &Name| units.clone().take(place).any(|it| it.company.race == *race);
            muster.units += 1;
            muster.races += u32::from(!is_of(&company.race));
            muster.hordes += u32::from(company.is_horde());
            muster.battalions += u32::from(company.is_slow());
            muster.fighters += company.troop.standing();
            muster.runes += company.troop.weapon.runes().len() as u32;
        }
        muster
    }
}
