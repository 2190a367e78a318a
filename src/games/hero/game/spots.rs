//! The spots worth walking to: what has been seen, the gate, and the edge of the fog.

use super::{
    HEIGHT, HeroGame, LANES, WIDTH, Ways,
    land::{beside, index},
    tiles,
};
use crate::rules::hero::Position;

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

    /// Nearest first. `ways` start from the hero.
    pub(super) fn destinations(&self, ways: &Ways) -> Vec<(Position, Aim)> {
        let is_elsewhere = |at: Position| ways.steps(at).is_some_and(|steps| steps > 0);
        let sites = self.sites.iter().filter(|site| site.at != self.gate);
        let mut places: Vec<_> = sites.map(|site| (site.at, Aim::Site)).collect();
        places.push((self.gate, Aim::Gate));
        places.retain(|(at, _)| is_elsewhere(*at));

        for stretch in self.stretches_of_fog() {
            let is_its_fog = |at: Position| stretch.contains(&at.x) && self.is_fog(at);
            let edge = tiles()
                .filter(|at| is_elsewhere(*at) && beside(*at).into_iter().any(is_its_fog))
                .filter(|at| places.iter().all(|(taken, _)| taken != at));
            let nearest = edge.min_by_key(|at| (!LANES.contains(&at.y), ways.steps(*at)));
            let fog = |at| self.chart.fog_around(at, self.tuning.sight);
            places.extend(nearest.map(|at| (at, Aim::Lookout { fog: fog(at) })));
        }
        places.sort_by_key(|(at, _)| (ways.steps(*at), *at));
        places
    }

    pub(super) fn spots(&self, ways: &Ways, from_gate: &Ways) -> Vec<Spot> {
        let spot = |(at, aim)| {
            Some(Spot { at, aim, steps: ways.steps(at)?, back: self.steps_back(from_gate, at) })
        };
        self.destinations(ways).into_iter().filter_map(spot).collect()
    }

    fn is_fog(&self, at: Position) -> bool {
        index(at).is_some() && self.chart.get(at).is_none()
    }

    /// Each run of columns that have fog in them. It is explored from one spot.
    fn stretches_of_fog(&self) -> Vec<Vec<i32>> {
        let has_fog = |&x: &i32| (0..HEIGHT).any(|y| self.is_fog(Position { x, y }));
        let columns: Vec<_> = (0..WIDTH).filter(has_fog).collect();
        columns.chunk_by(|x, next| x + 1 == *next).map(<[i32]>::to_vec).collect()
    }
}
