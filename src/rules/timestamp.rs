//! The local time, as the journal writes it. No rule branches on it.

use std::{fmt, str::FromStr};

use chrono::{NaiveDateTime, Timelike};
use serde::{Deserialize, Serialize, Serializer};

use super::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Timestamp(NaiveDateTime);

impl Timestamp {
    const FORMAT: &str = "%Y-%m-%d %H:%M:%S";
    /// The length of `yyyy-MM-dd HH:mm:ss`.
    pub const WIDTH: usize = 19;

    pub fn date(self) -> Date {
        self.0.date().into()
    }

    pub fn hour(self) -> u32 {
        self.0.hour()
    }

    /// `yyyyMMdd-HHmmss`, for a file's name.
    pub fn compact(self) -> String {
        self.0.format("%Y%m%d-%H%M%S").to_string()
    }
}

impl From<NaiveDateTime> for Timestamp {
    fn from(time: NaiveDateTime) -> Self {
        Self(time.with_nanosecond(0).unwrap_or(time))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a time written yyyy-MM-dd HH:mm:ss")]
pub struct BadTimestamp;

impl FromStr for Timestamp {
    type Err = BadTimestamp;

    fn from_str(written: &str) -> Result<Self, BadTimestamp> {
        // ISO 8601 puts a `T` where the journal has a space.
        let spaced = written.replacen('T', " ", 1);
        NaiveDateTime::parse_from_str(&spaced, Self::FORMAT)
            .map(Self::from)
            .map_err(|_| BadTimestamp)
    }
}

impl TryFrom<String> for Timestamp {
    type Error = BadTimestamp;
    fn try_from(written: String) -> Result<Self, BadTimestamp> {
        written.parse()
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.format(Self::FORMAT).fmt(out)
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timestamp_reads_back_as_written_and_an_impossible_one_is_refused() {
        assert_eq!(
            "2028-02-29 23:59:07".parse::<Timestamp>().unwrap().to_string(),
            "2028-02-29 23:59:07"
        );
        for written in
            ["2027-02-29 00:00:00", "2028-02-29 24:00:00", "2028-02-29", "é28-02-29 23:59:07"]
        {
            assert!(written.parse::<Timestamp>().is_err(), "{written}");
        }
    }
}
