use std::{fs, time::Duration};

use serde_json::json;

use super::*;
use crate::{
    app::Msg,
    games::campaign::{board::Room, game::StoryStage, text::verdict},
    kit::text::Say,
    play::Score,
    rules::{Keyword, Seed},
    store::{self, Folders, Listing, Opening, Pace, SlotName},
};

#[test]
fn a_day_has_a_dawn_a_draft_a_checklist_and_a_battle() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.shows("Dawn of day 1").shows("is ten nights away").cuts_nothing();
    bench.keys("<enter>").shows("Choose a charter");
    bench.keys("<enter>").shows("is on the scroll").shows("Day 1 of 10");
    bench.keys("n").shows("Before dusk").shows("so far").shows("› End the day");
    bench.keys("n").settle().shows("Dawn of day 2").shows("West gate");
}

#[test]
fn each_dawn_teaches_what_opens_that_day_and_nothing_else() {
    let lessons = [
        (2, "The post"),
        (3, "Errands"),
        (4, "The dare"),
        (5, "Mascots"),
        (6, "The guard"),
        (7, "The scribes"),
        (8, "Censors"),
        (9, "Glory"),
    ];
    for day in 2..=9 {
        let mut bench = planned_from(Deal::plain(1, Level::Normal), Lang::En, |view, command| {
            command.ends_the_day() && view.progress.day == day - 1
        });
        let screen = bench.keys(":next<enter>").shows(&format!("Dawn of day {day}")).screen();
        let taught: Vec<_> = screen.lines().filter(|line| line.ends_with(" New")).collect();
        let due: Vec<_> = lessons.iter().filter(|(opens, _)| *opens == day).collect();
        assert_eq!(taught.len(), due.len(), "{screen}");
        assert!(taught.iter().zip(due).all(|(line, (_, title))| line.contains(title)), "{screen}");
    }
}

#[test]
fn the_key_that_skips_the_battle_does_not_dismiss_the_dawn() {
    Bench::new(Mode::Campaign, 1, Lang::En).keys("<esc>nn<enter>").shows("Dawn of day 2");
}

#[test]
fn rush_ends_the_day_on_all_four_tabs() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.playing_mut().clock.set_pace(Pace::seconds(20));
    bench.keys("<esc>4").wait(Duration::from_secs(600)).shows("Dawn of day 2");
}

#[test]
fn a_lost_campaign_says_why_and_its_night_can_be_retried() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::Fr);
    bench.app.shared.settings.animations = false;
    while !bench.game().is_finished() {
        bench.keys("<esc>nn");
    }
    bench.cuts_nothing().shows("LA VILLE EST TOMBÉE").shows("a coûté le plus").shows("charte");
    bench.keys("<right>").cuts_nothing().shows("Bravades réussies");
    bench.keys("<right>").cuts_nothing().shows("juré de revenir");
    bench.keys("<enter>").shows("mauvais rêve");
    assert!(!bench.game().is_finished());
}

#[test]
fn a_won_campaign_itemises_its_score_and_has_a_line_for_everyone() {
    let mut bench = planned(1, Lang::En, |_, _| false);
    let view = view(&bench);
    assert!(view.is_won());
    bench.cuts_nothing().shows(&verdict(&view, Lang::En)).shows("Next time");
    bench.click("Score").cuts_nothing().shows(" · Mail ");
    bench.keys("y").shows("Quatrefoil, Campaign, easy, seed 1").shows(" · Mail ").keys("<enter>");
    for line in &view.breakdown {
        bench.shows(&line.item.say(Lang::En)).shows(&format!(
            "{}/{}",
            line.points.rounded(),
            line.most.rounded()
        ));
    }
    bench.keys("<enter>").cuts_nothing().shows("he hero");
    let pets = view.helpers.pets.iter().map(|pet| pet.name.clone());
    let helped = view.council.stories.iter().rfind(|story| story.stage == StoryStage::Done);
    for name in pets.chain([helped.unwrap().family.surname()]) {
        bench.shows(name.as_str());
    }
    assert!(!bench.keys("<enter>").has_overlay());
}

#[test]
fn a_campaign_of_the_first_release_has_todays_town_and_keeps_its_score() {
    let mut bench = released("campaign-late");
    bench.keys("t").cuts_nothing().shows("Choose a charter");
    bench.keys("t").cuts_nothing().shows("The dare").shows("Mascots");
    released("campaign-won").keys("<right>").cuts_nothing().shows("Score 76");
}

#[test]
fn a_guard_who_would_be_knocked_out_is_told_of_before_the_order_and_before_dusk() {
    let warning = "Faris would be knocked out at the west gate";
    let mut bench = edited("campaign-late", |save| {
        save["game"]["campaign"]["now"]["games"]["outskirts"]["hero"]["hp"] = json!(1);
        save["game"]["campaign"]["now"]["games"]["gates"]["town"]["units"] = json!([]);
    });
    bench
        .keys("tt")
        .click("The guard")
        .keys("<enter>")
        .shows("West 300, hero knocked out")
        .keys("<esc>");
    assert!(!bench.keys("<esc>1n").screen().contains(warning));
    bench.keys("<esc>:hero guard west<enter>n").shows("Before dusk").shows(warning);
}

fn released(name: &str) -> Bench {
    edited(name, |_| ())
}

/// A save of the first release, with a change.
fn edited(name: &str, change: impl FnOnce(&mut serde_json::Value)) -> Bench {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::new(Some(home.path()));
    let save =
        format!("{}/tests/fixtures/format-1/games/{name}/save.json", env!("CARGO_MANIFEST_DIR"));
    fs::create_dir(folders.saves()).unwrap();
    let mut save = serde_json::from_slice(&fs::read(save).unwrap()).unwrap();
    change(&mut save);
    fs::write(folders.saves().join("kept.json"), save.to_string()).unwrap();
    let opening = Opening { slot: "kept".parse().ok(), ..Opening::default() };
    let opened = store::open(&folders, &opening, Seed(0), Timestamp::default(), Lang::En).unwrap();
    let mut bench = Bench::of(opened.play.game().clone(), Lang::En);
    // The score to beat is the planner's, and so is not the save's to fix.
    if let Some(of) = Score::of(opened.play.game(), Scope::Town, Timestamp::default()) {
        bench.send(Msg::Par { of, par: None });
    }
    bench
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
        bench
            .send(Msg::Saves { saves, daily: Seed(20_260_102) })
            .keys("<end><enter><enter>")
            .screen()
    };
    let screen = menu(vec![listing(20_260_101)]);
    assert!(screen.contains("Continue: 1 January 2026") && screen.contains("New game"), "{screen}");
    let screen = menu(vec![listing(20_260_102), listing(20_260_101)]);
    assert!(
        screen.contains("Continue: 2 January 2026") && !screen.contains("New game"),
        "{screen}"
    );
}

#[test]
fn a_campaigns_screens_and_tabs_keep_to_their_words_on_every_day_in_either_language() {
    for (&lang, level) in Lang::ALL.iter().flat_map(|it| [(it, Level::Easy), (it, Level::Normal)]) {
        let mut bench = Bench::of(Game::new(Mode::Campaign, Deal::plain(2, level)), lang);
        bench.app.shared.settings.animations = false;
        while let Ok(advice) = bench.game().hint(Scope::Town) {
            if bench.has_overlay() {
                let is_dawn = open_hall(&mut bench).hall.room == Room::Dawn;
                bench.says_at_most(if is_dawn { 60 } else { 85 });
                for keys in ["1", "2", "3", "t", "<right>", "<right>", "t"] {
                    bench.keys(keys).says_at_most(85);
                }
                bench.keys("4").says_at_most(100).keys("1n").cuts_nothing();
                bench.keys("1");
            }
            bench.give(&advice.command);
        }
        for _ in 0..3 {
            bench.keys("<right>").says_at_most(85);
        }
    }
}

#[test]
fn a_finished_tab_sends_the_player_to_the_draft_and_then_to_a_tab_that_calls() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench
        .keys("<esc>3f<enter>p<enter>")
        .settle()
        .shows("You have clues enough")
        .keys("g")
        .settle()
        .keys("<home>")
        .shows("A charter waits: press t");
    bench.keys("t<enter><home>").shows("Press 1 for the Hero tab");
}

#[test]
fn a_hint_that_comes_after_another_move_is_dropped_and_costs_nothing() {
    use crate::app::{Effect, update};

    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("4i<down>");
    let enter = Msg::Key(crossterm::event::KeyCode::Enter.into());
    let asked = update(&mut bench.app, enter, Default::default()).pop();
    let Some(Effect::FindHint(question, ticket)) = asked else { panic!("{asked:?}") };
    bench.keys(":mail next<enter>").settle();
    let before = bench.screen();
    bench.send(Msg::Hint(question.think(), ticket));
    assert_eq!(bench.screen(), before);
    assert!(!bench.game().attempt(Tab::Mail).unwrap().practice.is_practice());
}
