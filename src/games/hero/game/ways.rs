//! The shortest ways across the land.

use super::{
    Site, foes,
    land::{Chart, TILES, beside, index},
};
use crate::rules::hero::Position;

const UNREACHED: u16 = u16::MAX;

/// The steps from one tile to every other, over known ground. A way may end on a foe, but not pass it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ways {
    steps: [u16; TILES],
    /// Which tiles a foe holds.
    held: [bool; TILES],
    passages: Vec<Passage>,
}

/// An open tunnel, in one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Passage {
    from: Position,
    to: Position,
    steps: u16,
}

impl Ways {
    /// Overland.
    pub fn new(chart: &Chart, from: Position, foes: &[Position]) -> Self {
        let mut ways = Self { steps: [UNREACHED; TILES], held: [false; TILES], passages: vec![] };
        for tile in foes.iter().filter(|at| **at != from).filter_map(|at| index(*at)) {
            ways.held[tile] = true;
        }
        ways.spread(chart, from, 0);
        ways
    }

    /// Around the foes of these sites, and through their open tunnels.
    pub fn among(chart: &Chart, from: Position, gate: Position, sites: &[Site]) -> Self {
        let mut ways = Self::new(chart, from, &foes(sites));
        for site in sites {
            let Some(steps) = site.open_tunnel().map(u16::from) else { continue };
            ways.passages.push(Passage { from: site.at, to: gate, steps });
            ways.passages.push(Passage { from: gate, to: site.at, steps });
        }
        while let Some((exit, steps)) = ways.shortcut() {
            ways.spread(chart, exit, steps);
        }
        ways
    }

    fn steps_through(&self, passage: &Passage) -> Option<u16> {
        Some(self.steps(passage.from)? + passage.steps)
    }

    /// The end of a passage that beats the best way there so far.
    fn shortcut(&self) -> Option<(Position, u16)> {
        let mut exits =
            self.passages.iter().filter_map(|it| Some((it.to, self.steps_through(it)?)));
        exits.find(|(exit, steps)| self.steps(*exit).is_none_or(|best| *steps < best))
    }

    /// Dijkstra's search. A tile takes one step or two, so three lists used in turn can be its queue.
    fn spread(&mut self, chart: &Chart, from: Position, mut steps: u16) {
        let Some(start) = index(from) else { return };
        let queue_of = |steps: u16| usize::from(steps) % 3;
        let mut queues = [vec![], vec![], vec![]];
        self.steps[start] = steps;
        queues[queue_of(steps)].push(from);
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
        let mut arrivals = self.passages.iter().filter(|passage| passage.to == at);
        if let Some(passage) = arrivals.find(|it| self.steps_through(it) == self.steps(at)) {
            return Some(passage.from);
        }
        let is_free = |at: &Position| index(*at).is_some_and(|tile| !self.held[tile]);
        let free = beside(at).into_iter().filter(is_free);
        free.min_by_key(|at| self.steps(*at).unwrap_or(UNREACHED))
    }
}
