//! Where everything stands in a street scene, in pixels. Odd doors are beyond the road, and even ones before it.

use ratatui::layout::Rect;

use crate::{
    kit::draw::{Canvas, Look, Patch},
    rules::mail::DoorNumber,
};

/// The rows of the smallest street, and the columns of its narrowest lot, at scale 1.
pub const LEAST_ROWS: u16 = 11;
const LEAST_LOT: u16 = 13;
/// The smallest screen shows this many pairs of doors.
const USUAL_PAIRS: u16 = 6;
/// A longer street is shown with lots this wide, to leave room for long names.
const ROOMY_LOT: u16 = 16;

pub const FACADE_WIDTH: i32 = 11;
pub const FACADE_HEIGHT: i32 = 8;
const NARROWEST_ROAD: i32 = 2;
const WIDEST_ROAD: i32 = 8;
/// A strip of grass runs along the bottom once this many pixels are to spare.
const ROOM_FOR_A_VERGE: i32 = 14;
const VERGE: i32 = 2;

/// The largest whole scale at which a street fits.
pub fn scale_for(width: u16, rows: u16) -> u16 {
    (width / (USUAL_PAIRS * LEAST_LOT)).min(rows / LEAST_ROWS).max(1)
}

pub struct Plan {
    pub area: Rect,
    pub scale: u16,
    /// The first pair of doors in sight, from 0, and how many pairs are.
    first_pair: usize,
    pairs: usize,
    pub lot_width: i32,
    left_margin: i32,
    /// The row under the odd houses, and the row under the even ones. Their name plates start there.
    pub far_ground: i32,
    pub near_ground: i32,
    /// The part of the road that no roof hides.
    pub road: Patch,
}

impl Plan {
    /// A street that is seen whole.
    pub fn whole(area: Rect, doors: usize) -> Self {
        Self::new(area, 0, doors.div_ceil(2))
    }

    /// As much of a street of any length as fits, around one of its doors.
    pub fn around(area: Rect, door: DoorNumber, doors: usize) -> Self {
        let width = area.width / scale_for(area.width, area.height);
        let pairs = usize::from((width / ROOMY_LOT).max(USUAL_PAIRS));
        let hidden = doors.div_ceil(2).saturating_sub(pairs);
        Self::new(area, pair_of(door).saturating_sub(pairs / 2).min(hidden), pairs)
    }

    fn new(area: Rect, first_pair: usize, pairs: usize) -> Self {
        let scale = scale_for(area.width, area.height);
        let width = i32::from(area.width / scale);
        let height = i32::from(2 * area.height / scale);
        let lot_width = width / pairs.max(1) as i32;
        // A plate takes one row of cells. At scale 1 every height is kept even, so that it covers two whole pixels.
        let plate = if scale == 1 { 2 } else { 1 };
        let spare = (height - 2 * (FACADE_HEIGHT + plate) - NARROWEST_ROAD).max(0);
        let verge = if spare >= ROOM_FOR_A_VERGE { VERGE } else { 0 };
        // The road takes about a third of what is spare, and the sky the rest.
        let widening = (spare + 3) / 6 * 2;
        let road_height = (NARROWEST_ROAD + widening).min(WIDEST_ROAD);
        let near_ground = height - verge - plate;
        let road_top = near_ground - FACADE_HEIGHT - road_height;
        Self {
            area,
            scale,
            first_pair,
            pairs,
            lot_width,
            left_margin: (width - lot_width * pairs as i32) / 2,
            far_ground: road_top - plate,
            near_ground,
            road: Patch::new(0, road_top, width + 1, road_height),
        }
    }

    pub fn canvas(&self, look: Look) -> Canvas {
        Canvas::new(self.area, self.scale, look)
    }

    /// The doors that there is room for, whether or not they have been built.
    pub fn doors(&self) -> impl DoubleEndedIterator<Item = DoorNumber> + use<> {
        (2 * self.first_pair..2 * (self.first_pair + self.pairs)).map(DoorNumber::at)
    }

    /// It stands a little to the right of its lot, so that the postman has room on its left.
    pub fn facade(&self, door: DoorNumber) -> Patch {
        let column = pair_of(door) as i32 - self.first_pair as i32;
        let inset = (self.lot_width - FACADE_WIDTH) / 2 + 1;
        let ground = if door.0.is_multiple_of(2) { self.near_ground } else { self.far_ground };
        let x = self.left_margin + column * self.lot_width + inset;
        Patch::new(x, ground - FACADE_HEIGHT, FACADE_WIDTH, FACADE_HEIGHT)
    }

    /// The row of cells under a facade, as wide as its lot.
    pub fn plate(&self, door: DoorNumber) -> Rect {
        let facade = self.facade(door);
        let left = facade.x - (self.lot_width - FACADE_WIDTH) / 2;
        self.row(left, facade.y + facade.height, self.lot_width)
    }

    /// The first whole row of cells from a pixel down.
    pub fn row(&self, x: i32, y: i32, width: i32) -> Rect {
        let scaled =
            |pixels: i32| (pixels * i32::from(self.scale)).clamp(0, i16::MAX.into()) as u16;
        let top = self.area.y + scaled(y).div_ceil(2);
        Rect::new(self.area.x + scaled(x), top, scaled(width), 1).intersection(self.area)
    }

    /// A facade and its plate, for the mouse.
    pub fn cells(&self, door: DoorNumber) -> Rect {
        let facade = self.facade(door);
        self.row(facade.x, facade.y, facade.width).union(self.plate(door))
    }
}

fn pair_of(door: DoorNumber) -> usize {
    door.0.saturating_sub(1) / 2
}
