//! What charters make of each other, and of the town.

use super::*;
use crate::games::arena::{Force, Muster};

/// A scroll of five places. Each charter is its build, and its effects as charters.toml writes them.
fn scroll(charters: &[(&str, &str)]) -> Scroll {
    let charter = |(number, (build, effects)): (usize, &(&str, &str))| {
        let head = format!("id = 'c{number}'\nschool = 'arena'\nbuild = '{build}'");
        toml::from_str(&format!("{head}\neffects = [{effects}]")).unwrap()
    };
    let charters = charters.iter().enumerate().map(charter).collect();
    Scroll { charters, places: 5, kin: 3, crest: Amount::from_hundredths(150), pace: 1 }
}

/// What it makes of one fighter of strength 100, tonight and tomorrow.
fn totals(scroll: &Scroll) -> [u32; 2] {
    let deeds = Deeds::from([(Trigger::Dig, 4)]);
    let facts =
        Facts { deeds: &deeds, stamps: 2, named_pets: 3, hero_health: 50, is_hero_out: false };
    let muster = |is_tonight| Muster { is_tonight, ..Muster::default() };
    let force = Force { strength: Amount::whole(100), fighters: 1 };
    [true, false].map(|it| muster(it).total(force, &scroll.clauses(facts)).floor())
}

fn total(charters: &[(&str, &str)]) -> u32 {
    totals(&scroll(charters))[0]
}

const ADD: (&str, &str) = ("iron", "{ add = { base = 50 } }");
const DOUBLE: (&str, &str) = ("feast", "{ times = { base = 2 } }");

#[test]
fn three_charters_of_a_build_multiply_by_their_crest_at_the_end() {
    assert_eq!(total(&[ADD, ADD, DOUBLE]), 400);
    assert_eq!(total(&[ADD, ADD, DOUBLE, ADD]), 675);
}

#[test]
fn a_repeat_fires_its_neighbours_sum_again_but_never_another_repeat() {
    let (left, right) = (("ledger", "{ repeats = 'left' }"), ("swarm", "{ repeats = 'right' }"));
    assert_eq!(total(&[ADD, DOUBLE, left]), 600);
    assert_eq!(total(&[DOUBLE, ADD, left]), 300);
    assert_eq!(total(&[left, DOUBLE, left, left]), 400 * 3 / 2);
    assert_eq!(total(&[right, left]), 100);
}

#[test]
fn a_charter_that_asks_for_a_place_fires_only_there() {
    let cases =
        [("first", 0), ("third", 2), ("last", 2), ("before-adder", 0), ("after-multiplier", 2)];
    for (standing, wanted) in cases {
        let effects = format!("{{ times = {{ base = 10, when = '{standing}' }} }}");
        for place in 0..3 {
            let mut charters = vec![ADD, DOUBLE];
            charters.insert(place, ("swarm", &effects));
            assert_eq!(total(&charters) > 300, place == wanted, "{standing} at {place}");
        }
    }
}

#[test]
fn a_charter_counts_the_scroll_and_the_town() {
    let cases = [
        ("empty-place", 1),
        ("charter-left", 1),
        ("charter-right", 2),
        ("kin", 1),
        ("build", 3),
        ("adder", 2),
        ("adder-beside", 0),
        ("stamp", 2),
        ("named-pet", 3),
        ("health", 50),
    ];
    let idle = |build| (build, "{ times = { base = 1 } }");
    for (holding, count) in cases {
        let effects = format!("{{ add = {{ base = 0, each = 1, per = '{holding}' }} }}");
        let charters = [idle("feast"), ("iron", &effects), idle("swarm"), ADD];
        assert_eq!(total(&charters), 150 + count, "{holding}");
    }
}

#[test]
fn a_charter_grows_from_its_writing_twice_as_fast_for_each_that_hastens_it() {
    let grows = ("iron", "{ add = { base = 0, each = 10, per = 'dig', lost-on = 'breach' } }");
    let hastens = ("feast", "{ hastens = 'all-right' }");
    let mut scroll = scroll(&[grows, hastens, hastens, grows]);
    assert_eq!(totals(&scroll), [100; 2]);
    scroll.note(Trigger::Dig, 2);
    assert_eq!(totals(&scroll), [100 + 20 + 80; 2]);
    scroll.note(Trigger::Breach, 1);
    assert_eq!(totals(&scroll), [100; 2]);
}

#[test]
fn a_rare_charter_counts_from_day_one_and_one_that_fades_stops_at_nothing() {
    let since = "{ add = { base = 0, each = 10, per = 'dig', trend = 'since-day-one' } }";
    assert_eq!(total(&[("iron", since)]), 140);
    let fades = "{ times = { base = 3, each = 0.5, per = 'dawn', trend = 'fades' } }";
    let mut scroll = scroll(&[("iron", fades)]);
    assert_eq!(totals(&scroll), [300, 250]);
    scroll.note(Trigger::Dawn, 7);
    assert_eq!(totals(&scroll), [100, 100]);
}

#[test]
fn the_last_order_about_the_scroll_can_be_taken_back_even_after_a_save_but_no_other() {
    let mut morning = on_day(0, 7);
    enact(&mut morning, "heirloom");
    enact(&mut morning, "drill-yard");
    morning.now.council.today.offer = ["grand-alliance", "proud-ruins"].map(charter).into();
    morning.now.council.leaves_won = 1;
    town_of(&mut morning).earn(Amount::whole(200));
    let write = Order::Charter { number: 2, place: Some(1) };
    let shift = Order::Move { from: 1, to: 2 };
    for order in [write, Order::Pass, shift, Order::Sell(1), Order::Gild(2), Order::Widen] {
        let mut campaign = morning.clone();
        play(&mut campaign, order).unwrap();
        assert_ne!(campaign.view(), morning.view());
        let mut campaign: Campaign = serde_json::from_value(serde_json::json!(campaign)).unwrap();
        play(&mut campaign, Command::Undo).unwrap();
        assert_eq!(campaign.view(), morning.view());
        assert_eq!(play(&mut campaign, Command::Undo), Err(Refusal::NothingToUndo));
    }
    play(&mut morning, Order::Redraft).unwrap();
    assert_eq!(play(&mut morning, Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn censors_spare_the_first_place_and_the_neighbours_of_a_free_press() {
    let mut campaign = on_day(0, 2);
    town_of(&mut campaign).resize_wall(Amount::whole(1000));
    wait_until(&mut campaign, 8);
    for id in ["heirloom", "drill-yard", "courier", "postscript", "war-bonds"] {
        enact(&mut campaign, id);
    }
    let struck = |campaign: &Campaign| {
        let town = campaign.view().town;
        Vec::from_iter(Gate::EACH.into_iter().filter_map(|gate| town.censored(gate).cloned()))
    };
    assert_eq!(struck(&campaign).len(), 3);
    assert!(!struck(&campaign).contains(&Name::literal("heirloom")));
    campaign.now.council.scroll.charters[3] = charter("free-press");
    campaign.now.post_help();
    assert!(struck(&campaign).iter().all(|id| id.as_str() == "drill-yard"));
}
