//! The local time, as the journal writes it. No rule branches on it.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate, NaiveDateTime, Timelike};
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

#[derive(Debug, thiserror::Error)]
#[error("not a time written yyyy-MM-dd HH:mm:ss")]
pub struct BadTimestamp;

impl FromStr for Timestamp {
    type Err = BadTimestamp;

    /// A save holds hundreds, and chrono's general parser would take a tenth of the time to open it.
    fn from_str(written: &str) -> Result<Self, BadTimestamp> {
        let read = || {
            let [_, _, _, _, b'-', _, _, b'-', _, _, b' ' | b'T', _, _, b':', _, _, b':', _, _] =
                written.as_bytes()
            else {
                return None;
            };
            let number =
                |from: usize, digits: usize| written.get(from..from + digits)?.parse::<u32>().ok();
            let date = NaiveDate::from_ymd_opt(number(0, 4)? as i32, number(5, 2)?, number(8, 2)?)?;
            date.and_hms_opt(number(11, 2)?, number(14, 2)?, number(17, 2)?)
        };
        read().map(Self).ok_or(BadTimestamp)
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
