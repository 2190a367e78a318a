//! How many steps each day has.

use serde::{Deserialize, Serialize};

use super::HeroGame;
use crate::rules::{hero::LATENCY, keywords};

keywords!(
    /// How the town reads dawn's ping: the faster it is, the finer the morning.
    pub enum Weather {
        Rain = "rain",
        Grey = "grey",
        Mild = "mild",
        Sun = "sun",
    }
);

impl Weather {
    pub fn of(latency: u32) -> Self {
        [Self::Rain, Self::Grey, Self::Mild, Self::Sun][band(latency, 4) as usize]
    }
}

/// The range of pings is cut into equal bands, counted from the slowest.
fn band(latency: u32, bands: u32) -> u32 {
    let (fastest, slowest) = LATENCY;
    let lead = slowest - latency.clamp(fastest, slowest);
    lead * bands / (slowest - fastest + 1)
}

/// Steps that the town has given, or taken if they are negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExtraSteps {
    pub today: i8,
    pub tomorrow: i8,
}

impl ExtraSteps {
    /// The steps that this many days after today are sure to have.
    pub(super) fn over(self, days: u8, daily: u16) -> u16 {
        let Some(later_days) = days.checked_sub(1) else { return 0 };
        daily.saturating_add_signed(self.tomorrow.into()) + u16::from(later_days) * daily
    }
}

impl HeroGame {
    pub(super) fn daily_steps(&self) -> u16 {
        (*self.tuning.steps.at(self.level)).into()
    }

    /// Each faster band of pings adds a step.
    pub(super) fn steps_at_dawn(&self) -> u16 {
        let bonus = band(self.latency.into(), u32::from(self.tuning.ping_steps) + 1);
        (self.daily_steps() + bonus as u16).saturating_add_signed(self.extra_steps.today.into())
    }

    /// The steps that are sure to come before a day ends, unless it already has.
    pub(super) fn steps_until(&self, day: u8) -> Option<u16> {
        Some(self.steps + self.extra_steps.over(day.checked_sub(self.day)?, self.daily_steps()))
    }
}
