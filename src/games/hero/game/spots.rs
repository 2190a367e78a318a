//! The spots worth walking to: what has been seen, the gate, and the edge of the fog.

use std::cmp::Reverse;

use super::{
    HeroGame, Ways, apart,
    land::{beside, tiles},
};
use crate::rules::hero::Position;

/// The edge of the fog is offered as a few spots, well apart, so that choosing stays quick.
const MOST_LOOKOUTS: usize = 6;
const LOOKOUT_GAP: u32 = 5;
/// Lookouts are ranked by the fog that they lift for each step. These steps are added to every walk,
/// or the nearest would always win.
const LOOKOUT_PATIENCE: usize = 10;

/// Why a spot is worth walking to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Gate,
    Site,
    /// The edge of the fog, with the number of tiles that would come into view.
    Lookout {
        fog: usize,
    },
}

/// A place that `go` accepts, with the steps there and back to the gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub at: Position,
    pub aim: Aim,
    /// The steps to get there.
    pub steps: u16,
    /// The steps from there to the gate.
    pub back: u16,
}

impl Spot {
    /// The tiles of fog that walking there is meant to lift.
    pub fn fog(&self) -> usize {
        match self.aim {
            Aim::Lookout { fog } => fog,
            Aim::Gate | Aim::Site => 0,
        }
    }
}

impl HeroGame {
    pub(super) fn ways_from(&self, at: Position) -> Ways {
        Ways::among(&self.chart, at, self.gate, &self.sites)
    }

    /// As if there were no fog.
    pub(super) fn true_ways_from(&self, at: Position) -> Ways {
        Ways::among(&self.land, at, self.gate, &self.sites)
    }

    /// The way back is the way out reversed, but it ends on the gate's one step, and not on the tile's own.
    pub(super) fn steps_back(&self, from_gate: &Ways, at: Position) -> u16 {
        let steps = from_gate.steps(at).zip(self.land.steps(at));
        steps.map_or(0, |(out, own)| (out + 1).saturating_sub(own))
    }

    /// Nearest first.
    pub(super) fn spots(&self) -> Vec<Spot> {
        let here = self.hero.position();
        let ways = self.ways_from(here);
        let from_gate = self.ways_from(self.gate);
        let spot = |at, aim| {
            let steps = ways.steps(at).filter(|_| at != here)?;
            Some(Spot { at, aim, steps, back: self.steps_back(&from_gate, at) })
        };
        let sites = self.sites.iter().filter(|site| site.at != self.gate);
        let mut spots: Vec<_> = sites.filter_map(|site| spot(site.at, Aim::Site)).collect();
        spots.extend(spot(self.gate, Aim::Gate));

        let edge = tiles()
            .filter(|at| ways.steps(*at).is_some() && self.borders_the_fog(*at))
            .filter(|at| spots.iter().all(|spot| spot.at != *at))
            .filter_map(|at| {
                spot(at, Aim::Lookout { fog: self.chart.fog_around(at, self.tuning.sight) })
            });
        let lookouts = best_lookouts(edge.collect());
        spots.extend(lookouts);
        spots.sort_by_key(|spot| (spot.steps, spot.at));
        spots
    }

    fn borders_the_fog(&self, at: Position) -> bool {
        let is_fog = |at| self.land.get(at).is_some() && self.chart.get(at).is_none();
        beside(at).into_iter().any(is_fog)
    }
}

fn best_lookouts(mut edge: Vec<Spot>) -> Vec<Spot> {
    let merit = |spot: &Spot| spot.fog() * 100 / (usize::from(spot.steps) + LOOKOUT_PATIENCE);
    edge.sort_by_key(|spot| Reverse(merit(spot)));
    let mut chosen: Vec<Spot> = vec![];
    for lookout in edge {
        let stands_apart = chosen.iter().all(|other| apart(other.at, lookout.at) >= LOOKOUT_GAP);
        if stands_apart && chosen.len() < MOST_LOOKOUTS {
            chosen.push(lookout);
        }
    }
    chosen
}
