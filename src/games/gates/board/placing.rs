//! Where the thing in hand is put before the player has chosen.

use std::cmp::Reverse;

use super::{Held, Spot, is_rune, order, spot_of};
use crate::{
    games::gates::game::{Gate, Town},
    rules::Amount,
};

/// How well a place suits an offer. Places are compared field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// What it would add to the wall's losses, tonight and tomorrow.
    harm: Reverse<Amount>,
    is_free: bool,
    /// What it would save of the wall tonight, then tomorrow.
    saved: [Amount; 2],
    /// What the gate stands to lose on those nights.
    need: [Amount; 2],
}

fn losses(town: &Town, gate: Gate) -> [Amount; 2] {
    [town.forecast(gate).loss, town.outlook(gate).unwrap_or_default()]
}

/// The places worth trying at a gate, the likeliest last: the strongest unit for a rune, else a free place or the weakest unit.
fn candidates(town: &Town, held: Held, gate: Gate) -> Vec<Spot> {
    let strengths = town.garrison(gate).map(|unit| unit.company.troop.power().strength);
    let mut places: Vec<_> = strengths.zip(0..).collect();
    places.sort_unstable();
    if !is_rune(town, held) {
        if town.has_room(gate) {
            return vec![Spot::Post(gate, places.len())];
        }
        places.reverse();
    }
    places.into_iter().map(|(_, place)| Spot::Post(gate, place)).collect()
}

fn best_at(town: &Town, offer: usize, gate: Gate) -> Option<(Merit, Spot)> {
    let held = Held::Offer(offer);
    let need = losses(town, gate);
    let tried = candidates(town, held, gate).into_iter().filter_map(|spot| {
        let after = town.after(&order(town, held, spot)?).ok()?;
        let [tonight, tomorrow] = losses(&after, gate);
        let merit = Merit {
            harm: Reverse((tonight - need[0]) + (tomorrow - need[1])),
            is_free: after.units().len() > town.units().len(),
            saved: [need[0] - tonight, need[1] - tomorrow],
            need,
        };
        Some((merit, spot))
    });
    tried.max_by_key(|(merit, _)| *merit)
}

/// The best place for an offer, of those where it makes no forecast worse.
pub fn best_post(town: &Town, offer: usize) -> Option<Spot> {
    let posts = Gate::EACH.into_iter().filter_map(|gate| best_at(town, offer, gate));
    let (merit, spot) = posts.max_by_key(|(merit, _)| *merit)?;
    merit.harm.0.is_zero().then_some(spot)
}

/// Where the thing in hand lands when it is carried to a gate.
pub fn landing(town: &Town, held: Held, gate: Gate) -> Spot {
    let best = match held {
        Held::Offer(offer) => best_at(town, offer, gate).map(|(_, spot)| spot),
        Held::Unit(unit) => {
            spot_of(town, unit).filter(|spot| matches!(spot, Spot::Post(own, _) if *own == gate))
        }
    };
    best.or_else(|| candidates(town, held, gate).pop()).unwrap_or(Spot::Post(gate, 0))
}
