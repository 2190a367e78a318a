//! The planner: settles what is at hand, then follows the best trip home.

use super::{
    Curfew, numbered, prices,
    prices::{GOLD, Price},
    salve, trip,
    trip::Start,
    walk,
};
use crate::{
    games::hero::game::{Aim, Command, Find, Foe, Reason, Spot, Thing, Trade, View},
    rules::arena::Weapon,
};

type Choice = (Command, Reason);

pub fn choose(view: &View, curfew: Curfew) -> Choice {
    if view.hp == 0 {
        return (Command::Next, Reason::Wait);
    }
    if let Some(foe) = view.foe() {
        return duel(view, foe);
    }
    let at_hand = wield(view, prices::handicap)
        .or_else(|| bind(view))
        .or_else(|| toil(view, curfew))
        .or_else(|| ask(view, curfew))
        .or_else(|| dig(view, curfew))
        .or_else(|| pack(view));
    at_hand.or_else(|| travel(view, curfew)).unwrap_or_else(|| sleep(view))
}

fn mend(view: &View) -> Option<Choice> {
    Some((salve(view)?, Reason::Mend))
}

/// Takes up the spare weapon that costs least, if it beats the one in hand.
fn wield(view: &View, cost: impl Fn(&Weapon) -> Price) -> Option<Choice> {
    let spares = numbered(&view.bag).filter_map(|(number, find)| match &find.thing {
        Thing::Weapon(spare) => Some((cost(spare), number)),
        Thing::Treasure { .. } | Thing::Salve | Thing::Rune(_) | Thing::Parcel(_) => None,
    });
    let (best, number) = spares.min()?;
    (best < cost(&view.weapon)).then_some((Command::Use(number), Reason::Arm))
}

fn bind(view: &View) -> Option<Choice> {
    let is_better_bound = |find: &Find| {
        matches!(find.thing, Thing::Rune(_)) && prices::uses(view, &find.thing).favours_the_hero()
    };
    let (number, _) = numbered(&view.bag).find(|(_, find)| is_better_bound(find))?;
    Some((Command::Use(number), Reason::Bind))
}

fn duel(view: &View, foe: &Foe) -> Choice {
    if let Some(choice) = wield(view, |weapon| prices::duel(weapon, foe)) {
        choice
    } else if view.can_roar() && view.is_worth_a_roar(foe) {
        (Command::Roar, Reason::Bluff)
    } else if !view.forecast(foe).won {
        mend(view).unwrap_or((Command::Flee, Reason::Hopeless))
    } else if view.steps == 0 {
        sleep(view)
    } else {
        (Command::Fight, Reason::Winnable)
    }
}

/// Whether these steps can be spent today, and the gate still be reached in time.
fn has_time(view: &View, steps: u8, curfew: Curfew) -> bool {
    view.steps >= steps.into() && view.back + u16::from(steps) <= steps_to_spend(view, curfew)
}

/// The steps that come before the hero, or a parcel, is due at the gate.
fn steps_to_spend(view: &View, curfew: Curfew) -> u16 {
    let parcels = view.bag.iter().filter_map(Find::errand);
    let nights = parcels.map(|errand| view.days_for(errand) - 1).min().unwrap_or(view.days_left());
    view.steps_within(if curfew == Curfew::Dusk { 0 } else { nights })
}

/// Frees a captive, or opens a tunnel that pays.
fn toil(view: &View, curfew: Curfew) -> Option<Choice> {
    let site = view.here().filter(|_| view.steps > 0)?;
    let spadework = u16::from(site.spadework?);
    if site.errand.is_some() {
        return Some((Command::Dig, Reason::Errand));
    }
    prices::tunnel(view, site, view.back)?;
    let is_in_time = spadework + u16::from(site.tunnel?) <= steps_to_spend(view, curfew);
    is_in_time.then_some((Command::Dig, Reason::Tunnel))
}

/// A rumour pays while there are days left to follow it up.
fn ask(view: &View, curfew: Curfew) -> Option<Choice> {
    let cache_here = view.here().and_then(|site| site.cache.as_ref());
    let is_wanted = |trade| match trade {
        Trade::Miner => cache_here.is_some_and(|cache| !cache.told),
        Trade::Scout => view.days_left() >= 4,
        Trade::Smith => view.days_left() >= 3 && view.town_takes_gear(),
    };
    let contact = view.townsfolk.iter().rev().find(|it| it.askable && is_wanted(it.trade))?;
    // A message is not to take the steps that an errand needs.
    let is_pressed = view.errands().iter().any(|it| view.days_for(it.errand) == 1);
    (!is_pressed && has_time(view, view.tuning.ask_steps, curfew))
        .then_some((Command::Ask(contact.trade), Reason::Rumour))
}

fn dig(view: &View, curfew: Curfew) -> Option<Choice> {
    let cache = view.here()?.cache.as_ref()?;
    let staked = view.ground().first().filter(|_| cache.open).map_or(0, Find::gold);
    let pays = prices::dig(view, cache, staked) > staked as Price * GOLD;
    if !pays || !has_time(view, view.tuning.dig_steps, curfew) {
        return None;
    }
    let is_safe = cache.odds().next().is_some_and(|layer| layer.risk == 0);
    let cold_tonight = if view.back < view.steps { 0 } else { view.cold() };
    if is_safe || view.hp > view.tuning.cave_in.saturating_add(cold_tonight) {
        Some((Command::Dig, Reason::GoodOdds))
    } else {
        mend(view)
    }
}

/// Works towards the best load, one thing at a time.
fn pack(view: &View) -> Option<Choice> {
    let here = view.here()?;
    let finds: Vec<_> = view.bag.iter().chain(view.ground()).collect();
    let load = best_load(view, &finds);
    let wanted = *load.iter().find(|index| **index >= view.bag.len())?;
    if view.has_room_for(finds[wanted]) {
        let number = wanted - view.bag.len() + 1;
        let closes_a_cache = number == 1 && here.is_being_dug();
        let reason = if closes_a_cache { Reason::CashIn } else { Reason::Pack };
        return Some((Command::Pick(number), reason));
    }
    let unwanted = (0..view.bag.len()).find(|index| !load.contains(index))?;
    // A salve is better applied than left behind.
    let applied = mend(view).filter(|_| finds[unwanted].thing == Thing::Salve);
    applied.or(Some((Command::Leave(unwanted + 1), Reason::MakeRoom)))
}

#[derive(Clone, Default)]
struct Load {
    worth: Price,
    indices: Vec<usize>,
}

/// The indices of the most valuable finds that fit together. This is the knapsack problem.
fn best_load(view: &View, finds: &[&Find]) -> Vec<usize> {
    let mut best_within = vec![Load::default(); view.capacity as usize + 1];
    for (index, find) in finds.iter().enumerate() {
        // A tie keeps what is already in the bag.
        let tie_break = if index < view.bag.len() { 1 } else { -1 };
        let worth = prices::uses(view, &find.thing).best() * 2 + tie_break;
        let weight = usize::from(find.weight);
        for room in (weight..best_within.len()).rev() {
            let rest = &best_within[room - weight];
            if rest.worth + worth > best_within[room].worth {
                let indices = [&rest.indices[..], &[index]].concat();
                best_within[room] = Load { worth: rest.worth + worth, indices };
            }
        }
    }
    best_within.pop().unwrap_or_default().indices
}

fn travel(view: &View, curfew: Curfew) -> Option<Choice> {
    let to = match trip::best(view, curfew) {
        Some(Start::Sleep) => return None,
        Some(Start::Go(to)) => to,
        None => view.gate,
    };
    let spot = view.spot(to)?;
    Some((walk(view, spot)?, purpose(view, spot)))
}

fn purpose(view: &View, spot: &Spot) -> Reason {
    match (spot.aim, view.site(spot.at)) {
        _ if view.errands().iter().any(|errand| errand.at == spot.at) => Reason::Errand,
        (Aim::Site, Some(site)) if site.tunnel.is_some() => Reason::Tunnel,
        (Aim::Gate, _) if view.carried() > 0 => Reason::Bank,
        (Aim::Gate, _) => Reason::Shelter,
        (Aim::Site, Some(site)) if site.foe.is_some() && site.finds.is_empty() => Reason::Shortcut,
        (Aim::Site, Some(site)) if site.foe.is_some() => Reason::Challenge,
        (Aim::Site, Some(site)) if site.cache.is_some() => Reason::Prospect,
        (Aim::Site, _) => Reason::Fetch,
        (Aim::Lookout { .. }, _) => Reason::Explore,
    }
}

fn sleep(view: &View) -> Choice {
    if view.at_home {
        return (Command::Next, Reason::Rest);
    }
    let life_saver = mend(view).filter(|_| view.hp <= view.cold());
    life_saver.unwrap_or((Command::Next, Reason::Camp))
}
