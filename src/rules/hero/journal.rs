//! What happened to a character, and when.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Status;
use crate::rules::{Amount, Invalid, Name, Text, Timestamp, checked_serde, require};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Created {
        hp: u8,
        x: i32,
        y: i32,
    },
    Connected,
    Disconnected,
    EnteredCombat,
    LeftCombat,
    Became {
        from: Status,
        to: Status,
    },
    Hurt {
        points: u64,
        hp: u8,
    },
    Healed {
        points: u64,
        hp: u8,
    },
    Moved {
        x: i32,
        y: i32,
    },
    Took {
        item: Name,
        weight: Amount,
    },
    Dropped {
        item: Name,
    },
    Sent {
        to: Name,
        text: Text,
    },
    Received {
        from: Name,
        text: Text,
    },
    Pinged {
        latency: u32,
    },
    /// A line that came in words, on an imported sheet.
    Noted {
        #[serde(deserialize_with = "long_text")]
        text: Text,
    },
}

/// A line in words holds a whole message and the name of its sender.
pub(super) const MAX_NOTE: usize = Text::LIMIT + 2 * Name::LIMIT;

fn long_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
    Text::within(&String::deserialize(deserializer)?, MAX_NOTE).map_err(de::Error::custom)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub deed: Deed,
}

/// The latest entries, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Journal(imbl::Vector<Entry>);
checked_serde!(Journal);

impl Journal {
    pub const KEPT: usize = 1_000;

    pub fn entries(&self) -> &imbl::Vector<Entry> {
        &self.0
    }

    pub(super) fn record(&mut self, at: Timestamp, deed: Deed) {
        if self.0.len() == Self::KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Entry { at, deed });
    }

    pub(super) fn date(&mut self, now: Timestamp) {
        let undated = self.0.iter().take_while(|entry| entry.at == Timestamp::default()).count();
        self.0.iter_mut().take(undated).for_each(|entry| entry.at = now);
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.0.len() <= Self::KEPT);
        Ok(())
    }
}
