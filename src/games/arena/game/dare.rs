//! Daring the raiders: more of them tonight, and tougher ones.

use std::sync::Arc;

use super::{pieces::resized, raid::Raids, town::Town};
use crate::rules::Amount;

impl Town {
    pub fn is_dared(&self) -> bool {
        self.undared.is_some()
    }

    /// It multiplies tonight's heads by `size`, and their vitality by `toughness`. Given again, it takes the dare back.
    pub fn dare(&mut self, size: Amount, toughness: Amount) {
        if let Some(undared) = self.undared.take() {
            self.tonight = undared;
            return;
        }
        self.undared = Some(self.tonight.clone());
        for raid in Arc::make_mut(&mut self.tonight).iter_mut().flatten() {
            raid.troop = resized(&raid.troop, (size * raid.troop.heads()).ceil());
        }
        toughen(&mut self.tonight, toughness);
    }
}

pub(super) fn toughen(raids: &mut Arc<Raids>, factor: Amount) {
    Arc::make_mut(raids).iter_mut().flatten().for_each(|raid| raid.toughen(factor));
}
