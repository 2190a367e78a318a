//! The grid, and the fog on it.

use serde::{Deserialize, Serialize};

use crate::rules::{hero::Position, keywords};

pub const WIDTH: i32 = 24;
pub const HEIGHT: i32 = 14;
/// Sites stand at stations: every so many columns, on three lanes. So the picture has room for them all.
pub const STRIDE: i32 = 3;
pub const LANES: [i32; 3] = [3, 7, 11];
pub(super) const TILES: usize = (WIDTH * HEIGHT) as usize;

keywords!(
    /// What one tile is made of.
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
    let is_inside = (0..WIDTH).contains(&at.x) && (0..HEIGHT).contains(&at.y);
    is_inside.then(|| (at.y * WIDTH + at.x) as usize)
}

/// Every tile, row by row.
pub fn tiles() -> impl Iterator<Item = Position> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Position { x, y }))
}

pub(super) fn beside(at: Position) -> [Position; 4] {
    [(1, 0), (0, 1), (0, -1), (-1, 0)].map(|(dx, dy)| Position { x: at.x + dx, y: at.y + dy })
}

pub fn is_station(at: Position) -> bool {
    at.x > 0 && at.x % STRIDE == 0 && LANES.contains(&at.y)
}

/// The fog lifts from north to south at once, and draws back to just beyond a column of stations.
pub(super) fn in_sight(at: Position, sight: u8) -> impl Iterator<Item = Position> {
    let last_station = (at.x + i32::from(sight)) / STRIDE * STRIDE;
    let east = if last_station + STRIDE < WIDTH { last_station + 1 } else { WIDTH };
    let columns = at.x - i32::from(sight)..=east.max(at.x + 1);
    tiles().filter(move |tile| columns.contains(&tile.x))
}

/// The rows plus the columns between two tiles, whatever stands in the way.
pub fn apart(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// The rows or the columns between two tiles, whichever are more.
pub(super) fn gap(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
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

    /// The steps that it takes to walk onto a tile, if it is known and can be walked on.
    pub fn steps(&self, at: Position) -> Option<u16> {
        self.get(at)?.steps()
    }

    /// How many tiles of fog would lift for someone standing there.
    pub fn fog_around(&self, at: Position, sight: u8) -> usize {
        in_sight(at, sight).filter(|tile| self.get(*tile).is_none()).count()
    }
}
