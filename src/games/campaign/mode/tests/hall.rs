//! The campaign's draft and favours, and the hints, rules and replays that tell of them.

use super::*;
use crate::{
    games::campaign::{
        Charter, Order,
        board::{Hall, Room},
        text::{favour_of, law_name},
    },
    kit::game::Family,
    play::{Play, Recording, Replay},
    rules::Keyword,
};

fn follow_the_planner(bench: &mut Bench) -> AnyCommand {
    let command = bench.game().hint(Scope::Town).unwrap().command;
    bench.give(&command);
    command
}

fn charters(ids: &[&str]) -> Vec<Charter> {
    let named =
        |id: &&str| Charter::all().iter().find(|it| it.law.id.as_str() == *id).unwrap().clone();
    ids.iter().map(named).collect()
}

fn written(bench: &Bench) -> Vec<String> {
    view(bench).council.scroll.charters.iter().map(|it| it.law.id.to_string()).collect()
}

#[test]
fn the_draft_can_be_put_off_and_reopened_and_never_blocks_the_day() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<enter><esc>").shows("t charters").keys("t").shows("Choose a charter");
    bench
        .keys("n")
        .shows("the offer lapses tonight")
        .keys("<down><enter>")
        .shows("Choose a charter");
    bench.keys("nn").settle().shows("Dawn of day 2");
    assert!(written(&bench).is_empty());
}

#[test]
fn a_click_selects_a_card_and_a_second_writes_it_or_takes_the_coins() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let third = view(&bench).council.today.offer[2].law.id.clone();
    let name = law_name(&third, Lang::En);
    bench.click("choose a charter").click(&name).shows(&format!("›{name}"));
    assert!(written(&bench).is_empty());
    bench.click(&name);
    assert_eq!(written(&bench), [third.as_str()]);

    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<enter><down>").shows("›Take 15 coins").keys("<enter>").shows("and no charter");
}

#[test]
fn a_charter_starts_where_it_makes_most_and_the_arrows_move_it_along_the_scroll() {
    let mut bench = on_day(2, Lang::En);
    council(&mut bench).scroll.charters = charters(&["war-bonds"]);
    council(&mut bench).today.offer = charters(&["faithful-friend"]);
    bench.close_overlays().keys("t<enter>").shows("Where on the scroll?");
    assert!(bench.find("›+").x < bench.find("War Bonds").x);
    bench.keys("<esc>").shows("Choose a charter").keys("<enter><right>");
    assert!(bench.find("›+").x > bench.find("War Bonds").x);
    bench.keys("<enter>");
    assert_eq!(written(&bench), ["war-bonds", "faithful-friend"]);
}

#[test]
fn on_a_full_scroll_the_draft_tells_what_would_be_given_up() {
    let mut bench = on_day(2, Lang::En);
    let held = charters(&["drill-yard", "heirloom", "pet-show", "foraging", "copyist"]);
    let council = council(&mut bench);
    (council.scroll.charters, council.scroll.places) = (held, 5);
    council.today.offer = charters(&["war-bonds"]);
    bench.close_overlays().keys("t<enter>").shows("In place of which?");
    for _ in 0..5 {
        if !bench.screen().contains("Gives up Copyist") {
            bench.keys("<right>");
        }
    }
    bench
        .shows("Gives up Copyist (Ledger): Repeats its left neighbour's ungilded + or ×")
        .keys("<enter>");
    assert_eq!(written(&bench)[4], "war-bonds");
}

#[test]
fn every_charter_fits_its_card_and_the_narrowest_place_in_either_language() {
    for &lang in Lang::ALL {
        let mut bench = on_day(5, lang);
        bench.keys("t");
        for charter in Charter::all() {
            let council = &mut shown(&mut bench).council;
            council.today.offer = vec![charter.clone(); 3];
            let other = Charter::all().iter().find(|it| *it != charter).unwrap();
            (council.scroll.charters, council.scroll.places) = (vec![other.clone(); 6], 6);
            let screen = bench.cuts_nothing().shows(&law_name(&charter.law.id, lang)).screen();
            assert!(screen.contains('▀'), "no picture in\n{screen}");
            bench.keys("<enter>").cuts_nothing().keys("<esc>");
            shown(&mut bench).council.scroll.charters = vec![charter.clone(); 6];
            bench.cuts_nothing();
        }
    }
}

#[test]
fn the_last_letter_opens_the_favours_and_one_can_be_put_off_or_taken() {
    let mut bench = on_day(2, Lang::En);
    let hard = view(&bench).council.today.hard_letters.unwrap().rare.surname();
    bench.close_overlays().keys("4").shows("★ charter").shows(hard.as_str());
    while view(&bench).council.today.favours.is_empty() {
        assert_ne!(follow_the_planner(&mut bench), Command::Next.into());
    }
    let town = view(&bench);
    bench.shows("Take one family's favour").cuts_nothing();
    for family in &town.council.today.favours {
        let text = favour_of(*family, &town, Lang::En);
        bench.shows(family.surname().as_str()).shows(&text[..text.len().min(40)]);
    }
    bench.keys("<esc>4").shows("A favour waits until dusk: press t");
    bench.keys("n").shows("A favour is on offer, and lapses tonight");
    bench.keys("t<end><enter>");
    assert_eq!(view(&bench).council.today.thanked.last(), town.council.today.favours.last());
}

#[test]
fn every_favour_can_be_reached_and_read_in_either_language() {
    for (&lang, day) in Lang::ALL.iter().flat_map(|lang| [(lang, 1), (lang, 2)]) {
        let mut bench = on_day(day, lang);
        shown(&mut bench).council.today.favours = Family::ALL.to_vec();
        open_hall(&mut bench).hall = Hall::at(Room::Favours);
        for family in Family::ALL {
            bench.shows(&format!("›{}", family.surname())).cuts_nothing().keys("<down>");
        }
    }
}

#[test]
fn a_charter_that_grows_is_named_over_the_tab_until_the_next_key() {
    let mut bench = on_day(2, Lang::En);
    council(&mut bench).scroll.charters = charters(&["muster-roll"]);
    council(&mut bench).today = Default::default();
    bench.close_overlays().keys("4");
    let knock = |it: &AnyCommand| it.print().starts_with("mail knock");
    while let advice = bench.game().hint(Scope::Tab(Tab::Mail)).unwrap()
        && !bench.give(&advice.command).screen().contains('★')
    {
        assert!(!knock(&advice.command));
    }
    bench.shows("Muster Roll: +");
    assert!(!bench.keys("<right>").screen().contains('★'));
}

#[test]
fn a_hint_names_the_key_the_charter_and_its_place_and_that_key_opens_on_it() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let advice = bench.game().hint(Scope::Town).unwrap();
    let Some(Order::Charter { number, .. }) = advice.command.get() else {
        panic!("the planner takes no charter");
    };
    let name = law_name(&view(&bench).council.today.offer[number - 1].law.id, Lang::En);
    let hint = bench.keys("<enter>ii").table().notes().back().unwrap().text.clone();
    assert!(hint.ends_with(&format!("and write “{name}” at place 1.")), "{hint}");
    bench.keys("t").shows("Where on the scroll?").keys("<enter>").shows(&format!("“{name}” is on"));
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
    let order = Order::Charter { number: 2, place: None };
    play.apply(&order.into(), Timestamp::default(), Lang::En).unwrap();
    let replay = Replay::new(play.game(), play.recording(), Lang::En);
    let mut bench = Bench::watching(replay);
    bench.shows(&name).shows("Where on").cuts_nothing().keys("<right>").shows("is on the scroll");
}
