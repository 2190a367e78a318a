use std::time::Duration;

use insta::assert_snapshot;
use serde_json::json;

use super::*;
use crate::{
    app::{Msg, Screen},
    games::{Game, modes::bot as bots},
    kit::{
        command::Print,
        game::{Deal, Level, Scope, Tab},
    },
    rules::{Keyword, Seed},
    store::{Listing, Pace, SlotName},
};

#[test]
fn a_day_has_a_dawn_a_checklist_and_a_battle() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench
        .shows("Dawn of day 1")
        .shows("Old Ironhorn")
        .shows("One purse pays the army")
        .cuts_nothing();
    bench.keys("<enter>n").shows("Before dusk").shows("the wall loses 14").shows("› End the day");
    bench.keys("n").settle().shows("Dawn of day 2").shows("mascot");
}

#[test]
fn the_key_that_skips_the_battle_does_not_dismiss_the_dawn() {
    Bench::new(Mode::Campaign, 1, Lang::En).keys("<enter>nn<enter>").shows("Dawn of day 2");
}

#[test]
fn rush_ends_the_day_on_all_four_tabs() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let Screen::Game(open_game) = &mut bench.app.screen else { panic!("no game") };
    open_game.clock.set_pace(Pace::seconds(20));
    bench.keys("<enter>4").wait(Duration::from_secs(600)).shows("Dawn of day 2");
}

#[test]
fn a_lost_campaign_ends_on_its_chronicle_and_the_night_can_be_retried() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::Fr);
    while !bench.game().is_finished() {
        bench.keys("<enter>nn").settle();
    }
    bench.cuts_nothing().shows("les nuits").keys("<down>");
    assert_snapshot!(bench.cuts_nothing().words());
    bench.keys("<enter>").shows("mauvais rêve");
    assert!(!bench.game().is_finished());
}

#[test]
fn the_planner_wins_an_easy_campaign_on_screen() {
    let mut bench = Bench::of(Game::new(Mode::Campaign, Deal::plain(1, Level::Easy)), Lang::En);
    while let Ok((command, _)) = bots::advise(bench.game(), Scope::Town) {
        bench.keys(if command.scope() == Scope::Tab(Tab::Hero) { "1t" } else { "2" }).draw();
        bench.keys(":").send(Msg::Paste(command.print())).keys("<enter><home>");
    }
    bench.cuts_nothing().shows("The town stands!").keys("<down>");
    assert_snapshot!(bench.shows("The town stands!").cuts_nothing().words());
}

#[test]
fn yesterdays_unfinished_daily_is_still_offered_and_todays_is_dealt_once() {
    let listing = |date: u64| {
        let summary = json!({ "mode": "daily", "level": "normal", "seed": date, "day": 3, "score": 0, "finished": false, "saved": "2026-01-01 00:00:00" });
        Listing {
            slot: SlotName::of_mode(Mode::Daily, Seed(date)),
            summary: serde_json::from_value(summary).ok(),
        }
    };
    let menu = |saves| {
        let mut bench = Bench::title(Lang::En);
        bench.send(Msg::Saves { saves, daily: Seed(20_260_102) }).keys("kk<enter>").screen()
    };
    let screen = menu(vec![listing(20_260_101)]);
    assert!(screen.contains("Continue: 2026-01-01") && screen.contains("New game"), "{screen}");
    let screen = menu(vec![listing(20_260_102), listing(20_260_101)]);
    assert!(screen.contains("Continue: 2026-01-02") && !screen.contains("New game"), "{screen}");
}

#[test]
fn a_campaigns_menus_and_tabs_cut_nothing_on_any_day_in_either_language() {
    for &lang in Lang::ALL {
        let mut bench = Bench::of(Game::new(Mode::Campaign, Deal::plain(2, Level::Easy)), lang);
        bench.app.settings.animations = false;
        while let Ok((command, _)) = bots::advise(bench.game(), Scope::Town) {
            if !bench.app.overlays.is_empty() {
                for keys in ["", "1", "2", "3", "4", "t", "1n"] {
                    bench.keys(keys).cuts_nothing();
                }
                bench.keys("1");
            } else {
                bench.keys(":").send(Msg::Paste(command.print())).keys("<enter>");
            }
        }
    }
}

#[test]
fn a_finished_tab_sends_the_player_to_one_that_calls() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<enter>3fp").settle().shows("Press 1 for the Hero tab");
}
