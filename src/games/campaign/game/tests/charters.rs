//! The drafts, and the orders that change the scroll.

use std::collections::BTreeSet;

use super::*;
use crate::kit::game::Family;

const FIVE: [&str; 5] = ["press-gang", "drill-yard", "heirloom", "foraging", "pet-show"];

fn with_a_full_scroll(day: u8) -> Campaign {
    let mut campaign = on_day(1, day);
    FIVE.iter().for_each(|id| _ = enact(&mut campaign, id));
    campaign.now.council.today.offer = vec![charter("copyist")];
    campaign
}

#[test]
fn every_dawn_offers_three_common_charters_of_three_builds_that_can_still_pay_off() {
    for nth in 0..8 {
        let mut campaign = campaign(nth);
        for day in 1..=DAYS {
            town_of(&mut campaign).resize_wall(Amount::whole(1000));
            wait_until(&mut campaign, day);
            let view = campaign.view();
            let offer = &view.council.today.offer;
            // A full scroll's last card is one of its own.
            assert_eq!((offer.len(), view.reprint(2).is_some()), (3, day > 5));
            let offer = &offer[..if day > 5 { 2 } else { 3 }];
            assert_eq!(BTreeSet::from_iter(offer.iter().map(|it| it.build)).len(), offer.len());
            for charter in offer {
                // The lieutenant may fall to a lucky blow, on night 5.
                assert!(charter.is_in_season(day) && (!charter.rare || day == 6));
                assert!(!view.council.scroll.holds(&charter.law.id));
                let has_pets = view.helpers.pets.iter().any(|pet| !pet.dead);
                assert!(has_pets || !charter.law.is_fed_by(Trigger::Favourite));
                assert!(day <= 8 || !charter.law.is_fed_by(Trigger::Letter));
            }
            play(&mut campaign, Order::Charter { number: 1, place: Some(1) }).unwrap();
        }
    }
}

#[test]
fn of_sixty_charters_a_third_grow_on_another_tab_and_nearly_as_many_read_the_scroll() {
    use sum::Holding::{HeroHealth, NamedPet, Stamp};
    let all = Charter::all();
    let count = |is_one: &dyn Fn(&Charter) -> bool| all.iter().filter(|it| is_one(it)).count();
    let sum = |it: &Charter| it.law.sum().map(|(_, sum)| *sum);
    let grows = |it: &Charter| {
        let tab = sum(it).and_then(|sum| sum.trigger()?.tab());
        tab.is_some_and(|tab| tab != Tab::Arena)
    };
    let reads = |it: &Charter| {
        let acts =
            it.law.effects.iter().any(|it| matches!(it, Effect::Repeats(_) | Effect::Hastens(_)));
        acts || sum(it).is_some_and(|sum| match (sum.per, sum.when) {
            (Some(Per::InTown(holding)), _) => !matches!(holding, Stamp | NamedPet | HeroHealth),
            (_, Some(Condition::InTown(standing))) => standing != Standing::HeroOut,
            _ => false,
        })
    };
    assert!(all.len() >= 60 && count(&grows) >= 20 && count(&reads) >= 20);
    assert!(Family::ALL.iter().all(|family| charter(&format!("story-{family}")).rare));
    assert!(Build::ALL.iter().all(|build| count(&|it| it.build == *build) >= 10));
}

#[test]
fn a_draft_gives_one_charter_or_the_coins_and_one_left_lapses() {
    let mut campaign = campaign(1);
    let (offer, purse) = (campaign.view().council.today.offer, campaign.view().town.purse());
    let charter = |number| Order::Charter { number, place: None };
    for number in [0, 4] {
        assert_eq!(
            play(&mut campaign, charter(number)),
            Err(Refusal::NoCharter { number, offered: 3 })
        );
    }
    let mut passed = campaign.clone();
    play(&mut passed, Order::Pass).unwrap();
    assert_eq!(passed.view().town.purse(), purse + passed.now.council.tuning.prices.pass);
    assert_eq!(play(&mut passed, charter(1)), Err(Refusal::NoDraft));

    play(&mut campaign, charter(2)).unwrap();
    assert_eq!(play(&mut campaign, Order::Pass), Err(Refusal::NoDraft));
    wait_until(&mut campaign, 3);
    assert_eq!(written(&campaign), [offer[1].law.id.as_str()]);
}

#[test]
fn a_charter_shifts_the_others_while_there_is_room_and_then_replaces_one() {
    let mut campaign = with_a_full_scroll(1);
    let at = |place| Order::Charter { number: 1, place };
    assert_eq!(play(&mut campaign, at(None)), Err(Refusal::ScrollFull));
    assert_eq!(play(&mut campaign, at(Some(6))), Err(Refusal::NoPlace { place: 6, last: 5 }));
    let mut sold = campaign.clone();
    play(&mut campaign, at(Some(2))).unwrap();
    assert_eq!(written(&campaign), ["press-gang", "copyist", "heirloom", "foraging", "pet-show"]);

    play(&mut sold, Order::Sell(5)).unwrap();
    play(&mut sold, at(Some(2))).unwrap();
    assert_eq!(written(&sold), ["press-gang", "copyist", "drill-yard", "heirloom", "foraging"]);
    assert_eq!(sold.view().town.purse(), campaign.view().town.purse());
}

#[test]
fn moving_a_charter_takes_a_stamp() {
    let mut campaign = with_a_full_scroll(1);
    campaign.now.council.stamps = 1;
    assert_eq!(play(&mut campaign, Order::Move { from: 2, to: 2 }), Err(Refusal::SamePlace));
    play(&mut campaign, Order::Move { from: 3, to: 1 }).unwrap();
    assert_eq!(written(&campaign)[..3], ["heirloom", "press-gang", "drill-yard"]);
    assert_eq!(play(&mut campaign, Order::Move { from: 1, to: 3 }), Err(Refusal::NoStamp));
}

#[test]
fn late_coins_buy_one_more_place_and_drafts_that_grow_dearer() {
    assert_eq!(play(&mut campaign(1), Order::Widen), Err(Refusal::NotYet { day: 7 }));
    let mut campaign = with_a_full_scroll(7);
    town_of(&mut campaign).earn(Amount::whole(500));
    let prices = campaign.now.council.tuning.prices;
    let mut paid_for = |order| {
        let purse = campaign.view().town.purse();
        play(&mut campaign, order).map(|_| purse - campaign.view().town.purse())
    };
    assert_eq!(
        [Order::Widen, Order::Widen].map(&mut paid_for),
        [Ok(prices.place), Err(Refusal::Widest)]
    );
    let drafts = [Order::Redraft, Order::Redraft].map(&mut paid_for);
    assert_eq!(drafts, [Ok(prices.draft), Ok(prices.draft + prices.draft_rise)]);
    play(&mut campaign, Order::Charter { number: 3, place: None }).unwrap();
    assert_eq!(written(&campaign).len(), 6);
}

#[test]
fn every_charters_preview_is_what_writing_it_does_and_it_survives_a_save() {
    let morning = with_a_full_scroll(5);
    for charter in Charter::all() {
        let place = morning.council().scroll.place_of(&charter.law.id).unwrap_or(2);
        let order = Order::Charter { number: 1, place: Some(place + 1) };
        let mut campaign = morning.clone();
        campaign.now.council.today.offer = vec![charter.clone()];
        let preview = campaign.view().after(&order).unwrap();
        play(&mut campaign, order.clone()).unwrap();
        assert_eq!(campaign.view().town, preview, "{}", charter.law.id);
        let saved = serde_json::to_string(&campaign).unwrap();
        assert_eq!(serde_json::from_str::<Campaign>(&saved).unwrap().view(), campaign.view());
    }
}

#[test]
fn every_recruit_that_a_law_names_is_in_the_tuning() {
    let tuning = campaign(1).now.council.tuning;
    let favours = Family::ALL.iter().flat_map(|family| tuning.families.favours(*family));
    let charters = Charter::all().iter().map(|it| it.law.clone());
    let omens = Bend::omens().iter().map(|it| it.law.clone());
    for effect in favours.chain(charters).chain(omens).flat_map(|law| law.effects.to_vec()) {
        if let Effect::Now(Gift::Recruit(id)) | Effect::On { gift: Gift::Recruit(id), .. } = effect
        {
            assert!(tuning.recruits.contains_key(&id), "{id}");
        }
    }
}

#[test]
fn play_on_each_other_tab_makes_its_charters_grow_and_says_so_there() {
    for (id, tab) in
        [("muster-roll", Tab::Mail), ("pack-mule", Tab::Hero), ("big-basket", Tab::Colony)]
    {
        let mut campaign = on_day(1, 2);
        enact(&mut campaign, id);
        let (_, &sum) = charter(id).law.sum().unwrap();
        let events = in_town(finish(&mut campaign, tab));
        let deeds = campaign.now.council.done(sum.trigger().unwrap());
        assert!(deeds > 0, "{id}");
        assert_eq!(figure(&campaign, 0), sum.base + sum.each * deeds);
        let told =
            |it: &Event| matches!(it, Event::Grew { after, .. } if *after == figure(&campaign, 0));
        assert!(events.iter().any(told), "{id}");
    }
}

#[test]
fn rare_charters_that_are_won_together_come_two_a_draft_and_none_is_lost() {
    let mut campaign = campaign(1);
    let won = ["story-zola", "story-klein", "proud-ruins"].map(charter);
    campaign.now.council.won = won.to_vec();
    for rares in won.chunks(2) {
        play(&mut campaign, Command::Next).unwrap();
        let offer = campaign.view().council.today.offer;
        assert_eq!(Vec::from_iter(offer.into_iter().filter(|it| it.rare)), rares);
    }
}

#[test]
fn each_dare_held_raises_the_price_of_the_next() {
    let mut council = campaign(1).view().council;
    council.deeds.insert(Trigger::DareHeld, 3);
    assert_eq!(council.dare_rise(), Amount::from_hundredths(220));
}

#[test]
fn a_dare_that_holds_brings_a_leaf_and_its_stake_and_scores() {
    assert_eq!(play(&mut campaign(1), Order::Dare), Err(Refusal::NotYet { day: 4 }));
    let mut failed = on_day(1, 4);
    let mut held = failed.clone();
    let stake = held.now.council.stake.clone().unwrap();
    let walls =
        "id = 'walls'\nschool = 'arena'\nbuild = 'iron'\neffects = [{ perk = { holds = 999 } }]";
    held.now.council.scroll.charters.push(toml::from_str(walls).unwrap());
    let dare = |campaign: &mut Campaign| {
        play(campaign, Order::Dare).unwrap();
        let has_failed =
            in_town(play(campaign, Command::Next).unwrap()).contains(&Event::DareFailed);
        let view = campaign.view();
        let points = view.breakdown.iter().find(|line| line.item == Item::Dares).unwrap().points;
        (has_failed, view.council.today.offer.contains(&stake), points)
    };
    assert_eq!(dare(&mut failed), (true, false, Amount::ZERO));
    assert_eq!(dare(&mut held), (false, true, failed.now.council.tuning.honours.dare));
}
