//! A day of the calendar, in no particular time zone.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize, Serializer};

use super::{Seed, keywords};

keywords!(
    pub enum Season {
        Winter = "winter",
        Spring = "spring",
        Summer = "summer",
        Autumn = "autumn",
    }
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Date(NaiveDate);

impl Date {
    /// The date that a seed spells, as `yyyyMMdd`.
    pub fn of_seed(seed: Seed) -> Option<Self> {
        seed.as_date().parse().ok()
    }

    pub fn seed(self) -> Seed {
        Seed::of_date(self.0)
    }

    /// From 0, which is Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// Its year, its month from 1, and its day of the month.
    pub fn parts(self) -> (i32, u32, u32) {
        (self.0.year(), self.0.month(), self.0.day())
    }

    /// By whole months, north of the equator.
    pub fn season(self) -> Season {
        match self.0.month() {
            3..=5 => Season::Spring,
            6..=8 => Season::Summer,
            9..=11 => Season::Autumn,
            _ => Season::Winter,
        }
    }

    /// Below 0 when `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_days()
    }
}

impl From<NaiveDate> for Date {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a date written yyyy-MM-dd")]
pub struct BadDate;

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(written: &str) -> Result<Self, BadDate> {
        // chrono alone would read `27-1-2` as a day of the year 27.
        let is_whole = written.len() == "yyyy-MM-dd".len() && written.starts_with(char::is_numeric);
        written.parse().ok().filter(|_| is_whole).map(Self).ok_or(BadDate)
    }
}

impl TryFrom<String> for Date {
    type Error = BadDate;

    fn try_from(written: String) -> Result<Self, BadDate> {
        written.parse()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_goes_to_its_seed_and_back() {
        let date: Date = "2028-02-29".parse().unwrap();
        assert_eq!((date.seed(), date.weekday()), (Seed(20_280_229), 1));
        assert_eq!(Date::of_seed(date.seed()), Some(date));
    }

    #[test]
    fn an_impossible_or_shortened_date_is_refused() {
        for written in ["2027-02-29", "2027-13-01", "27-1-2", "02-01-2027", "-027-01-02", ""] {
            assert!(written.parse::<Date>().is_err(), "{written}");
        }
    }
}
