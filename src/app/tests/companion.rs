//! The companion, day after day.

use std::time::Duration;

use chrono::{Days, NaiveDate};
use serde_json::json;

use super::{
    keepsakes::{picnic, title_after},
    *,
};
use crate::{
    app::{Effect, Msg},
    profile::{Companion, Resident},
    rules::Keyword,
};

/// Pixel and Suki grew up on 1 January 2026, and Pixel is the companion.
fn befriended(lang: Lang) -> Bench {
    let score = picnic(json!({}));
    let first = Resident::all_of(&score).next().map(Companion::new);
    let mut bench = title_after(vec![score], lang);
    bench.send(Msg::Companion(first));
    bench
}

/// Sets the clock to an hour of so many days after 1 January 2026.
fn at(bench: &mut Bench, days: u64, hour: u32) -> &mut Bench {
    let date = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap() + Days::new(days);
    bench.app.shared.now = date.and_hms_opt(hour, 0, 0).unwrap().into();
    bench
}

/// The lawn alone, without the words around it.
fn lawn(bench: &Bench) -> Vec<ratatui::buffer::Cell> {
    bench.draw().0.content[80..19 * 80].to_vec()
}

#[test]
fn each_days_first_visit_changes_the_picture_and_a_second_changes_nothing() {
    for &lang in Lang::ALL {
        let mut bench = befriended(lang);
        let mut yesterday = vec![];
        for day in 0..if lang == Lang::En { 130 } else { 30 } {
            at(&mut bench, day, 14).cuts_nothing().keys("g").cuts_nothing();
            let today = lawn(&bench);
            assert!(today != yesterday, "day {day}");
            assert!(lawn(bench.keys("<esc>g")) == today, "day {day}");
            for _ in 0..5 {
                bench.keys("<enter>").cuts_nothing();
            }
            bench.keys("<esc>");
            yesterday = today;
        }
    }
}

#[test]
fn friendship_outlasts_a_year_away_a_clock_set_back_and_a_change_of_companion() {
    let mut bench = befriended(Lang::En);
    for day in [1, 2] {
        at(&mut bench, day, 12).keys("g<esc>");
    }
    at(&mut bench, 367, 12).shows("365 days").keys("g").shows("3 days of friendship");
    at(bench.keys("<esc>"), 1, 12).keys("g").shows("3 days of friendship");
    bench.keys("<right><enter>").shows("Suki ♥").shows("3 days of friendship");
}

#[test]
fn it_sleeps_from_ten_to_six_and_a_visit_then_still_counts() {
    let mut bench = befriended(Lang::En);
    for (hour, is_asleep) in [(5, true), (6, false), (21, false), (22, true)] {
        assert_eq!(at(&mut bench, 1, hour).screen().contains("Pixel is asleep"), is_asleep);
    }
    bench.keys("g").shows("Pixel is asleep").shows("mushroom");
    assert!(!bench.keys("<enter>").screen().contains("asleep"));
}

#[test]
fn it_speaks_of_todays_game_of_the_hour_and_of_the_season() {
    let mut bench = befriended(Lang::En);
    at(&mut bench, 0, 11).shows("Pixel: “A picnic!");
    at(&mut bench, 199, 19).keys("g");
    let said: String = (0..6).map(|_| bench.keys("<enter>").screen()).collect();
    assert!(said.contains("Good evening") && said.contains("A picnic!"), "{said}");
    assert!(["Summer", "shade", "strawberries"].iter().any(|it| said.contains(it)), "{said}");
}

#[test]
fn the_third_visit_brings_a_letter_that_stays_in_the_mailbox() {
    let mut bench = befriended(Lang::En);
    for day in [1, 5] {
        assert!(!at(&mut bench, day, 12).keys("gm").has_overlay());
        bench.keys("<esc>");
    }
    at(&mut bench, 9, 12).keys("g").shows("m letters").keys("<esc>");
    at(&mut bench, 40, 12).keys("gm").shows("10 January 2026").shows("my first letter");
}

#[test]
fn neighbours_stroll_and_meet() {
    let mut bench = befriended(Lang::En);
    let apart = lawn(at(&mut bench, 1, 12).keys("g"));
    let row = 10 * 80;
    let together = lawn(bench.wait(Duration::from_millis(1_500)));
    // The gap between their two columns was lawn and hedge, and now they fill it.
    assert!(apart[row + 35..row + 45] != together[row + 35..row + 45]);
}

#[test]
fn it_has_one_treat_a_day() {
    let mut bench = befriended(Lang::En);
    at(&mut bench, 1, 12)
        .keys("gf")
        .shows("Worth waking up for")
        .keys("f")
        .shows("has had today's");
    let deeds = bench.effects.iter().filter(|it| matches!(it, Effect::TendCompanion(..)));
    assert_eq!(deeds.count(), 2, "the visit and one treat");
}

#[test]
fn a_pet_that_is_renamed_has_its_new_name_on_every_shelf_and_on_the_title() {
    let mut bench = befriended(Lang::En);
    assert!(at(&mut bench, 1, 12).keys("gr <enter>").has_overlay(), "a blank name is refused");
    bench
        .keys("Miso<enter>")
        .shows("Miso (sleepy")
        .keys("<right>rBean<enter>")
        .shows("Bean (glutton");
    bench.keys("2").shows("Bean, ").keys("4").shows("Miso and Bean").keys("<esc>").shows("Miso: “");
}
