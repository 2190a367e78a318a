//! Daring the raiders: more of them tonight, and tougher ones on every night after.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    pieces::resized,
    raid::{Dared, Raids},
    town::Town,
};
use crate::rules::Amount;

/// What a dare multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dare {
    /// Tonight's heads.
    pub size: Amount,
    /// The vitality of every later raider.
    pub grudge: Amount,
}

impl Town {
    pub fn is_dared(&self) -> bool {
        self.dared.is_some()
    }

    /// Given again, it takes the dare back.
    pub fn dare(&mut self, Dare { size, grudge }: Dare) {
        if let Some(dared) = self.dared.take() {
            self.tonight = dared.tonight;
            self.tomorrow = dared.tomorrow;
            return;
        }
        let (tonight, tomorrow) = (self.tonight.clone(), self.tomorrow.clone());
        self.dared = Some(Dared { grudge, tonight, tomorrow });
        for raid in Arc::make_mut(&mut self.tonight).iter_mut().flatten() {
            raid.troop = resized(&raid.troop, (size * raid.troop.heads()).ceil());
        }
        toughen(&mut self.tomorrow, grudge);
    }
}

pub(super) fn toughen(raids: &mut Arc<Raids>, factor: Amount) {
    Arc::make_mut(raids).iter_mut().flatten().for_each(|raid| raid.toughen(factor));
}
