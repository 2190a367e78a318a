//! The shortest ways across the land.

use super::land::{Chart, TILES, beside, index};
use crate::rules::hero::Position;

const UNREACHED: u16 = u16::MAX;

/// The steps from one tile to every other, over known ground. A way may end on a foe, but not pass it.
pub struct Ways {
    steps: [u16; TILES],
    /// Which tiles a foe holds.
    held: [bool; TILES],
}

impl Ways {
    pub fn new(chart: &Chart, from: Position, foes: &[Position]) -> Self {
        let mut ways = Self { steps: [UNREACHED; TILES], held: [false; TILES] };
        for tile in foes.iter().filter(|at| **at != from).filter_map(|at| index(*at)) {
            ways.held[tile] = true;
        }
        if let Some(start) = index(from) {
            ways.steps[start] = 0;
        }
        ways.spread(chart, from);
        ways
    }

    /// Dijkstra's search. A tile takes one step or two, so three lists used in turn can be its queue.
    fn spread(&mut self, chart: &Chart, from: Position) {
        let mut queues = [vec![from], vec![], vec![]];
        let queue_of = |steps: u16| usize::from(steps) % 3;
        let mut steps = 0;
        while queues.iter().any(|queue| !queue.is_empty()) {
            while let Some(at) = queues[queue_of(steps)].pop() {
                for next in beside(at) {
                    let Some(tile) = index(next) else { continue };
                    let Some(cost) = chart.steps(next) else { continue };
                    if steps + cost < self.steps[tile] {
                        self.steps[tile] = steps + cost;
                        if !self.held[tile] {
                            queues[queue_of(steps + cost)].push(next);
                        }
                    }
                }
            }
            steps += 1;
        }
    }

    pub fn steps(&self, to: Position) -> Option<u16> {
        let steps = self.steps[index(to)?];
        (steps != UNREACHED).then_some(steps)
    }

    /// The steps that the first tile on the way takes.
    pub fn first_steps(&self, to: Position) -> Option<u16> {
        self.steps(*self.path(to).first()?)
    }

    /// The tiles to walk onto, in order.
    pub fn path(&self, to: Position) -> Vec<Position> {
        let backwards = std::iter::successors(Some(to), |at| self.before(*at));
        let is_past_the_start = |at: &Position| self.steps(*at).is_some_and(|steps| steps > 0);
        let mut path: Vec<_> = backwards.take_while(is_past_the_start).collect();
        path.reverse();
        path
    }

    /// The tile from which the shortest way enters this one.
    fn before(&self, at: Position) -> Option<Position> {
        let is_free = |at: &Position| index(*at).is_some_and(|tile| !self.held[tile]);
        let free = beside(at).into_iter().filter(is_free);
        free.min_by_key(|at| self.steps(*at).unwrap_or(UNREACHED))
    }
}
