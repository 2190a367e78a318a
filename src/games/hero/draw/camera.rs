//! How the land is fitted to the picture. It has one zoom, and pans by whole columns of the grid.

use std::{cmp::Reverse, ops::Range};

use crate::{
    games::hero::{
        board::{Cell, Grid},
        game::{HEIGHT, LANES, WIDTH},
    },
    kit::draw::Patch,
    rules::hero::Position,
};

/// In pixels: the least cell, which holds a figure and its name. The whole land then fits 80 columns.
pub const CELL_WIDTH: i32 = 10;
const CELL_HEIGHT: i32 = 10;
/// The tiles from one lane to the next.
const LANE_GAP: i32 = LANES[1] - LANES[0];
/// The least picture that has a sky.
const SKY_FROM: i32 = 48;

/// A picture is enlarged once for each this many pixels.
pub const WHOLE_WIDTH: u16 = 96;
pub const WHOLE_HEIGHT: u16 = 48;

#[derive(Clone)]
pub struct Camera {
    /// The rows above this one are the sky.
    pub horizon: i32,
    /// The grid's columns that show.
    pub columns: Range<i32>,
    stride: i32,
    pub cell_width: i32,
    cell_height: i32,
    width: i32,
    height: i32,
}

impl Camera {
    /// It shows the selected cell, the hero too if it can, and then as many things as possible.
    pub fn new(width: i32, height: i32, grid: &Grid, hero: &Range<i32>, selected: Cell) -> Self {
        let horizon = if height >= SKY_FROM { height / 10 * 2 } else { 0 };
        let count = (width / CELL_WIDTH).clamp(1, grid.columns());
        let windows = (0..=grid.columns() - count).map(|first| first..first + count);
        let columns = windows.filter(|it| it.contains(&selected.column)).min_by_key(|window| {
            let shows_the_hero = hero.clone().all(|column| window.contains(&column));
            let shown = grid.cells().filter(|cell| window.contains(&cell.column)).count();
            Reverse((shows_the_hero, shown))
        });
        Self {
            horizon,
            columns: columns.unwrap_or(0..count),
            stride: grid.stride,
            cell_width: width / count,
            cell_height: CELL_HEIGHT.max((height - horizon) * LANE_GAP / HEIGHT / 2 * 2),
            width,
            height,
        }
    }

    /// The middle of a cell, and the row that its figure stands on. That row is the top of a line of text.
    pub fn station(&self, cell: Cell) -> (i32, i32) {
        let middle_lane = self.horizon + ((self.height - self.horizon) / 2 + 3) / 2 * 2;
        let x = (cell.column - self.columns.start) * self.cell_width + self.cell_width / 2;
        (x, middle_lane + (cell.lane - 1) * self.cell_height)
    }

    /// The column and the row that a figure on a tile stands on.
    pub fn feet(&self, at: Position) -> (i32, i32) {
        let (gate, middle_lane) = self.station(Cell { column: 0, lane: 1 });
        let south = ((at.y - LANES[1]) * self.cell_height).div_euclid(LANE_GAP);
        (gate + at.x * self.cell_width / self.stride, middle_lane + south)
    }

    /// The first and the last row of tiles reach to the picture's edge.
    pub fn patch(&self, at: Position) -> Patch {
        let column = |x| self.feet(Position { x, ..at }).0 - self.cell_width / self.stride / 2;
        let row = |y| match y {
            ..=0 => self.horizon,
            HEIGHT.. => self.height,
            _ => self.feet(Position { y: y - 1, ..at }).1.clamp(self.horizon, self.height),
        };
        let (x, y) = (column(at.x), row(at.y));
        Patch::new(x, y, column(at.x + 1) - x, row(at.y + 1) - y)
    }

    /// Every tile that shows, row by row. The town is west of column 0, and there is fog beyond the land.
    pub fn tiles(&self) -> impl Iterator<Item = Position> {
        let shows = |x: &i32| {
            let patch = self.patch(Position { x: *x, y: 0 });
            patch.x + patch.width > 0 && patch.x < self.width
        };
        let columns: Vec<_> = (-self.stride..2 * WIDTH).filter(shows).collect();
        (0..HEIGHT).flat_map(move |y| columns.clone().into_iter().map(move |x| Position { x, y }))
    }
}
