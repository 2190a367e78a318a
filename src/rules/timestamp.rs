//! The local time, as the journal writes it. No rule branches on it.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDateTime, Timelike};
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Timestamp(NaiveDateTime);

impl Timestamp {
    /// The length of `yyyy-MM-dd HH:mm:ss`.
    pub const WIDTH: usize = 19;

    /// `yyyyMMdd-HHmmss`, for a file's name.
    pub fn compact(self) -> String {
        self.to_string().replace(['-', ':'], "").replace(' ', "-")
    }
}

impl From<NaiveDateTime> for Timestamp {
    fn from(time: NaiveDateTime) -> Self {
        Self(time.with_nanosecond(0).unwrap_or(time))
    }
}

impl FromStr for Timestamp {
    type Err = chrono::ParseError;
    fn from_str(written: &str) -> Result<Self, Self::Err> {
        written.replacen(' ', "T", 1).parse::<NaiveDateTime>().map(Self::from)
    }
}

impl TryFrom<String> for Timestamp {
    type Error = chrono::ParseError;
    fn try_from(written: String) -> Result<Self, Self::Error> {
        written.parse()
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = self.0;
        write!(out, "{:04}-{:02}-{:02} ", at.year().clamp(0, 9999), at.month(), at.day())?;
        write!(out, "{:02}:{:02}:{:02}", at.hour(), at.minute(), at.second())
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
