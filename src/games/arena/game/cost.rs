//! What a night takes from the town. Every verdict on a gate or on a night is made from this.

use std::iter::Sum;

use super::{battle::BattleResult, pieces::Gate, town::Town};
use crate::rules::Amount;

/// Every kind of loss, at one gate or at all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub wall: Amount,
    pub coins: Amount,
    /// Whether the hero on guard is knocked out.
    pub champion_falls: bool,
}

impl Cost {
    /// Only then does a gate, or a night, "hold".
    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }
}

impl From<BattleResult> for Cost {
    fn from(BattleResult { loss, stolen, champion_falls, .. }: BattleResult) -> Self {
        Self { wall: loss, coins: stolen, champion_falls }
    }
}

impl Sum for Cost {
    fn sum<Costs: Iterator<Item = Self>>(costs: Costs) -> Self {
        costs.fold(Self::default(), |total, cost| Self {
            wall: total.wall + cost.wall,
            coins: total.coins + cost.coins,
            champion_falls: total.champion_falls || cost.champion_falls,
        })
    }
}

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
