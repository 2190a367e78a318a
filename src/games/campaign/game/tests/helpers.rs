//! The mascots and the hero at the gates.

use super::*;
use crate::rules::colony::Need;

/// Day 3, with the north gate's pet named as each kind in turn.
fn namings() -> Vec<(Campaign, Vec<Event>)> {
    let mut morning = campaign(1);
    for day in [2, 3] {
        let name = morning.view().helpers.mascots[1].name.clone();
        for need in Need::BOTH {
            play(&mut morning, colony::Command::care(need, name.clone())).unwrap();
        }
        wait_until(&mut morning, day);
    }
    let colony = morning.games().colony.view();
    let named = |kind: &crate::rules::content::PetKind| {
        let mut campaign = morning.clone();
        let guess = colony::Command::Guess(colony.pets[1].name.clone(), kind.name.clone());
        let events = in_town(play(&mut campaign, guess).unwrap());
        (campaign, events)
    };
    colony.kinds.iter().map(named).collect()
}

fn is_right((_, events): &(Campaign, Vec<Event>)) -> bool {
    matches!(events[..], [Event::Knack { gate: Gate::North, .. }])
}

#[test]
fn the_right_name_gives_the_pets_own_gate_its_knack_and_any_other_forfeits_it() {
    let (right, wrong): (Vec<_>, Vec<_>) = namings().into_iter().partition(is_right);
    assert_eq!((right.len(), wrong.len()), (1, 7));
    let campaign = &right[0].0;
    let kind = campaign.view().helpers.mascots[1].kind.clone().unwrap();
    let knack = format!("knack-{kind}").parse::<Name>().unwrap();
    assert_eq!(Gate::EACH.map(|gate| perks_at(campaign, gate)), [vec![], vec![knack], vec![]]);
    for (campaign, events) in wrong {
        assert!(matches!(events[..], [Event::KnackForfeited { gate: Gate::North, .. }]));
        assert_eq!(perks_at(&campaign, Gate::North), []);
    }
}

#[test]
fn a_pack_leader_lends_a_knack_to_the_next_gate() {
    let (mut campaign, _) = namings().into_iter().find(is_right).unwrap();
    enact(&mut campaign, "pack-leader");
    assert_eq!(Gate::EACH.map(|gate| perks_at(&campaign, gate).len()), [0, 1, 1]);
}

#[test]
fn a_favourite_that_is_shared_sets_off_a_law_for_the_named_pet() {
    let (mut campaign, _) = namings().into_iter().find(is_right).unwrap();
    enact(&mut campaign, "pet-show");
    let colony = campaign.games().colony.view();
    let sharings =
        Need::BOTH.into_iter().flat_map(|need| colony.basket(need)).filter_map(|treat| {
            let serving = colony::Command::serve(colony.pets[0].name.clone(), treat);
            let events = play(&mut campaign.clone(), serving).unwrap();
            events.iter().any(is_shared).then(|| in_town(events))
        });
    let events = sharings.last().expect("seed 1 has a favourite of the north pet in the basket");
    assert_eq!(gifts_of("pet-show", &events).len(), 1);
}

fn is_shared(event: &AnyEvent) -> bool {
    matches!(event.get(), Some(colony::Event::Cared { tasting: Some(tasting), .. }) if !tasting.shared.is_empty())
}

#[test]
fn a_knack_dies_with_its_pet() {
    let (campaign, _) = namings().into_iter().find(is_right).unwrap();
    let view = campaign.view();
    let mascot = &view.helpers.mascots[1];
    assert!(mascot.knack(&view.council.tuning).is_some());
    assert_eq!(Mascot { dead: true, ..mascot.clone() }.knack(&view.council.tuning), None);
}

fn frights(events: Vec<AnyEvent>) -> usize {
    let is_fright = |event: &colony::Event| {
        matches!(event, colony::Event::Aided(colony::Aid::Frightened { .. }))
    };
    select(&events).into_iter().filter(is_fright).count()
}

#[test]
fn a_breach_frightens_a_mascot_unless_the_pets_are_fearless() {
    let breached =
        |campaign: &Campaign| frights(play(&mut campaign.clone(), Command::Next).unwrap());
    let mut campaign = (1..).map(|seed| on_day(seed, 3)).find(|it| breached(it) > 0).unwrap();
    assert!(!campaign.view().town.loss().is_zero());
    enact(&mut campaign, "brave-hearts");
    assert_eq!(breached(&campaign), 0);
}

#[test]
fn a_last_survivor_is_tended_at_dusk_without_being_asked_for() {
    let lone =
        |it: &Campaign| Mascot::lone(&it.view().helpers.mascots).map(|lone| lone.gate as usize);
    let mut campaign = (1..).map(|seed| on_day(seed, 5)).find(|it| lone(it).is_some()).unwrap();
    let place = lone(&campaign).unwrap();
    assert!(!campaign.needs_attention(Tab::Colony));
    play(&mut campaign, Command::Next).unwrap();
    let day_five = campaign.games().colony.view().pets[place].chart[4];
    assert!(Need::ALL.iter().all(|need| day_five[*need].care.is_some()));
}

#[test]
fn a_guard_stands_from_night_to_night_keeps_its_wounds_and_costs_steps() {
    let mut campaign = on_day(1, 4);
    // With the garrison sent home, whoever holds a raided gate is hurt.
    for unit in campaign.view().town.units() {
        play(&mut campaign, arena::Command::Dismiss { unit: unit.tag }).unwrap();
    }
    let mut asleep = campaign.clone();
    play(&mut asleep, Command::Next).unwrap();
    let view = campaign.view();
    let hurts = |gate: &Gate| {
        let town = view.after(Order::Guard(Some(*gate))).unwrap();
        !town.forecast(*gate).wounds.is_zero()
    };
    let post = Gate::EACH.into_iter().find(hurts);
    let foretold = view.hero_after_guarding(post.unwrap()).unwrap();
    play(&mut campaign, Order::Guard(post)).unwrap();
    assert_eq!(perks_at(&campaign, post.unwrap()), [Name::literal("guard")]);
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
        let mut campaign = on_day(seed, 4);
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
