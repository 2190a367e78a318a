//! The drafts, and the laws that they pass.

use std::collections::BTreeSet;

use super::*;
use crate::{kit::game::Rank, rules::content::Treat};

#[test]
fn every_draft_offers_three_schools_and_one_charter_of_the_towns_build() {
    for seed in 0..200 {
        let mut deck = charter::Deck::shuffled(&Deal::plain(seed, Level::Normal));
        let mut held = vec![];
        let mut seen = BTreeSet::new();
        for day in [1, 3, 5, 7, 9] {
            let offer = deck.draft(day, Build::of(&held));
            assert_eq!(BTreeSet::from_iter(offer.iter().map(|it| it.school)).len(), 3);
            assert!(offer.iter().all(|it| it.days[0] <= day && day <= it.days[1]));
            assert!(offer.iter().all(|it| seen.insert(it.law.id.clone())));
            if let Some(build) = Build::of(&held).filter(|_| day <= 5) {
                assert!(offer.iter().any(|it| it.builds.contains(&build)), "seed {seed}");
            }
            held.push(offer[seed as usize % 3].clone());
        }
    }
}

#[test]
fn there_are_enough_charters_for_every_school_and_build() {
    let all = Charter::all();
    assert!(all.len() >= 36);
    assert!(Tab::ALL.iter().all(|tab| all.iter().filter(|it| it.school == *tab).count() >= 9));
    let tagged = |build| all.iter().filter(|it| it.builds.contains(build)).count();
    assert!(Build::ALL.iter().all(|build| tagged(build) >= 7));
}

#[test]
fn a_town_has_the_build_that_it_holds_most_and_else_its_first() {
    let of = |ids: &[&str]| Build::of(&Vec::from_iter(ids.iter().map(|id| charter(id))));
    assert_eq!(of(&[]), None);
    assert_eq!(of(&["press-gang", "drill-yard"]), Some(Build::Swarm));
    assert_eq!(of(&["press-gang", "drill-yard", "shield-wall"]), Some(Build::Iron));
}

#[test]
fn the_third_charter_of_a_build_earns_its_crest_once() {
    let mut campaign = campaign(1);
    let crest = campaign.now.council.tuning.crests.law(Build::Swarm).unwrap();
    let crested = ["press-gang", "savings-bank", "war-drums", "ball-games", "muster-roll"]
        .map(|id| enact(&mut campaign, id).contains(&Event::Crested(crest.clone())));
    assert_eq!(crested, [false, false, false, true, false]);
    assert_eq!(campaign.view().council.laws().filter(|law| *law == crest).count(), 1);
}

#[test]
fn one_charter_is_taken_from_a_draft_and_one_left_untaken_lapses() {
    let mut campaign = campaign(1);
    let offer = campaign.view().council.today.offer;
    for number in [0, 4] {
        let refusal = Refusal::NoCharter { number, offered: 3 };
        assert_eq!(play(&mut campaign, Order::Charter(number)), Err(refusal));
    }
    play(&mut campaign, Order::Charter(2)).unwrap();
    assert_eq!(play(&mut campaign, Order::Charter(1)), Err(Refusal::NoDraft { next: Some(3) }));
    wait_until(&mut campaign, 4);
    let council = campaign.view().council;
    assert_eq!((council.charters, council.today.offer), (vec![offer[1].clone()], vec![]));
}

#[test]
fn every_charters_preview_is_what_taking_it_does_and_it_survives_a_save() {
    let morning = on_day(2, 5);
    for charter in Charter::all() {
        let mut campaign = morning.clone();
        campaign.now.council.today.offer = vec![charter.clone()];
        let preview = campaign.view().after(Order::Charter(1)).unwrap();
        play(&mut campaign, Order::Charter(1)).unwrap();
        assert_eq!(campaign.view().town, preview, "{}", charter.law.id);
        let saved = serde_json::to_string(&campaign).unwrap();
        assert_eq!(serde_json::from_str::<Campaign>(&saved).unwrap().view(), campaign.view());
    }
}

#[test]
fn every_recruit_that_a_law_names_is_in_the_tuning() {
    let tuning = campaign(1).now.council.tuning;
    let families = crate::kit::game::Family::ALL.iter();
    let of_families =
        families.flat_map(|it| [tuning.families.favour(*it), tuning.families.reward(*it)]);
    let laws = Charter::all().into_iter().map(|it| it.law);
    let crests = Build::ALL.iter().map(|it| tuning.crests.law(*it).unwrap());
    let laws = laws.chain(crests).chain(of_families.map(Option::unwrap));
    for effect in laws.flat_map(|law| law.effects.to_vec()) {
        if let Effect::Now(Gift::Recruit(id)) | Effect::On { gift: Gift::Recruit(id), .. } = effect
        {
            assert!(tuning.recruits.contains_key(&id), "{id}");
        }
    }
}

#[test]
fn a_toy_can_lend_every_gate_a_rule_for_one_night() {
    let has_drum =
        |it: &Campaign| it.games().colony.view().basket(Treat::Drum.need()).contains(&Treat::Drum);
    let mut campaign = (1..).map(campaign).find(has_drum).unwrap();
    enact(&mut campaign, "war-drums");
    assert_eq!(perks_at(&campaign, Gate::East), []);
    let name = campaign.view().helpers.mascots[0].name.clone();
    let events = in_town(play(&mut campaign, colony::Command::serve(name, Treat::Drum)).unwrap());
    assert_eq!(gifts_of("war-drums", &events), [Gift::Tonight(arena::Edge::HordesStrikeTwice)]);
    assert!(
        Gate::EACH.iter().all(|gate| perks_at(&campaign, *gate) == [Name::literal("war-drums")])
    );
    wait_until(&mut campaign, 2);
    assert_eq!(perks_at(&campaign, Gate::East), []);
}

#[test]
fn a_gift_from_one_tab_reaches_another() {
    let mut campaign = on_day(1, 4);
    enact(&mut campaign, "courier");
    let before = campaign.games().hero.view().steps;
    let gifts = gifts_of("courier", &in_town(finish(&mut campaign, Tab::Mail)));
    let Gift::Steps(each) = gifts[0] else { panic!("{gifts:?}") };
    assert_eq!(gifts.len() as u32, campaign.games().mail.postage().letters);
    assert_eq!(campaign.games().hero.view().steps, before + u16::from(each) * gifts.len() as u16);
}

#[test]
fn a_perfect_round_can_send_the_smallest_raid_home() {
    let mut campaign = on_day(1, 6);
    enact(&mut campaign, "forged-orders");
    let sizes = |campaign: &Campaign| {
        let town = campaign.view().town;
        let raids = Gate::EACH.into_iter().filter_map(|gate| town.tonight(gate));
        let mut sizes: Vec<_> = raids.map(|raid| raid.troop.standing()).collect();
        sizes.sort();
        sizes
    };
    let before = sizes(&campaign);
    finish(&mut campaign, Tab::Mail);
    assert_eq!(sizes(&campaign), before[1..]);
}

#[test]
fn treasure_sets_off_a_law_once_a_day_however_many_trips_bring_it() {
    let first_walk = |seed| {
        let mut campaign = campaign(seed);
        enact(&mut campaign, "foraging");
        campaign.now.games.hero.change_steps_today(100);
        in_town(finish(&mut campaign, Tab::Hero))
    };
    let trips = |events: &[Event]| {
        events.iter().filter(|event| matches!(event, Event::Treasure { .. })).count()
    };
    let events = (1..10).map(first_walk).find(|events| trips(events) > 1).unwrap();
    let meals = gifts_of("foraging", &events).into_iter().filter(|gift| *gift == Gift::Meal);
    assert_eq!(meals.count(), 1);
}

#[test]
fn a_charter_that_promises_a_storm_is_offered_only_while_a_calm_night_is_left() {
    let is_stormy = |charter: &Charter| charter.law.first_gifts().any(|gift| *gift == Gift::Storm);
    let stormy: Vec<_> = Charter::all().into_iter().filter(is_stormy).collect();
    assert!(!stormy.is_empty());
    for charter in stormy {
        let deal = Deal { rank: Rank::TOP, ..Deal::plain(1, Level::Normal) };
        let mut campaign = Campaign::new(deal);
        wait_until(&mut campaign, charter.days[1]);
        let before = campaign.games().colony.view().weather;
        enact(&mut campaign, charter.law.id.as_str());
        assert_ne!(campaign.games().colony.view().weather, before, "{}", charter.law.id);
    }
}

#[test]
fn a_drawback_lasts() {
    let mut campaign = campaign(1);
    let before = campaign.view().town;
    let gifts = gifts_of("war-bonds", &enact(&mut campaign, "war-bonds"));
    let [Gift::Coins(coins), Gift::Wage(cut)] = gifts[..] else { panic!("{gifts:?}") };
    assert_eq!(campaign.view().town.purse(), before.purse() + coins);
    wait_until(&mut campaign, 3);
    let wage = campaign.view().town.tuning().wage;
    assert_eq!(wage + Amount::whole(cut.unsigned_abs().into()), before.tuning().wage);
}
