use std::time::Duration;

use super::*;
use crate::{
    app::{Msg, update},
    games::{Game, colony::board::ColonyBoard},
    kit::game::Tab,
    rules::{
        Timestamp,
        colony::{Mood, Need},
    },
};

const DAY: Duration = Duration::from_secs(30);
const EIGHT_HOURS: Duration = Duration::from_secs(8 * 3600);

/// Two tamagoshis that are not desperate on their first two days.
fn colony() -> Bench {
    (1..).map(founded).find(|bench| desperate_need(&tomorrow(bench)).is_none()).unwrap()
}

/// A colony on its second day, with a tamagoshi that is desperate for a meal and for nothing else.
fn hungry_colony() -> Bench {
    let second_day = |seed| {
        let mut bench = founded(seed);
        bench.keys("n").settle();
        bench
    };
    let is_hungry = |bench: &Bench| {
        desperate_need(bench.game()) == Some(Need::Energy)
            && !tomorrow(bench).progress(Tab::Colony).unwrap().over
    };
    (1..).map(second_day).find(is_hungry).unwrap()
}

fn tomorrow(bench: &Bench) -> Game {
    let mut game = bench.game().clone();
    game.play(&game.end_day(Tab::Colony).unwrap(), Timestamp::default()).unwrap();
    game
}

fn founded(seed: u64) -> Bench {
    let mut bench = Bench::new(Mode::Workshop, seed, Lang::En);
    bench.keys("3:colony new Ada Bo<enter>");
    bench
}

/// Fun, if both are.
fn desperate_need(game: &Game) -> Option<Need> {
    let view = game.pane(Tab::Colony).into_view::<ColonyBoard>()?;
    let moods = || view.pets.iter().filter_map(|pet| pet.moods);
    Need::BOTH.into_iter().rfind(|need| moods().any(|moods| moods[*need] == Mood::Desperate))
}

fn day(bench: &Bench) -> u8 {
    bench.game().progress(Tab::Colony).unwrap().day
}

#[test]
fn the_timer_ends_the_day_on_another_tab() {
    let mut bench = colony();
    assert_eq!(day(bench.keys("1").wait(DAY - Duration::from_secs(1)).shows("Colony 0:01")), 1);
    assert_eq!(day(bench.wait(Duration::from_secs(1)).shows("0:30")), 2);
}

#[test]
fn a_minigames_colony_waits_to_be_started() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    assert_eq!((day(bench.keys("3").wait(EIGHT_HOURS)), bench.app.next_change()), (1, None));
    assert_eq!(day(bench.keys("ffpp").wait(DAY)), 2);
}

#[test]
fn the_clock_waits_while_a_dish_a_toy_or_a_kind_is_being_chosen() {
    for opening in ["f", "p", "g"] {
        let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
        bench.keys("3<space>").keys(opening).wait(EIGHT_HOURS).shows("0:30 waits");
        assert_eq!(day(&bench), 1, "{opening}");
        assert_eq!(day(bench.keys("<esc>ffpp").wait(DAY)), 2, "{opening}");
    }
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
    bench.app.shared.settings.pause_when_idle = false;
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
        assert_eq!((day(&bench), bench.playing().clock.seconds_left()), (1, 30));
    }
}

#[test]
fn a_wall_clock_that_jumps_changes_only_timestamps() {
    let mut bench = colony();
    for time in ["2099-01-01 00:00:00", "1971-01-01 00:00:00"] {
        update(&mut bench.app, Msg::Elapsed(Duration::from_secs(1)), time.parse().unwrap());
    }
    assert_eq!((day(&bench), bench.playing().clock.seconds_left()), (1, 28));
}

#[test]
fn only_the_colonys_own_tab_starts_its_clock() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("2<space>").shows("starts from its own tab");
    assert_eq!(day(bench.wait(EIGHT_HOURS)), 1);
    assert_eq!(day(workshop().keys(":colony new Ada<enter>").wait(EIGHT_HOURS)), 1);

    let mut paused = colony();
    paused.keys("<space>").shows("Space resume").keys("2<space>");
    assert_eq!(day(paused.wait(EIGHT_HOURS)), 1);
    assert_eq!(day(paused.keys("3<space>").shows("Space pause").wait(DAY)), 2);
}

#[test]
fn the_clock_waits_for_a_desperate_pets_care_and_says_why_on_any_tab() {
    let mut bench = hungry_colony();
    bench.keys("2").wait(DAY * 2).shows("needs you").shows("0:03 waits");
    assert_eq!(day(bench.keys("<down>").wait(EIGHT_HOURS)), 2);
    bench.keys("3").shows("needs you").keys("f").shows("0:10");
    assert_eq!(day(bench.wait(DAY / 2)), 3);
}

#[test]
fn the_player_or_a_setting_can_let_that_day_end() {
    assert_eq!(day(hungry_colony().keys("<left>").wait(DAY).keys("<space>").wait(DAY / 2)), 3);
    let mut bench = hungry_colony();
    bench.app.shared.settings.pause_when_idle = false;
    assert_eq!(day(bench.wait(DAY)), 3);
}

#[test]
fn idle_motion_stops_ten_seconds_after_the_last_key() {
    let mut bench = Bench::title(Lang::En);
    let moved = bench.wait(Duration::from_secs(10)).app.idle.beat();
    assert!(moved > 0 && bench.app.next_change().is_none());
    assert!(bench.keys("<down>").wait(Duration::from_secs(1)).app.idle.beat() > moved);
}

#[test]
fn the_first_move_says_that_it_started_the_clock() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("3ff").settle().shows("the clock runs only once meal and toy are given.");
    let mut hurried = Bench::new(Mode::Minigames, 1, Lang::En);
    hurried.app.shared.settings.pause_when_idle = false;
    hurried.keys("3ff").settle().shows("Your move started the clock: 30 s a day. Space stops it.");
}

#[test]
fn the_picnic_asks_before_dusk_only_after_an_idle_day_or_before_a_death() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("3n").shows("Before dusk").shows("One meal and one playtime left").keys("<esc>");
    assert!(!bench.keys("ffn").settle().has_overlay(), "one serving is enough");
    bench.keys("nn").settle().keys("n").shows("Before dusk").shows("may die tonight");
    bench.keys("n").settle().shows("Day 4 of 10");
}

#[test]
fn a_minigames_clock_is_seen_before_it_starts_and_leaves_the_other_games_alone() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("3").shows("Your move starts the clock").keys("<space>").shows("0:30");
    let screen = bench.keys("4").wait(EIGHT_HOURS).screen();
    assert!(day(&bench) == 1 && !screen.contains("0:") && !screen.contains("clock"), "{screen}");
    assert_eq!(day(bench.keys("3ffpp").wait(DAY)), 2);
}

#[test]
fn a_rush_that_could_not_be_opened_leaves_no_pace_to_the_next_game() {
    let mut bench = Bench::title(Lang::En);
    bench.keys("<down><down><enter>").shows("Rush").keys("<down><enter>");
    assert!(bench.app.shared.chosen_pace.is_some());
    bench.keys("<up><enter>").shows("Which game?").keys("<enter>");
    assert_eq!(bench.app.shared.chosen_pace, None);
}
