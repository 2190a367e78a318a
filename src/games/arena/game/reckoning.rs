//! What tonight would cost the town, and which night has cost it most.

use super::{cost::Cost, pieces::Gate, town::Town};
use crate::rules::Amount;

/// The night on which the wall lost most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorstNight {
    pub night: u8,
    /// At all three gates.
    pub loss: Amount,
    /// The one that cost most.
    pub gate: Gate,
}

impl Town {
    /// What tonight would take, at all three gates.
    pub fn cost(&self) -> Cost {
        Gate::EACH.into_iter().map(|gate| Cost::from(self.forecast(gate))).sum()
    }

    /// None if the wall never suffered.
    pub fn worst_night(&self) -> Option<WorstNight> {
        let nights = (1..).zip(self.nights()).filter_map(|(night, record)| {
            let loss: Amount = record.losses.into_iter().flatten().sum();
            let gate = Gate::EACH.into_iter().max_by_key(|gate| record.losses[*gate as usize])?;
            (!loss.is_zero()).then_some(WorstNight { night, loss, gate })
        });
        nights.max_by_key(|night| night.loss)
    }
}
