//! How a kind takes its care, its nights, and whatever else befalls a gauge.

use serde::{Deserialize, Serialize};

use super::gauge::Need;
use crate::rules::{
    content::{Nature, PetKind, Treat},
    keywords,
};

/// The most that an easy night takes.
pub const EASY_LOSS: u8 = 1;
/// What a storm adds to a night's loss.
pub const STORM_LOSS: u8 = 1;
/// What a neighbour's care gives to a kind that profits by it.
pub const PERK: u8 = 1;

keywords!(
    /// Classic's nights are all clear.
    pub enum Weather {
        Easy = "easy",
        Clear = "clear",
        Cold = "cold",
        Wet = "wet",
    }
);
keywords!(
    pub enum Reaction {
        Heart = "heart",
        Frown = "frown",
        Shrug = "shrug",
    }
);

impl Reaction {
    /// What a serving gives at the Picnic, before a favourite's bonus. It has no die, so the face tells the gain.
    pub fn portion(self) -> u8 {
        if self == Self::Frown { 1 } else { 2 }
    }
}

impl Weather {
    /// The gauge that it drains, if it is a storm.
    pub fn drains(self) -> Option<Need> {
        match self {
            Self::Cold => Some(Need::Energy),
            Self::Wet => Some(Need::Fun),
            Self::Easy | Self::Clear => None,
        }
    }

    pub fn is_storm(self) -> bool {
        self.drains().is_some()
    }
}

impl PetKind {
    pub fn reaction(&self, treat: Treat) -> Reaction {
        match self.tastes {
            Some(tastes) if tastes.loves.contains(&treat) => Reaction::Heart,
            Some(tastes) if tastes.frowns.contains(&treat) => Reaction::Frown,
            Some(_) | None => Reaction::Shrug,
        }
    }

    pub fn favourite(&self, need: Need) -> Option<Treat> {
        self.tastes?.loves.into_iter().find(|treat| treat.need() == need)
    }

    pub fn nature(&self) -> Option<Nature> {
        self.tastes?.nature
    }
}

/// What befell a gauge by day. The player sees all of it, and it never says what the kind made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Its own meal or playtime. Only its favourite has a bonus, and Classic has no treats.
    Served {
        roll: u8,
        treat: Option<Treat>,
        bonus: u8,
    },
    /// Its favourite went to another, and it was named.
    Shared {
        bonus: u8,
    },
    /// A neighbour was served, which most kinds gain nothing by.
    Neighbour,
    Gift {
        gain: u8,
    },
    /// Nothing does this now, but a pet's past may hold it.
    Fright {
        loss: u8,
    },
}

/// What a kind does to one gauge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appetite {
    need: Need,
    /// What a clear night takes.
    pub loss: u8,
    /// Whether any care brings the gauge to its maximum.
    pub fills: bool,
    /// Whether it gains when a neighbour is served.
    pub perks: bool,
    /// Whether only a storm takes anything on even nights.
    pub naps: bool,
    pub favourite: Option<Treat>,
}

impl Appetite {
    pub fn of(kind: &PetKind, need: Need) -> Self {
        let has = |nature| kind.nature() == Some(nature);
        let (loss, fills, perks, naps) = match need {
            Need::Energy => (kind.energy, kind.fills, has(Nature::Scrounges), has(Nature::Naps)),
            Need::Fun => (kind.fun, has(Nature::Dreams), has(Nature::Mingles), false),
        };
        Self { need, loss, fills, perks, naps, favourite: kind.favourite(need) }
    }

    pub fn after_care(self, level: u8, max: u8, gain: u8) -> u8 {
        if self.fills { max } else { level.saturating_add(gain).min(max) }
    }

    /// Nothing kills by day.
    pub fn after(self, cause: Cause, level: u8, max: u8) -> u8 {
        let raised = |gain: u8| level.saturating_add(gain).min(max);
        match cause {
            Cause::Served { roll, bonus, .. } => {
                self.after_care(level, max, roll.saturating_add(bonus))
            }
            Cause::Shared { bonus: gain } | Cause::Gift { gain } => raised(gain),
            Cause::Neighbour if self.perks => raised(PERK),
            Cause::Neighbour => level,
            Cause::Fright { loss } => level.saturating_sub(loss).max(1),
        }
    }

    /// Nights count from 1.
    pub fn loss_on(self, night: u8, weather: Weather) -> u8 {
        let own = if self.naps && night.is_multiple_of(2) { 0 } else { self.loss };
        if weather == Weather::Easy {
            own.min(EASY_LOSS)
        } else if weather.drains() == Some(self.need) {
            own + STORM_LOSS
        } else {
            own
        }
    }

    pub fn after_night(self, level: u8, night: u8, weather: Weather) -> u8 {
        level.saturating_sub(self.loss_on(night, weather))
    }
}
