//! Where the thing in hand is put before the player has chosen.

use std::cmp::Reverse;

use super::hand::{Held, Spot};
use crate::games::arena::game::{Command, Cost, Due, Forecasts, Gate, Town, Unit};

/// At all three gates.
pub(super) fn cost(forecasts: &Forecasts, due: Due) -> Cost {
    let outcomes = match due {
        Due::Tonight => forecasts.tonight,
        Due::Tomorrow => forecasts.tomorrow.map(Option::unwrap_or_default),
    };
    outcomes.into_iter().map(Cost::from).sum()
}

/// The town with an offer put down where it is first shown.
pub fn with_offer(town: &Town, offer: usize) -> Option<Town> {
    town.after(&Held::Offer(offer).order(town, first_landing(town, offer)?)?).ok()
}

/// Where an offer is first shown: where it saves most, in no unit's place if it can be, and else where it adds most.
pub fn first_landing(town: &Town, offer: usize) -> Option<Spot> {
    let held = Held::Offer(offer);
    let is_slow = town.offer(offer).ok()?.company().is_some_and(|company| company.is_slow());
    let before = town.forecasts();
    let merit = |spot: Spot| {
        let gate = spot.gate()?;
        let order = held.order(town, spot)?;
        let changed = town.after(&order).ok()?;
        let after = changed.forecasts();
        let loss = |forecasts: &Forecasts| cost(forecasts, Due::Tonight).wall;
        let outlook = |forecasts: &Forecasts| forecasts.tomorrow[gate as usize].map(|it| it.loss);
        let is_harmless = loss(&after) <= loss(&before) && outlook(&after) <= outlook(&before);
        let tonight = before.tonight[gate as usize];
        let need = ((!is_slow).then(|| tonight.loss + tonight.stolen), outlook(&before));
        let left = [Due::Tonight, Due::Tomorrow].map(|due| cost(&after, due));
        let left = Reverse(left.map(|cost| cost.wall + cost.coins));
        let saves = loss(&after) < loss(&before);
        let keeps_all = !matches!(order, Command::Replace { .. });
        Some((
            (is_harmless, saves, keeps_all, left, changed.army(), spot.unit(town).is_none(), need),
            spot,
        ))
    };
    let kin = town.units().iter().filter(|unit| town.can_join(offer, unit.tag).is_ok());
    let joins = kin.filter_map(|unit| Spot::of_unit(town, unit.tag));
    let usual = Gate::EACH.into_iter().rev().map(|gate| landing(town, held, gate));
    let merits = joins.chain(usual).filter_map(merit);
    merits.max_by_key(|(merit, _)| *merit).map(|(_, spot)| spot)
}

/// Where the thing in hand lands when it is carried to a gate: a rune on the strongest unit,
/// and anything else in a free place, or else on a unit that it can join, or on the weakest.
pub fn landing(town: &Town, held: Held, gate: Gate) -> Spot {
    if let Held::Unit(unit) = held
        && let Some(own) = Spot::of_unit(town, unit).filter(|spot| spot.gate() == Some(gate))
    {
        return own;
    }
    let strengths = town.garrison(gate).map(|unit| unit.company.troop.power().strength);
    let taken = strengths.zip(0..);
    let place = if held.is_rune(town) {
        taken.max().map(|(_, place)| place)
    } else if town.has_room(gate) && !held.needs_a_sale(town) {
        Some(taken.count())
    } else {
        let is_kin =
            |unit: &Unit| matches!(held, Held::Offer(it) if town.can_join(it, unit.tag).is_ok());
        town.garrison(gate).position(is_kin).or_else(|| taken.min().map(|(_, place)| place))
    };
    Spot::Post(gate, place.unwrap_or(0))
}
