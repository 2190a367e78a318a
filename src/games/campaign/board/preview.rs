//! The scroll at one gate, as it is or as an order would leave it.

use crate::{
    games::{
        arena::{Gate, Reading, Town, Way},
        campaign::game::{Order, Scroll, View},
    },
    rules::Amount,
};

pub struct Preview {
    pub scroll: Scroll,
    pub gate: Gate,
    pub reading: Reading,
    /// What the scroll makes there without the order.
    pub was: Amount,
    /// What it makes at the middle one of the manned gates, since the strongest would flatter.
    pub usual: Amount,
    /// What it makes at each gate, without the order and with it.
    pub gates: [(Amount, Amount); 3],
}

impl Preview {
    /// At the gate where the order gains most, or else at the strongest.
    pub fn of(view: &View, order: Option<&Order>) -> Self {
        let given = order.and_then(|order| view.once_given(order).ok());
        let (council, town) = given.as_ref().map_or((&view.council, &view.town), |(c, t)| (c, t));
        let at = |gate| (gate, town.reading(gate), view.town.reading(gate).total());
        let [first, second, third] = Gate::EACH.map(at);
        let gates = [&first, &second, &third].map(|(_, reading, was)| (*was, reading.total()));
        let mut totals = gates.map(|(_, total)| total).to_vec();
        totals.retain(|total| !total.is_zero());
        totals.sort_unstable();
        let usual = totals.get(totals.len().saturating_sub(1) / 2).copied().unwrap_or_default();
        let merit = |(_, reading, was): &(Gate, Reading, Amount)| (reading.total() - *was, *was);
        let best = |one, other| if merit(&other) > merit(&one) { other } else { one };
        let (gate, reading, was) = best(best(first, second), third);
        Self { scroll: council.scroll.clone(), gate, reading, was, usual, gates }
    }
}

/// The first offer that would not weaken the town tonight, or else the coins.
pub fn harmless_offer(view: &View) -> usize {
    let offers = view.council.today.offer.len();
    let is_harmless = |offer: &usize| {
        let order = Order::Charter { number: offer + 1, place: Some(best_place(view, *offer) + 1) };
        view.after(&order).is_ok_and(|town| town.strength() >= view.town.strength())
    };
    (0..offers).find(is_harmless).unwrap_or(offers)
}

/// Where an offer makes most strength tonight, from 0. In a tie, what adds goes left and the rest right.
pub fn best_place(view: &View, offer: usize) -> usize {
    let adds = view.council.today.offer.get(offer).is_some_and(|it| it.way() == Some(Way::Add));
    let merit = |place: &usize| {
        let town = view.after(&Order::Charter { number: offer + 1, place: Some(place + 1) });
        (town.ok().as_ref().map(Town::strength), if adds { usize::MAX - place } else { *place })
    };
    (0..view.council.scroll.choices()).max_by_key(merit).unwrap_or(0)
}
