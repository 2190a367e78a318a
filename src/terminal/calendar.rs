//! Notices when the UTC date changes, and the daily with it.

use std::time::Duration;

use chrono::{DateTime, DurationRound, NaiveDate, TimeDelta, Utc};

use crate::rules::Seed;

/// Midnight falls on a quarter of an hour of UTC in every time zone, however the clocks change.
const QUARTER: TimeDelta = TimeDelta::minutes(15);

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

/// How long an idle game may sleep. The daily changes at midnight in UTC, and the puzzle at the player's own.
pub fn until_a_date_may_turn(now: DateTime<Utc>) -> Duration {
    let next_quarter = now.duration_trunc(QUARTER).unwrap_or(now) + QUARTER;
    (next_quarter - now).to_std().unwrap_or_default()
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
    fn an_idle_game_wakes_at_midnight_in_any_time_zone_even_when_the_clocks_change() {
        let days = [
            ("2027-03-01T23:59:58.5Z", "2027-03-02T00:00:00Z"),
            ("2027-03-28T01:10:07+01:00", "2027-03-29T00:00:00+02:00"),
            ("2027-10-31T00:00:00+02:00", "2027-11-01T00:00:00+01:00"),
            ("2027-10-03T00:20:00+10:30", "2027-10-04T00:00:00+11:00"),
            ("2027-03-01T09:01:00+05:45", "2027-03-02T00:00:00+05:45"),
        ];
        for (left_at, midnight) in days {
            let mut now = at(left_at);
            while now < at(midnight) {
                now += until_a_date_may_turn(now);
            }
            assert_eq!(now, at(midnight));
        }
    }
}
