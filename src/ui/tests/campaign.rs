use std::time::Duration;

use insta::assert_snapshot;

use super::*;
use crate::{
    bots,
    command::Print,
    game::{Deal, Game, Level, Tab},
    store::Pace,
};

#[test]
fn a_day_has_a_dawn_a_checklist_and_a_battle() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    assert_snapshot!("first_dawn", bench.screen());
    assert_snapshot!("checklist", bench.keys("<enter>n").screen());
    bench.keys("n").settle().shows("Dawn of day 2").shows("mascot");
}

#[test]
fn the_key_that_skips_the_battle_does_not_dismiss_the_dawn() {
    Bench::new(Mode::Campaign, 1, Lang::En).keys("<enter>nn<enter>").shows("Dawn of day 2");
}

#[test]
fn rush_ends_the_day_on_all_four_tabs() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let crate::app::Screen::Game(desk) = &mut bench.app.screen else { panic!("no game") };
    desk.clock.set_pace(Pace::seconds(20));
    bench.keys("<enter>4").wait(Duration::from_secs(600)).shows("Dawn of day 2");
}

#[test]
fn a_lost_campaign_ends_on_its_chronicle_and_the_night_can_be_retried() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::Fr);
    while !bench.game().is_finished() {
        bench.keys("<enter>nn").settle();
    }
    assert_snapshot!(bench.screen());
    bench.keys("<enter>").shows("mauvais rêve");
    assert!(!bench.game().is_finished());
}

#[test]
fn the_planner_wins_an_easy_campaign_on_screen() {
    let mut bench = Bench::of(Game::new(Mode::Campaign, Deal::plain(1, Level::Easy)), Lang::En);
    while let Ok((command, _)) = bots::advise(bench.game(), None) {
        bench.keys(if command.tab() == Some(Tab::Hero) { "1t" } else { "2" }).draw();
        bench.keys(":").send(crate::app::Msg::Paste(command.print())).keys("<enter><home>");
    }
    assert_snapshot!(bench.shows("The town stands!").screen());
}
