//! Where the thing in hand is put before the player has chosen.

use std::cmp::Reverse;

use super::hand::{Held, Spot};
use crate::{
    games::arena::game::{Gate, Town},
    rules::Amount,
};

/// What a gate would cost the wall on the two nights in sight. Tonight is compared first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Losses {
    tonight: Amount,
    tomorrow: Amount,
}

impl Losses {
    fn at(town: &Town, gate: Gate) -> Self {
        Self { tonight: town.forecast(gate).loss, tomorrow: town.outlook(gate).unwrap_or_default() }
    }

    /// How much greater each is than the other's, or zero.
    fn beyond(self, other: Self) -> Self {
        Self { tonight: self.tonight - other.tonight, tomorrow: self.tomorrow - other.tomorrow }
    }
}

/// How well a place suits an offer. Places are compared field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// What it would add to the wall's losses, over both nights.
    harm: Reverse<Amount>,
    is_free: bool,
    saved: Losses,
    /// What the gate stands to lose without it.
    need: Losses,
}

/// The places worth trying at a gate, with the likeliest last. That is the strongest unit for a rune,
/// and for anything else a free place, or the weakest unit if one must go.
fn candidates(town: &Town, held: Held, gate: Gate) -> Vec<Spot> {
    let strengths = town.garrison(gate).map(|unit| unit.company.troop.power().strength);
    let mut places: Vec<_> = strengths.zip(0..).collect();
    places.sort_unstable();
    if !held.is_rune(town) {
        if town.has_room(gate) && (places.is_empty() || !held.needs_a_sale(town)) {
            return vec![Spot::Post(gate, places.len())];
        }
        places.reverse();
    }
    places.into_iter().map(|(_, place)| Spot::Post(gate, place)).collect()
}

fn best_at(town: &Town, offer: usize, gate: Gate) -> Option<(Merit, Spot)> {
    let held = Held::Offer(offer);
    let need = Losses::at(town, gate);
    let tried = candidates(town, held, gate).into_iter().filter_map(|spot| {
        let after = town.after(&held.order(town, spot)?).ok()?;
        let losses = Losses::at(&after, gate);
        let added = losses.beyond(need);
        let merit = Merit {
            harm: Reverse(added.tonight + added.tomorrow),
            is_free: after.units().len() > town.units().len(),
            saved: need.beyond(losses),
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
    let Reverse(harm) = merit.harm;
    harm.is_zero().then_some(spot)
}

/// Where the thing in hand lands when it is carried to a gate.
pub fn landing(town: &Town, held: Held, gate: Gate) -> Spot {
    let best = match held {
        Held::Offer(offer) => best_at(town, offer, gate).map(|(_, spot)| spot),
        Held::Unit(unit) => Spot::of_unit(town, unit).filter(|spot| spot.gate() == Some(gate)),
    };
    best.or_else(|| candidates(town, held, gate).pop()).unwrap_or(Spot::Post(gate, 0))
}
