//! The tick timer, as settings and saves hold it.

use std::{fmt, num::NonZeroU32, str::FromStr};

use serde::{Deserialize, Serialize};

/// The length of a day on the tick timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Manual,
    Seconds(NonZeroU32),
}

#[derive(Debug, thiserror::Error)]
#[error("not a pace")]
pub struct BadPace;

impl Pace {
    pub const fn seconds(seconds: u32) -> Self {
        match NonZeroU32::new(seconds) {
            Some(seconds) => Self::Seconds(seconds),
            None => Self::Manual,
        }
    }
}

impl FromStr for Pace {
    type Err = BadPace;
    fn from_str(typed: &str) -> Result<Self, BadPace> {
        match typed.trim().to_lowercase().as_str() {
            "manual" | "manuel" => Ok(Self::Manual),
            seconds => seconds.parse().map(Self::Seconds).map_err(|_| BadPace),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Manual => out.pad("manual"),
            Self::Seconds(seconds) => seconds.fmt(out),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedClock {
    pub pace: Pace,
    /// The day that the time belongs to, since line mode ends days with no timer.
    pub day: u8,
    pub left_ms: u64,
    pub started: bool,
}
