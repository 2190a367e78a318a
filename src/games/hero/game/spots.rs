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

        for stretch in self.stretches_of_fog() {
            let is_its_fog = |at: Position| stretch.contains(&at.x) && self.is_fog(at);
            let edge = tiles()
                .filter(|at| beside(*at).into_iter().any(is_its_fog))
                .filter(|at| spots.iter().all(|spot| spot.at != *at))
                .filter_map(|at| spot(at, Aim::Lookout { fog: 0 }));
            let nearest = edge.min_by_key(|spot| (!LANES.contains(&spot.at.y), spot.steps));
            spots.extend(nearest.map(|spot| {
                let fog = self.chart.fog_around(spot.at, self.tuning.sight);
                Spot { aim: Aim::Lookout { fog }, ..spot }
            }));
        }
        spots.sort_by_key(|spot| (spot.steps, spot.at));
        spots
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
