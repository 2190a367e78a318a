//! The campaign's draft and favours, and the hints, rules and replays that tell of them.

use super::*;
use crate::{
    games::campaign::{
        self, Build, Charter, Order, Story, StoryStage,
        board::{Hall, Room},
        text::{favour_of, law_name},
    },
    kit::game::{AnyEvent, Family},
    play::{Play, Recording, Replay},
    rules::{Amount, Keyword},
};

fn follow_the_planner(bench: &mut Bench) -> AnyCommand {
    let command = bench.game().hint(Scope::Town).unwrap().command;
    bench.give(&command);
    command
}

#[test]
fn the_draft_can_be_put_off_and_reopened_and_never_blocks_the_day() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<enter><esc>").shows("t charters").keys("t").shows("Take one charter");
    bench
        .keys("n")
        .shows("the offer lapses tonight")
        .keys("<down><enter>")
        .shows("Take one charter");
    bench.keys("nn").settle().shows("Dawn of day 2");
    assert_eq!(view(&bench).council.charters, []);
}

#[test]
fn a_click_selects_a_card_and_a_second_takes_it() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let third = view(&bench).council.today.offer[2].clone();
    let name = law_name(&third.law.id, Lang::En);
    bench.click("choose a charter").click(&name).shows(&format!("›{name}"));
    assert_eq!(view(&bench).council.charters, []);
    bench.click(&name);
    assert_eq!(view(&bench).council.charters, [third]);
}

#[test]
fn every_charter_fits_its_card_whatever_the_town_holds_in_either_language() {
    let all = Charter::all();
    for &lang in Lang::ALL {
        let mut bench = on_day(5, lang);
        bench.keys("t");
        for charter in &all {
            let kin =
                all.iter().filter(|it| *it != charter && it.builds.contains(&charter.builds[0]));
            for held in 0..=2 {
                let council = &mut shown(&mut bench).council;
                council.today.offer = vec![charter.clone(); 3];
                council.charters = kin.clone().take(held).cloned().collect();
                let screen = bench.cuts_nothing().shows(&law_name(&charter.law.id, lang)).screen();
                assert!(held == 2 || screen.contains('▀'), "no picture in\n{screen}");
            }
        }
    }
}

#[test]
fn a_card_shows_its_drawback_its_kin_its_crest_and_the_wall_that_it_saves() {
    let charter = |effects: &str| -> Charter {
        let head =
            "id = 'boiling-oil'\nschool = 'arena'\nbuilds = ['iron']\ndays = [1, 9]\nworth = 1";
        toml::from_str(&format!("{head}\neffects = [{effects}]")).unwrap()
    };
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let town = shown(&mut bench);
    let loss = town.town.loss();
    assert!(loss > Amount::ZERO);
    let crests = &town.council.tuning.crests;
    let crest = law_name(&crests.law(Build::Iron).unwrap().id, Lang::En);
    town.council.charters = vec![charter(""); crests.charters - 1];
    town.council.today.offer =
        vec![charter("{ perk = { edge = { holds = 99 } } }, { now = { wage = -2 } }")];
    bench
        .keys("t")
        .shows("✗ But each dawn pays 2 coins less")
        .shows("✓ Iron")
        .shows("of your charters");
    bench.shows(&format!("It earns the crest “{crest}”")).shows(&format!("saves {loss} wall"));
}

#[test]
fn the_last_letter_opens_the_favours_and_one_can_be_put_off_or_taken() {
    let mut bench = on_day(2, Lang::En);
    while view(&bench).council.today.favours.is_empty() {
        assert_ne!(follow_the_planner(&mut bench), Command::Next.into());
    }
    let council = view(&bench).council;
    bench.shows("offer a favour. Take one").cuts_nothing();
    for family in &council.today.favours {
        let text = favour_of(*family, &council.tuning, Lang::En);
        bench.shows(family.surname().as_str()).shows(&text[..text.len().min(40)]);
    }
    bench.keys("<esc>4").shows("offer a favour until dusk: press t");
    bench.keys("n").shows("A favour is on offer, and lapses tonight");
    bench.keys("t<end><enter>");
    assert_eq!(view(&bench).council.today.thanked.last(), council.today.favours.last());
}

#[test]
fn every_favour_and_story_can_be_reached_and_read_in_either_language() {
    for &lang in Lang::ALL {
        let mut bench = on_day(2, lang);
        let council = &mut shown(&mut bench).council;
        council.today.favours = Family::ALL.to_vec();
        council.stories =
            Family::ALL.iter().map(|&family| Story { family, stage: StoryStage::Untold }).collect();
        open_hall(&mut bench).hall = Hall::at(Room::Favours);
        for family in Family::ALL {
            bench.shows(&format!("›{}", family.surname())).shows("★").cuts_nothing().keys("<down>");
        }
    }
}

#[test]
fn a_stamp_past_the_limit_is_told_above_the_favours() {
    let mut bench = planned(1, Lang::En, |view, _| !view.council.today.favours.is_empty());
    let town = view(&bench);
    let spare = campaign::Event::SpareStamp { most: 3, coins: Amount::whole(2) };
    let offered = campaign::Event::FavoursOffered(town.council.today.favours.clone());
    let hall = Hall::after_move(&town, [spare, offered].map(AnyEvent::from).into());
    open_hall(&mut bench).hall = hall.unwrap();
    bench.shows("You can keep only 3 stamps, so this one is sold for 2 coins.");
}

#[test]
fn a_law_is_named_over_the_tab_when_it_acts_until_the_next_key() {
    let mut bench = on_day(2, Lang::En);
    while !bench.screen().lines().nth(1).unwrap().contains('★') {
        follow_the_planner(&mut bench);
    }
    let headline = bench.table().headlines[0].clone();
    bench.shows(headline.split(' ').next().unwrap());
    assert!(!bench.keys("<right>").screen().lines().nth(1).unwrap().contains('★'));
}

#[test]
fn a_hint_names_the_key_and_the_charter_and_that_key_opens_on_it() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let advice = bench.game().hint(Scope::Town).unwrap();
    let Some(Order::Charter(number)) = advice.command.get() else {
        panic!("the planner takes no charter");
    };
    let name = law_name(&view(&bench).council.today.offer[number - 1].law.id, Lang::En);
    let hint = bench.keys("<enter>ii").table().notes().back().unwrap().text.clone();
    assert!(hint.ends_with(&format!("Press\u{a0}t, and choose “{name}”.")), "{hint}");
    bench.keys("t").shows(&format!("›{name}"));
}

#[test]
fn the_rule_book_opens_on_the_charters_and_lists_them_all() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<enter>/").shows("› Charters").resize(100, 500);
    for charter in Charter::all() {
        bench.shows(&law_name(&charter.law.id, Lang::En));
    }
}

#[test]
fn the_command_line_completes_a_favour() {
    let mut bench = planned(1, Lang::En, |view, _| !view.council.today.favours.is_empty());
    let family = view(&bench).council.today.favours[0];
    bench.keys(&format!(":mail favour {}<tab><enter>", &family.keyword()[..2]));
    assert_eq!(view(&bench).council.today.thanked, [family]);
}

#[test]
fn a_replay_shows_the_cards_before_the_one_that_was_taken() {
    let game = Game::new(Mode::Campaign, Deal::plain(1, Level::Normal));
    let name = law_name(&view_of(&game).council.today.offer[1].law.id, Lang::En);
    let mut play = Play::new(game, Recording::new(Timestamp::default()));
    play.apply(&Order::Charter(2).into(), Timestamp::default(), Lang::En).unwrap();
    let replay = Replay::new(play.game(), play.recording(), Lang::En);
    let mut bench = Bench::watching(replay);
    bench.shows(&format!("›{name}")).cuts_nothing().keys("<right>").shows("is now the law");
}
