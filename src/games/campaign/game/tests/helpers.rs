//! The mascots and the hero at the gates.

use super::*;

/// Day 5, with the north gate's pet alive, and named rightly.
fn with_a_named_pet() -> (Campaign, Name) {
    let named = |nth| {
        let mut campaign = campaign(nth);
        for day in 2..=5 {
            finish(&mut campaign, Tab::Colony);
            wait_until(&mut campaign, day);
        }
        let pet = campaign.view().helpers.pets.remove(1);
        pet.living_kind().is_some().then_some((campaign, pet.name))
    };
    (0..).find_map(named).unwrap()
}

#[test]
fn a_named_pet_takes_one_of_its_two_knacks_for_good_and_brings_it_to_any_gate() {
    let (mut campaign, pet) = with_a_named_pet();
    let view = campaign.view();
    let knacks = view.council.tuning.knacks_of(view.helpers.pets[1].kind.as_ref().unwrap());
    let knack = |number| Order::Knack { pet: pet.clone(), number };
    assert_eq!(play(&mut campaign, knack(3)), Err(Refusal::NoKnack { number: 3 }));
    play(&mut campaign, knack(2)).unwrap();
    assert_eq!(play(&mut campaign, knack(1)), Err(Refusal::HasKnack(pet.clone())));
    let perks = |campaign: &Campaign| Gate::EACH.map(|gate| perks_at(campaign, gate));
    assert_eq!(perks(&campaign), [vec![], vec![knacks[1].id.clone()], vec![]]);

    campaign.now.council.stamps = 1;
    play(&mut campaign, Order::Post { pet: pet.clone(), gate: Gate::East }).unwrap();
    assert_eq!(play(&mut campaign, Order::Post { pet, gate: Gate::West }), Err(Refusal::NoStamp));
    assert_eq!(perks(&campaign), [vec![], vec![], vec![knacks[1].id.clone()]]);
    let gates = campaign.now.council.posts.clone().map(|post| post.gate);
    assert_eq!(gates, [Gate::West, Gate::East, Gate::North]);

    let dead = Pet { dead: true, ..view.helpers.pets[1].clone() };
    assert_eq!(campaign.now.council.posts[1].perk(&dead), None);
}

#[test]
fn a_mascot_multiplies_its_own_gate_by_the_servings_that_it_has_had_today() {
    let (mut campaign, _) = with_a_named_pet();
    play(&mut campaign, Order::Pass).unwrap();
    assert!(campaign.view().helpers.pets.iter().all(|pet| pet.cheer == 0));
    let name = campaign.view().helpers.pets[0].name.clone();
    play(&mut campaign, crate::games::colony::Command::Feed(name, None)).unwrap();
    let view = campaign.view();
    for (pet, post) in view.mascots() {
        let cheer = view.town.reading(post.gate).firings.pop().unwrap();
        let wanted = Amount::ONE + view.council.tuning.cheer * u32::from(pet.cheer);
        assert_eq!((cheer.source.as_str(), cheer.figure), ("cheer", wanted));
    }
    assert!(view.helpers.pets[0].cheer == 1);
    assert!(on_day(0, 4).view().town.reading(Gate::North).firings.is_empty());
}

#[test]
fn the_infirmary_treats_pets_in_need_though_no_unit_is_wounded() {
    let mut campaign = on_day(0, 3);
    let needy = |it: &Campaign| it.view().helpers.pets.into_iter().filter(Pet::is_in_need).count();
    let before = needy(&campaign);
    town_of(&mut campaign).heal(Amount::LIMIT);
    play(&mut campaign, Order::Heal).unwrap();
    assert!(needy(&campaign) < before);
    assert_eq!(campaign.now.council.stamps, 0);
}

#[test]
fn a_pet_whose_kind_was_not_found_learns_nothing() {
    let unnamed = |nth| {
        let campaign = on_day(nth, 5);
        let pet = campaign.view().helpers.pets.into_iter().find(|pet| !pet.dead)?;
        Some((campaign, pet.name))
    };
    let (mut campaign, pet) = (0..).find_map(unnamed).unwrap();
    let knack = |pet| Order::Knack { pet, number: 1 };
    assert_eq!(play(&mut campaign, knack(pet.clone())), Err(Refusal::Unnamed(pet)));
    let stranger = Name::literal("Nobody");
    assert_eq!(play(&mut campaign, knack(stranger.clone())), Err(Refusal::NoPet(stranger)));
}

#[test]
fn among_mascots_the_colony_calls_until_both_servings_are_given() {
    use crate::games::colony::Command::{Feed, Play};

    let (mut campaign, pet) = with_a_named_pet();
    play(&mut campaign, Order::Heal).ok();
    play(&mut campaign, Feed(pet.clone(), None)).unwrap();
    assert!(campaign.games().colony.can_serve() && campaign.needs_attention(Tab::Colony));
    play(&mut campaign, Play(pet, None)).unwrap();
    assert!(!campaign.games().colony.can_serve());
}

#[test]
fn a_guard_stands_from_night_to_night_keeps_its_wounds_and_costs_steps() {
    let mut campaign = on_day(1, 6);
    town_of(&mut campaign).resize_wall(Amount::whole(1000));
    // With the garrison sent home, whoever holds a raided gate is hurt.
    for unit in campaign.view().town.units() {
        play(&mut campaign, arena::Command::Dismiss { unit: unit.tag }).unwrap();
    }
    let mut asleep = campaign.clone();
    play(&mut asleep, Command::Next).unwrap();
    let view = campaign.view();
    let hurts = |gate: &Gate| {
        let town = view.after(&Order::Guard(Some(*gate))).unwrap();
        !town.forecast(*gate).wounds.is_zero()
    };
    let post = Gate::EACH.into_iter().find(hurts);
    let foretold = view.hero_after_guarding(post.unwrap()).unwrap();
    play(&mut campaign, Order::Guard(post)).unwrap();
    let charges = |gate| {
        let charge = campaign.view().town.reading(gate).firings.pop().unwrap();
        charge.figure == view.council.tuning.guard.times && !charge.is_idle
    };
    assert!(Gate::EACH.into_iter().filter(|gate| charges(*gate)).eq(post));
    let events = play(&mut campaign, Command::Next).unwrap();
    let left = events.iter().find_map(|event| match event.get() {
        Some(hero::Event::Wounded { hp, .. }) => Some(*hp),
        _ => None,
    });
    assert_eq!(left.map(u64::from), Some(foretold.hundredths() / 100));
    assert_eq!(campaign.view().council.guard, post);
    let steps = |campaign: &Campaign| campaign.games().hero.view().steps;
    assert_eq!(steps(&campaign) + u16::from(view.council.guard_price()), steps(&asleep));
}

#[test]
fn tomorrows_forecast_counts_a_guard_who_stands() {
    let mut mattered = 0;
    for (seed, gate) in (1..=6).flat_map(|seed| Gate::EACH.map(|gate| (seed, gate))) {
        let mut campaign = on_day(seed, 6);
        town_of(&mut campaign).resize_wall(Amount::whole(1000));
        let unguarded = campaign.view().town.next_forecast(gate);
        play(&mut campaign, Order::Guard(Some(gate))).unwrap();
        let Some(foretold) = campaign.view().town.next_forecast(gate) else { continue };
        play(&mut campaign, Command::Next).unwrap();
        // What thieves find depends on the purse, which the night has changed.
        let came =
            arena::BattleResult { stolen: foretold.stolen, ..campaign.view().town.forecast(gate) };
        assert_eq!(foretold, came, "seed {seed}, {gate} gate");
        mattered += usize::from(unguarded != Some(foretold));
    }
    assert!(mattered > 0);
}
