//! What the hero brings home for the forge.

use serde::{Deserialize, Serialize};

use crate::rules::arena::{Rune, Weapon};

/// A rune or a weapon that waits for the forge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Rune(Rune),
    Weapon(Weapon),
}
