//! The three lanes. From left to right, each has the troops' yard, the wall, the field, and the distance.

mod blows;
mod climb;
mod distance;
mod fighting;
mod ground;
mod headings;
mod raiders;
mod skyline;
mod stage;
mod troops;
mod wall;
mod watch;

pub use climb::Climb;
pub use fighting::FightingLane;
pub use headings::Headings;
use ratatui::layout::{Constraint, Layout, Rect};
pub use skyline::Skyline;
#[cfg(test)]
pub use wall::scars;
pub use watch::WatchedLane;

use crate::{
    games::arena::game::Town,
    kit::{draw::Look, game::DAYS},
};

/// The rows of a figure at scale 1. A lane adds one, for its captions.
const FIGURE_ROWS: u16 = 4;
/// The lanes are enlarged once for each this many columns, and rows, of the tab.
const COLUMNS_A_SCALE: u16 = 70;
const ROWS_A_SCALE: u16 = 16;
/// In pixels.
const WALL_WIDTH: i32 = 5;
/// Of the rows that are left over, each lane takes one in this many, and the sky has the rest.
const SPARE_SHARE: u16 = 8;

/// Where the parts of every lane lie, in pixels from its left.
#[derive(Clone, Copy)]
pub struct Plan {
    scale: u16,
    /// The width of one unit's place.
    place: i32,
    wall: i32,
    field: i32,
    distance: i32,
    end: i32,
}

impl Plan {
    /// `tab` is the tab's whole area, so that the figures are of one size by day and by night.
    pub fn new(tab: Rect, town: &Town, look: Look) -> Self {
        let largest = (tab.width / COLUMNS_A_SCALE).min(tab.height / ROWS_A_SCALE);
        let scale = if look.is_plain() { 1 } else { largest.max(1) };
        let end = i32::from(tab.width.div_ceil(scale));
        let wall = (end + 2) / 8 * 3;
        let distance = if town.day() < DAYS { end - end / 6 } else { end };
        let place = wall / town.tuning().room as i32;
        Self { scale, place, wall, field: wall + WALL_WIDTH, distance, end }
    }

    /// The least rows that the headings and this many lanes take.
    pub fn height(self, lanes: usize) -> u16 {
        1 + lanes as u16 * self.lane_rows()
    }

    /// The areas of the sky, the headings, and each lane.
    pub fn share(self, area: Rect, lanes: usize) -> (Rect, Rect, Vec<Rect>) {
        let spare = area.height.saturating_sub(self.height(lanes));
        let lane = self.lane_rows() + (spare / SPARE_SHARE).min(FIGURE_ROWS * self.scale);
        let mut rows = vec![Constraint::Fill(1), Constraint::Length(1)];
        rows.extend(vec![Constraint::Length(lane); lanes]);
        let parts = Layout::vertical(rows).split(area);
        (parts[0], parts[1], parts[2..].to_vec())
    }

    fn lane_rows(self) -> u16 {
        FIGURE_ROWS * self.scale + 1
    }

    /// The part of an area that lies between two columns of pixels.
    fn between(self, area: Rect, left: i32, right: i32) -> Rect {
        let column = |x: i32| (x * i32::from(self.scale)).clamp(0, area.width.into()) as u16;
        let width = column(right).saturating_sub(column(left));
        Rect { x: area.x + column(left), width, ..area }
    }

    /// A column of pixels, counted in those of a lane's fine canvas.
    fn finely(self, x: i32) -> i32 {
        x * i32::from(self.scale) / i32::from(self.fine_scale())
    }

    fn fine_scale(self) -> u16 {
        self.scale.div_ceil(2)
    }

    /// The left of a place in the yard. The first is next to the wall.
    fn post(self, place: usize) -> i32 {
        self.wall - (place as i32 + 1) * self.place
    }

    /// Where the raiders wait by day, which leaves room for the words about their gate.
    fn camp(self) -> i32 {
        let is_last_night = self.distance == self.end;
        let columns = if is_last_night { 22 } else { 18 };
        self.field + (columns / i32::from(self.scale)).max((self.distance - self.field) / 3)
    }
}

/// An area less its first column.
fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}
