//! How many extra rules a campaign on normal is played with.

use std::fmt;

use serde::{Deserialize, Serialize};

/// From 0, the plain campaign, to [`Rank::TOP`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Rank(u8);

#[derive(Debug, thiserror::Error)]
#[error("a rank is from 0 to {}", Rank::TOP)]
pub struct NoSuchRank;

impl Rank {
    pub const PLAIN: Self = Self(0);
    pub const TOP: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::PLAIN
    }

    /// None after the top one.
    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl TryFrom<u8> for Rank {
    type Error = NoSuchRank;

    fn try_from(number: u8) -> Result<Self, NoSuchRank> {
        if number <= Self::TOP.0 { Ok(Self(number)) } else { Err(NoSuchRank) }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
