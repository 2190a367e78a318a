use std::time::Duration;

use super::*;
use crate::{
    app::{Msg, update},
    kit::game::Tab,
};

const DAY: Duration = Duration::from_secs(30);
const EIGHT_HOURS: Duration = Duration::from_secs(8 * 3600);

fn colony() -> Bench {
    let mut bench = workshop();
    bench.keys(":colony new Ada Bo<enter>");
    bench
}

fn day(bench: &Bench) -> u8 {
    bench.game().progress(Tab::Colony).unwrap().day
}

#[test]
fn the_timer_ends_the_day_on_another_tab() {
    let mut bench = colony();
    assert_eq!(day(bench.wait(DAY - Duration::from_secs(1)).shows("0:01")), 1);
    assert_eq!(day(bench.wait(Duration::from_secs(1)).shows("0:30")), 2);
}

#[test]
fn a_minigames_colony_waits_to_be_started() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    assert_eq!((bench.app.next_change(), day(bench.keys("3").wait(EIGHT_HOURS))), (None, 1));
    assert_eq!(day(bench.keys("f").wait(DAY)), 2);
}

#[test]
fn eight_idle_hours_cost_only_the_day_in_progress() {
    let mut bench = colony();
    assert_eq!(day(bench.wait(EIGHT_HOURS).shows("press any key")), 2);
    assert_eq!(bench.app.next_change(), None);
    assert_eq!(day(bench.keys("<left>").wait(DAY / 2)), 3);
}

#[test]
fn a_setting_lets_an_idle_day_end() {
    let mut bench = colony();
    bench.app.settings.pause_when_idle = false;
    assert_eq!(day(bench.wait(DAY * 2)), 3);
}

#[test]
fn whatever_takes_the_player_away_stops_the_timer() {
    let stops: [fn(&mut Bench) -> &mut Bench; 7] = [
        |bench| bench.keys("<space>"),
        |bench| bench.keys("?"),
        |bench| bench.keys(":"),
        |bench| bench.resize(79, 24),
        |bench| bench.send(Msg::Focus(false)),
        |bench| bench.send(Msg::Resumed),
        |bench| bench.send(Msg::Elapsed(EIGHT_HOURS)),
    ];
    for stop in stops {
        let mut bench = colony();
        stop(&mut bench).wait(EIGHT_HOURS);
        assert_eq!((day(&bench), bench.app.open_game().unwrap().clock.seconds_left()), (1, 30));
    }
}

#[test]
fn a_wall_clock_that_jumps_changes_only_timestamps() {
    let mut bench = colony();
    for time in ["2099-01-01 00:00:00", "1971-01-01 00:00:00"] {
        update(&mut bench.app, Msg::Elapsed(Duration::from_secs(1)), time.parse().unwrap());
    }
    assert_eq!((day(&bench), bench.app.open_game().unwrap().clock.seconds_left()), (1, 28));
}
