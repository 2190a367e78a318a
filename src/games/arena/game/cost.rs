//! What a night takes from the town. Every verdict on a gate or on a night is made from this.

use std::iter::Sum;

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

impl Sum for Cost {
    fn sum<Costs: Iterator<Item = Self>>(costs: Costs) -> Self {
        costs.fold(Self::default(), |total, cost| Self {
            wall: total.wall + cost.wall,
            coins: total.coins + cost.coins,
            champion_falls: total.champion_falls || cost.champion_falls,
        })
    }
}
