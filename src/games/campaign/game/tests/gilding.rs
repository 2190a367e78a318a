//! The hero's treasure, as gold leaf on the scroll.

use super::*;

fn bring_home(campaign: &mut Campaign, leaves: u32) {
    let council = &mut campaign.now.council;
    council.deeds.insert(Trigger::Treasure, leaves * council.tuning.gold_a_leaf.get());
}

#[test]
fn each_of_three_leaves_adds_what_a_charter_first_gave_and_how_it_grows() {
    let mut campaign = campaign(0);
    for id in ["war-stories", "fencing-school", "copyist"] {
        enact(&mut campaign, id);
    }
    let gold = campaign.now.council.tuning.gold_a_leaf.get();
    assert_eq!(play(&mut campaign, Order::Gild(1)), Err(Refusal::NoGoldLeaf { gold }));
    bring_home(&mut campaign, 5);
    campaign.now.council.scroll.note(Trigger::Fight, 2);
    let (added, factor) = (figure(&campaign, 0), figure(&campaign, 1));
    for place in [1, 2] {
        play(&mut campaign, Order::Gild(place)).unwrap();
    }
    assert_eq!(figure(&campaign, 0), added * 2);
    assert_eq!(figure(&campaign, 1), factor * 2 - Amount::ONE);
    for times in [3, 4] {
        play(&mut campaign, Order::Gild(1)).unwrap();
        assert_eq!(figure(&campaign, 0), added * times);
    }
    for (place, id) in [(1, "war-stories"), (3, "copyist")] {
        let refusal = Refusal::TakesNoGold(Name::literal(id));
        assert_eq!(play(&mut campaign, Order::Gild(place)), Err(refusal));
    }
    assert_eq!(campaign.now.council.gold_leaves(), 1);
}

#[test]
fn a_copy_repeats_a_charter_without_its_gold() {
    let mut campaign = campaign(0);
    enact(&mut campaign, "heirloom");
    enact(&mut campaign, "copyist");
    let plain = figure(&campaign, 0);
    bring_home(&mut campaign, 1);
    play(&mut campaign, Order::Gild(1)).unwrap();
    let reading = campaign.view().town.reading(Gate::West);
    assert_eq!([0, 1].map(|it| reading.firings[it].figure), [plain * 2 - Amount::ONE, plain]);
}

#[test]
fn no_leaf_is_lost_when_its_charter_is_replaced_or_sold() {
    let mut campaign = campaign(0);
    campaign.now.council.scroll.places = 1;
    enact(&mut campaign, "heirloom");
    bring_home(&mut campaign, 1);
    play(&mut campaign, Order::Gild(1)).unwrap();
    campaign.now.council.today.offer = vec![charter("drill-yard")];
    play(&mut campaign, Order::Charter { number: 1, place: Some(1) }).unwrap();
    assert_eq!(figure(&campaign, 0), charter("drill-yard").law.sum().unwrap().1.base * 2);
    assert_eq!(campaign.now.council.gold_leaves(), 0);
    play(&mut campaign, Order::Sell(1)).unwrap();
    assert_eq!(campaign.now.council.gold_leaves(), 1);
}

#[test]
fn moving_a_charter_feeds_none() {
    let mut campaign = on_day(0, 2);
    enact(&mut campaign, "masons-guild");
    enact(&mut campaign, "heirloom");
    let before = figure(&campaign, 0);
    play(&mut campaign, Order::Move { from: 1, to: 2 }).unwrap();
    assert_eq!(figure(&campaign, 1), before);
}

#[test]
fn a_full_scrolls_charters_come_back_in_turn_at_dawn_and_are_gilded_where_they_stand() {
    let mut campaign = campaign(0);
    campaign.now.council.scroll.places = 2;
    enact(&mut campaign, "heirloom");
    enact(&mut campaign, "drill-yard");
    wait_until(&mut campaign, 2);
    assert_eq!(campaign.view().reprint(2), Some(0));
    wait_until(&mut campaign, 3);
    assert_eq!([0, 1, 2].map(|offer| campaign.view().reprint(offer)), [None, None, Some(1)]);
    let mut sold = campaign.clone();
    play(&mut sold, Order::Sell(2)).unwrap();
    assert_eq!(sold.now.council.today.offer.len(), 2);

    let (take, plain) = (|place| Order::Charter { number: 3, place }, figure(&campaign, 1));
    assert_eq!(play(&mut campaign, take(Some(1))), Err(Refusal::StandsAt { place: 2 }));
    play(&mut campaign, take(None)).unwrap();
    assert_eq!(figure(&campaign, 1), plain * 2);
    assert_eq!(campaign.now.council.gold_leaves(), 0);
    assert_eq!(play(&mut campaign, take(None)), Err(Refusal::NoDraft));
}

#[test]
fn of_two_rare_charters_the_one_that_loses_to_the_other_comes_back() {
    let rares = ["grand-alliance", "proud-ruins"];
    for (number, kept) in [(1, vec![rares[1]]), (2, vec![rares[0]]), (3, vec![])] {
        let mut campaign = campaign(0);
        campaign.now.council.today.offer = [rares[0], rares[1], "heirloom"].map(charter).into();
        play(&mut campaign, Order::Charter { number, place: None }).unwrap();
        assert_eq!(campaign.now.council.won, Vec::from_iter(kept.into_iter().map(charter)));
    }
}
