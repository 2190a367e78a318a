//! Where each thing stands on the map, and which one an arrow goes to.
//!
//! The map is a grid of three lanes, with room in each cell for a figure and its name.

use crate::{
    games::hero::game::{Aim, LANES, STRIDE, Site, View, WIDTH, is_station},
    kit::board::Direction,
    rules::hero::Position,
};

/// Column 0 is the town's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i32,
    pub lane: i32,
}

pub struct Grid {
    /// The tiles of land to a column.
    pub stride: i32,
    cells: Vec<(Position, Cell)>,
}

impl Grid {
    /// A land whose sites are scattered needs more columns. A site whose cell is taken gets the nearest that is free.
    pub fn of(view: &View) -> Self {
        let sites = view.sites.iter().filter(|site| site.at != view.gate);
        let (placed, scattered): (Vec<&Site>, Vec<_>) = sites.partition(|it| is_station(it.at));
        let stride = if scattered.len() > placed.len() + 1 { STRIDE - 1 } else { STRIDE };
        let mut grid = Self { stride, cells: vec![] };
        grid.cells.push((view.gate, grid.under(view.gate)));
        for site in placed.into_iter().chain(scattered) {
            grid.place(site.at, grid.under(site.at));
        }
        for spot in view.spots.iter().filter(|spot| matches!(spot.aim, Aim::Lookout { .. })) {
            // It is shown in the fog that it would lift.
            let east = Position { x: spot.at.x + 1, ..spot.at };
            let at = if view.chart.get(east).is_none() { east } else { spot.at };
            grid.place(spot.at, grid.under(at));
        }
        grid
    }

    /// The cell that a tile lies in.
    pub fn under(&self, at: Position) -> Cell {
        let lanes = (0..).zip(LANES).min_by_key(|(_, row)| row.abs_diff(at.y));
        Cell { column: (at.x + self.stride / 2) / self.stride, lane: lanes.map_or(0, |it| it.0) }
    }

    fn place(&mut self, at: Position, wanted: Cell) {
        let lanes = |column| (0..LANES.len() as i32).map(move |lane| Cell { column, lane });
        let free = (1..=self.columns()).flat_map(lanes).filter(|cell| self.is_free(*cell));
        let shift = |it: &Cell| (it.column - wanted.column).pow(2) + (it.lane - wanted.lane).pow(2);
        self.cells.extend(free.min_by_key(shift).map(|cell| (at, cell)));
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.cells.iter().all(|(_, taken)| *taken != cell)
    }

    pub fn columns(&self) -> i32 {
        self.cells().map(|cell| cell.column + 1).fold(WIDTH / self.stride, i32::max)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|(_, cell)| *cell)
    }

    /// The cell of what is shown for a tile, if anything is.
    pub fn mark(&self, at: Position) -> Option<Cell> {
        self.cells.iter().find(|(tile, _)| *tile == at).map(|(_, cell)| *cell)
    }

    pub fn cell(&self, at: Position) -> Cell {
        self.mark(at).unwrap_or_else(|| self.under(at))
    }

    /// The next stop that way. One that is straight ahead comes before a nearer one to the side.
    pub fn next_stop(
        &self,
        from: Position,
        direction: Direction,
        stops: impl Iterator<Item = Position>,
    ) -> Option<Position> {
        let from = self.cell(from);
        let remoteness = |at: Position| {
            let to = self.cell(at);
            let (east, south) = (to.column - from.column, to.lane - from.lane);
            let (along, aside) =
                if direction.is_vertical() { (south, east) } else { (east, south) };
            let is_ahead = along * direction.sign() as i32 > 0;
            is_ahead.then_some(((along.abs() + 2 * aside.abs(), aside.abs()), at))
        };
        stops.filter_map(remoteness).min().map(|(_, at)| at)
    }
}
