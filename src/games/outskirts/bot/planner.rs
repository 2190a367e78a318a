//! The planner: settles what is at hand, then follows the best trip home.

use super::{
    numbered, prices,
    prices::{GOLD, Price},
    salve, trip,
    trip::Start,
    walk,
};
use crate::{
    games::outskirts::game::{Aim, Command, Find, Foe, Reason, Spot, Thing, Trade, View},
    rules::arena::Weapon,
};

type Choice = (Command, Reason);

pub fn choose(view: &View) -> Choice {
    if view.hp == 0 {
        return (Command::Next, Reason::Wait);
    }
    if let Some(foe) = view.foe() {
        return duel(view, foe);
    }
    let at_hand = wield(view, prices::handicap)
        .or_else(|| bind(view))
        .or_else(|| ask(view))
        .or_else(|| dig(view))
        .or_else(|| pack(view));
    at_hand.or_else(|| travel(view)).unwrap_or_else(|| sleep(view))
}

fn mend(view: &View) -> Option<Choice> {
    Some((salve(view)?, Reason::Mend))
}

fn wield(view: &View, cost: impl Fn(&Weapon) -> Price) -> Option<Choice> {
    let spares = numbered(&view.bag).filter_map(|(number, find)| match &find.thing {
        Thing::Weapon(spare) => Some((cost(spare), number)),
        _ => None,
    });
    let (best, number) = spares.min()?;
    (best < cost(&view.weapon)).then_some((Command::Use(number), Reason::Arm))
}

fn bind(view: &View) -> Option<Choice> {
    let is_better_bound = |find: &Find| {
        let (own, town) = prices::uses(view, &find.thing);
        own > town
    };
    numbered(&view.bag)
        .find(|(_, find)| matches!(find.thing, Thing::Rune(_)) && is_better_bound(find))
        .map(|(number, _)| (Command::Use(number), Reason::Bind))
}

fn duel(view: &View, foe: &Foe) -> Choice {
    wield(view, |weapon| prices::duel(weapon, foe)).unwrap_or_else(|| {
        if !view.forecast(foe).won {
            mend(view).unwrap_or((Command::Flee, Reason::Hopeless))
        } else if view.steps == 0 {
            sleep(view)
        } else {
            (Command::Fight, Reason::Winnable)
        }
    })
}

fn has_time(view: &View, steps: u8) -> bool {
    view.steps >= steps.into() && view.back + u16::from(steps) <= view.steps_left()
}

/// A rumour pays while there are days left to follow it up.
fn ask(view: &View) -> Option<Choice> {
    let is_wanted = |trade| match trade {
        Trade::Miner
            if view.here().and_then(|site| site.cache.as_ref()).is_some_and(|it| !it.told) =>
        {
            true
        }
        Trade::Miner | Trade::Scout => view.days_left() >= 4,
        Trade::Smith => view.days_left() >= 3 && view.terms.worth.is_some(),
    };
    let contact = view.townsfolk.iter().rev().find(|it| it.askable && is_wanted(it.trade))?;
    has_time(view, view.terms.ask_steps).then_some((Command::Ask(contact.trade), Reason::Rumour))
}

fn dig(view: &View) -> Option<Choice> {
    let cache = view.here()?.cache.as_ref()?;
    let staked = view.ground().first().filter(|_| cache.open).map_or(0, Find::gold);
    if prices::dig(view, cache) <= staked as Price * GOLD || !has_time(view, view.terms.dig_steps) {
        return None;
    }
    let is_safe = cache.odds().next().is_some_and(|layer| layer.risk == 0);
    let nights = if view.back < view.steps { 0 } else { view.cold() };
    if is_safe || view.hp > view.terms.cave_in.saturating_add(nights) {
        Some((Command::Dig, Reason::GoodOdds))
    } else {
        mend(view)
    }
}

/// The most valuable load out of the bag and the ground, one thing at a time. A tie keeps what is in the bag.
fn pack(view: &View) -> Option<Choice> {
    view.here()?;
    let all: Vec<_> = view.bag.iter().chain(view.ground()).collect();
    let mut best = vec![(0, vec![]); view.capacity as usize + 1];
    for (index, find) in all.iter().enumerate() {
        let worth = prices::find(view, find) * 2 + if index < view.bag.len() { 1 } else { -1 };
        for room in (find.weight.into()..best.len()).rev() {
            let (rest, chosen) = &best[room - usize::from(find.weight)];
            if rest + worth > best[room].0 {
                best[room] = (rest + worth, [&chosen[..], &[index]].concat());
            }
        }
    }
    let (_, chosen) = best.last()?;
    let wanted = *chosen.iter().find(|index| **index >= view.bag.len())?;
    if u32::from(all[wanted].weight) <= view.room() {
        let number = wanted - view.bag.len() + 1;
        let closes = number == 1 && view.here()?.is_being_dug();
        return Some((Command::Pick(number), if closes { Reason::CashIn } else { Reason::Pack }));
    }
    let unwanted = (0..view.bag.len()).find(|index| !chosen.contains(index))?;
    let used = mend(view).filter(|_| all[unwanted].thing == Thing::Salve);
    used.or(Some((Command::Leave(unwanted + 1), Reason::MakeRoom)))
}

fn travel(view: &View) -> Option<Choice> {
    let to = match trip::best(view) {
        Some(Start::Sleep) => return None,
        Some(Start::Go(to)) => to,
        None => view.gate,
    };
    let spot = view.spots.iter().find(|spot| spot.at == to)?;
    Some((walk(view, spot)?, purpose(view, spot)))
}

fn purpose(view: &View, spot: &Spot) -> Reason {
    match (spot.aim, view.site(spot.at)) {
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
    mend(view).filter(|_| view.hp <= view.cold()).unwrap_or((Command::Next, Reason::Camp))
}
