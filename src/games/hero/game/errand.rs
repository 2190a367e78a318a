//! Errands: tasks that the town posts on the map, each with a last day.

use serde::{Deserialize, Serialize};

use crate::rules::{Name, keywords};

keywords!(
    /// What an errand asks the hero to do.
    pub enum Task {
        /// Beat the foe who keeps it.
        Camp = "camp",
        /// Dig under the stockade.
        Captive = "captive",
        /// Carry a parcel through the gate.
        Fetch = "fetch",
    }
);

/// What it earns is for whoever posts it to know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    /// Its words are the messages `errand-ID` and `errand-ID-reward`.
    pub id: Name,
    pub task: Task,
    pub last_day: u8,
    /// In gold, to a bot.
    pub worth: u8,
}
