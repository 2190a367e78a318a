//! The grid, the fog on it, and the shortest ways across.

use serde::{Deserialize, Serialize};

use crate::rules::{hero::Position, keywords};

pub const WIDTH: i32 = 24;
pub const HEIGHT: i32 = 14;
pub(super) const TILES: usize = (WIDTH * HEIGHT) as usize;

keywords!(
    pub enum Ground {
        Grass = "grass",
        Wood = "wood",
        Bridge = "bridge",
        Water = "water",
        Rock = "rock",
        Wall = "wall",
        Gate = "gate",
    }
);

impl Ground {
    /// The steps that it takes to walk onto it, if that can be done.
    pub fn steps(self) -> Option<u16> {
        match self {
            Self::Grass | Self::Bridge | Self::Gate => Some(1),
            Self::Wood => Some(2),
            Self::Water | Self::Rock | Self::Wall => None,
        }
    }
}

pub(super) fn index(at: Position) -> Option<usize> {
    ((0..WIDTH).contains(&at.x) && (0..HEIGHT).contains(&at.y))
        .then(|| (at.y * WIDTH + at.x) as usize)
}

/// Every tile, row by row.
pub fn tiles() -> impl Iterator<Item = Position> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Position { x, y }))
}

pub(super) fn beside(at: Position) -> [Position; 4] {
    [(1, 0), (0, 1), (0, -1), (-1, 0)].map(|(dx, dy)| Position { x: at.x + dx, y: at.y + dy })
}

/// The tiles of the map in a disc.
pub(super) fn around(at: Position, radius: u8) -> impl Iterator<Item = Position> {
    let r = i32::from(radius);
    let span = move |middle: i32, size: i32| (middle - r).max(0)..(middle + r + 1).min(size);
    span(at.y, HEIGHT)
        .flat_map(move |y| span(at.x, WIDTH).map(move |x| Position { x, y }))
        .filter(move |tile| (tile.x - at.x).pow(2) + (tile.y - at.y).pow(2) <= r * r + r)
}

/// As the crow walks: rows plus columns.
pub fn apart(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// A map, with `None` under the fog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart(Vec<Option<Ground>>);

impl Chart {
    pub(super) fn filled(ground: Option<Ground>) -> Self {
        Self(vec![ground; TILES])
    }

    pub(super) fn is_whole(&self) -> bool {
        self.0.len() == TILES
    }

    pub fn get(&self, at: Position) -> Option<Ground> {
        *self.0.get(index(at)?)?
    }

    pub(super) fn set(&mut self, at: Position, ground: Option<Ground>) {
        if let Some(tile) = index(at).and_then(|index| self.0.get_mut(index)) {
            *tile = ground;
        }
    }

    pub fn steps(&self, at: Position) -> Option<u16> {
        self.get(at)?.steps()
    }

    /// How many tiles of fog would lift for someone standing there.
    pub fn fog_around(&self, at: Position, sight: u8) -> usize {
        around(at, sight).filter(|tile| self.get(*tile).is_none()).count()
    }

    /// The shortest ways over known ground. One may end on a foe, but not pass it.
    pub fn ways(&self, from: Position, foes: &[Position]) -> Ways {
        let mut held = [false; TILES];
        foes.iter()
            .filter(|at| **at != from)
            .filter_map(|at| index(*at))
            .for_each(|at| held[at] = true);
        let mut best = [u16::MAX; TILES];
        // A tile takes one step or two, so three queues in turn keep the tiles in order.
        let mut queues = [vec![from], vec![], vec![]];
        index(from).into_iter().for_each(|at| best[at] = 0);
        let mut steps = 0;
        while queues.iter().any(|queue| !queue.is_empty()) {
            while let Some(at) = queues[usize::from(steps) % 3].pop() {
                for next in beside(at) {
                    let Some((tile, cost)) = index(next).zip(self.steps(next)) else { continue };
                    if steps + cost < best[tile] {
                        best[tile] = steps + cost;
                        if !held[tile] {
                            queues[usize::from(steps + cost) % 3].push(next);
                        }
                    }
                }
            }
            steps += 1;
        }
        Ways { best, held }
    }
}

/// The steps from one tile to every other.
pub struct Ways {
    best: [u16; TILES],
    held: [bool; TILES],
}

impl Ways {
    pub fn steps(&self, to: Position) -> Option<u16> {
        Some(self.best[index(to)?]).filter(|steps| *steps < u16::MAX)
    }

    /// The tiles to walk onto, in order.
    pub fn path(&self, to: Position) -> Vec<Position> {
        let is_free = |at: &Position| index(*at).is_some_and(|tile| !self.held[tile]);
        let before = |at: &Position| {
            beside(*at)
                .into_iter()
                .filter(is_free)
                .min_by_key(|at| self.steps(*at).unwrap_or(u16::MAX))
        };
        let mut path: Vec<_> = std::iter::successors(Some(to), before)
            .take_while(|at| self.steps(*at).is_some_and(|steps| steps > 0))
            .collect();
        path.reverse();
        path
    }
}
