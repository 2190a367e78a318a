//! What sets each race apart in a duel.

use serde::{Deserialize, Serialize};

use crate::rules::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case", deny_unknown_fields)]
pub enum Talent {
    /// Its strength is multiplied by this against an exposed unit.
    Pounce { times: Amount },
    /// It keeps the strength of its fallen.
    Rage,
    /// It heals this much as a round begins, unless all have fallen.
    Regrow { care: Amount },
    /// Until it is exposed, it adds this share of its protection to its neighbours'.
    Guard { share: Amount },
}

impl Talent {
    /// Its name in the messages.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Pounce { .. } => "pounce",
            Self::Rage => "rage",
            Self::Regrow { .. } => "regrow",
            Self::Guard { .. } => "guard",
        }
    }
}
