//! Daring the raiders: more of them tonight, and tougher ones for good.

use std::sync::Arc;

use super::{
    ArenaGame,
    pieces::resized,
    raid::{Dare, Raids},
    town::Town,
};
use crate::rules::Amount;

impl Town {
    pub fn is_dared(&self) -> bool {
        self.dare.is_some()
    }

    /// It multiplies tonight's heads by `size`, and all later raiders' vitality by `rise`. Given again, it takes the dare back.
    pub fn dare(&mut self, size: Amount, rise: Amount) {
        if let Some(dare) = self.dare.take() {
            [self.tonight, self.tomorrow] = dare.undared;
            return;
        }
        self.dare = Some(Dare { rise, undared: [self.tonight.clone(), self.tomorrow.clone()] });
        for raid in Arc::make_mut(&mut self.tonight).iter_mut().flatten() {
            raid.troop = resized(&raid.troop, (size * raid.troop.heads()).ceil());
        }
        toughen(&mut self.tomorrow, rise);
    }
}

impl ArenaGame {
    /// Once it has been fought, a dare reaches the nights that are not yet in sight.
    pub(super) fn seal_the_dare(&mut self) {
        let Some(Dare { rise, .. }) = self.town.dare.take() else { return };
        self.raids.iter_mut().for_each(|raids| toughen(raids, rise));
        Arc::make_mut(&mut self.town.warlord).guard.toughen(rise);
    }
}

pub(super) fn toughen(raids: &mut Arc<Raids>, factor: Amount) {
    Arc::make_mut(raids).iter_mut().flatten().for_each(|raid| raid.toughen(factor));
}
