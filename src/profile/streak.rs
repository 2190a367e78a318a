//! How many daily puzzles the player has solved in a row.

use chrono::{DateTime, FixedOffset};

use crate::rules::Date;

/// An instant, with the time zone that the player was in.
pub type Moment = DateTime<FixedOffset>;

/// Time zones are at most 26 hours apart, so a journey can pass over no more than two dates.
const WIDEST_GAP: i64 = 3;

/// Where the player stands with the daily puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    /// Whether today's one scored go has been used.
    pub is_done: bool,
    pub streak: usize,
}

/// `solved` is in order. `when` tells when a date was solved, and is asked only where dates are missing.
pub fn streak(solved: &[Date], when: impl Fn(Date) -> Option<Moment>, now: Moment) -> usize {
    let follows = |earlier: Date, later: Date, later_at: &dyn Fn() -> Option<Moment>| {
        match later.days_since(earlier) {
            ..=1 => true,
            2..=WIDEST_GAP => when(earlier).zip(later_at()).is_some_and(|(first, second)| {
                // It is still the next day where the earlier one was solved.
                let unmoved = Date::from(second.with_timezone(first.offset()).date_naive());
                unmoved.days_since(earlier) <= 1
            }),
            _ => false,
        }
    };
    let runs = solved.chunk_by(|earlier, later| follows(*earlier, *later, &|| when(*later)));
    let today = now.date_naive().into();
    // A clock that was wrong may have left a run in the future, beside the true one.
    let is_alive =
        |run: &&[Date]| run.last().is_some_and(|last| follows(*last, today, &|| Some(now)));
    runs.filter(is_alive).map(<[Date]>::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each puzzle was solved on its own local date.
    fn streak_at(now: &str, solved: &[&str]) -> usize {
        let moments: Vec<Moment> = solved.iter().map(|it| it.parse().unwrap()).collect();
        let dates: Vec<Date> = moments.iter().map(|it| it.date_naive().into()).collect();
        let when = |date| Some(moments[dates.iter().position(|it| *it == date)?]);
        streak(&dates, when, now.parse().unwrap())
    }

    const TWO_DAYS: [&str; 2] = ["2027-03-01T00:01:00+01:00", "2027-03-02T23:59:00+01:00"];

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        assert_eq!(streak_at("2027-03-03T00:00:00+01:00", &TWO_DAYS), 2);
        assert_eq!(streak_at("2027-03-03T23:59:59+01:00", &TWO_DAYS), 2);
        assert_eq!(streak_at("2027-03-04T00:00:00+01:00", &TWO_DAYS), 0);
    }

    #[test]
    fn after_a_missed_day_it_starts_again_from_one() {
        let back = "2027-03-04T00:10:00+01:00";
        assert_eq!(streak_at(back, &[TWO_DAYS[0], TWO_DAYS[1], back]), 1);
    }

    #[test]
    fn a_date_that_a_journey_passes_over_is_not_missed() {
        let before = "2027-03-01T23:00:00-10:00";
        let landed = "2027-03-03T08:00:00+13:00";
        assert_eq!(streak_at(landed, &[before]), 1);
        assert_eq!(streak_at(landed, &[before, landed]), 2);
        assert_eq!(streak_at("2027-03-04T08:00:00+13:00", &[before]), 0);
    }

    #[test]
    fn a_clock_set_back_keeps_the_streak() {
        assert_eq!(streak_at("2027-03-01T12:00:00+01:00", &TWO_DAYS), 2);
        assert_eq!(streak_at("1999-01-01T12:00:00+01:00", &TWO_DAYS), 2);
    }

    #[test]
    fn a_puzzle_solved_under_a_clock_far_ahead_hides_no_streak() {
        let solved = [TWO_DAYS[0], TWO_DAYS[1], "2030-01-01T12:00:00+01:00"];
        assert_eq!(streak_at("2027-03-03T12:00:00+01:00", &solved), 2);
    }
}
