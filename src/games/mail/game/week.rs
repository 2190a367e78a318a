//! The daily puzzle: a Mail game of one day, which its date deals. It grows from Monday to Sunday.

use serde::Deserialize;

use super::{MailGame, TUNING, Tuning, tuning::Recipe};
use crate::{
    kit::game::{Level, tuning},
    rules::{Date, Dice},
};

const WEEK: &str = include_str!("../../../../assets/mail/week.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Week {
    days: [Weekday; 7],
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weekday {
    empty_houses: usize,
    recipe: Recipe,
}

impl MailGame {
    pub fn of_date(date: Date) -> Self {
        let Weekday { empty_houses, recipe } = tuning::<Week>(WEEK).days[date.weekday()];
        let tuning = tuning::<Tuning>(TUNING).for_one_day(empty_houses);
        // A stream of its own, so that no other game on this seed shows the street.
        let mut game = Self::before_dawn(tuning, Level::Normal, Dice::new(date.seed(), "puzzle"));
        game.date = Some(date);
        game.move_by(recipe);
        game
    }
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;

    use super::*;
    use crate::{
        games::mail::game::{Command, Reason},
        kit::{bot::Strategy, game::Minigame},
        rules::{Amount, Timestamp},
    };

    /// The planner sees only the view, and makes no move that it has not proved.
    fn prove(years: std::ops::Range<i32>) {
        let new_year = |year| NaiveDate::from_ymd_opt(year, 1, 1).unwrap();
        for day in new_year(years.start).iter_days().take_while(|day| *day < new_year(years.end)) {
            let date = Date::from(day);
            let mut game = MailGame::of_date(date);
            let least = [4, 4, 5, 5, 5, 6, 6][date.weekday()];
            assert!(game.postage().letters >= least, "{date}");
            while !game.is_over() {
                let (command, reason) = MailGame::plan(&game.view());
                assert!(!matches!(reason, Reason::Stuck { .. }), "{date}");
                game.apply(&command, Timestamp::default()).unwrap();
            }
            assert_eq!(game.progress().score, Amount::whole(100), "{date}");
        }
    }

    #[test]
    fn no_date_from_2026_to_2030_needs_a_guess() {
        prove(2026..2031);
    }

    #[test]
    fn no_date_from_2031_to_2036_needs_a_guess() {
        prove(2031..2037);
    }

    #[test]
    fn a_puzzle_left_with_letters_in_the_sack_is_over_and_lost() {
        let mut game = MailGame::of_date("2027-01-04".parse().unwrap());
        game.apply(&Command::Next, Timestamp::default()).unwrap();
        let progress = game.progress();
        assert_eq!((progress.day, progress.over, progress.lost), (1, true, true));
    }
}
