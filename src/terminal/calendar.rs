//! Notices when the UTC date changes, and the daily with it.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, NaiveTime, TimeZone, Utc};

use crate::rules::Seed;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Calendar {
    today: NaiveDate,
}

impl Calendar {
    pub fn new(now: DateTime<Utc>) -> Self {
        Self { today: now.date_naive() }
    }

    /// The new daily's seed, if the date is not what it was at the last call.
    pub fn turn_to(&mut self, now: DateTime<Utc>) -> Option<Seed> {
        if now.date_naive() == self.today {
            return None;
        }
        self.today = now.date_naive();
        Some(Seed::of_date(self.today))
    }
}

pub fn until_midnight(now: DateTime<impl TimeZone>) -> Duration {
    let since_midnight = (now.time() - NaiveTime::MIN).to_std().unwrap_or_default();
    DAY.saturating_sub(since_midnight)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(moment: &str) -> DateTime<Utc> {
        moment.parse().unwrap()
    }

    fn daily_of(date: &str) -> Option<Seed> {
        Some(Seed::of_date(date.parse().unwrap()))
    }

    #[test]
    fn the_daily_changes_once_at_midnight() {
        let mut calendar = Calendar::new(at("2026-12-31T08:00:00Z"));
        assert_eq!(calendar.turn_to(at("2026-12-31T23:59:59Z")), None);
        assert_eq!(calendar.turn_to(at("2027-01-01T00:00:00Z")), daily_of("2027-01-01"));
        assert_eq!(calendar.turn_to(at("2027-01-01T00:00:01Z")), None);
    }

    #[test]
    fn the_daily_follows_a_long_sleep_and_a_clock_that_is_set_back() {
        let mut calendar = Calendar::new(at("2027-03-01T12:00:00Z"));
        assert_eq!(calendar.turn_to(at("2027-03-09T12:00:00Z")), daily_of("2027-03-09"));
        assert_eq!(calendar.turn_to(at("2027-03-08T12:00:00Z")), daily_of("2027-03-08"));
    }

    #[test]
    fn an_idle_game_sleeps_until_midnight_in_utc() {
        assert_eq!(until_midnight(at("2027-03-01T23:59:58.5Z")), Duration::from_millis(1_500));
        assert_eq!(until_midnight(at("2027-03-02T00:30:00+01:00")), Duration::from_secs(30 * 60));
        assert_eq!(until_midnight(at("2027-03-02T00:00:00Z")), DAY);
    }
}
