//! Which part of the land the picture shows, and how large its tiles are.

use crate::{
    games::hero::game::{HEIGHT, WIDTH},
    kit::draw::Patch,
    rules::hero::Position,
};

/// The land is seen at a slant, so a tile is wider than it is deep. That leaves a figure and its name room.
const TILE_WIDTH: i32 = 7;
/// A picture that cannot hold the whole land at this depth scrolls.
const LEAST_DEPTH: i32 = 4;
const MOST_DEPTH: i32 = 7;
const LEAST_SKY: i32 = 4;
/// The pixels that a scrolling picture shows of the town, and of what lies past the other edges.
const TOWN: i32 = 7;
const BORDER: i32 = 4;
/// A place is in sight if its figure is this many pixels from the sides and the horizon.
const MARGIN: i32 = 5;
/// The pixels under a figure that its name takes.
const NAME: i32 = 2;
/// Scrolling goes this much farther than it must, to show what lies around the place.
const OVERSHOOT: i32 = 7;

/// The hero and what shares the hero's tile each stand this many pixels to one side.
pub const ELBOW_ROOM: i32 = 4;
/// The fewest pixels that show the whole land.
pub const WHOLE_WIDTH: u16 = (WIDTH * TILE_WIDTH + BORDER) as u16;
pub const WHOLE_HEIGHT: u16 = (HEIGHT * LEAST_DEPTH + LEAST_SKY) as u16;

#[derive(Clone, Copy)]
pub struct Camera {
    /// Of a tile, in pixels.
    depth: i32,
    /// The rows above this one are the sky.
    pub horizon: i32,
    width: i32,
    height: i32,
    /// The pixel at which the land's north-west corner lies.
    left: i32,
    top: i32,
}

impl Camera {
    /// Starts centred on the first place, and scrolls to each of the others in turn if it is out of sight.
    pub fn new(width: i32, height: i32, glances: &[Position]) -> Self {
        let depth = ((height - 2 * LEAST_SKY) / HEIGHT).clamp(LEAST_DEPTH, MOST_DEPTH);
        let horizon = (height - HEIGHT * depth - NAME).min(height / 4).max(LEAST_SKY);
        let mut camera = Self { depth, horizon, width, height, left: 0, top: 0 };
        if let Some(first) = glances.first() {
            let (x, y) = camera.feet(*first);
            camera.scroll(width / 2 - x, (horizon + height) / 2 + MARGIN - y);
        }
        for at in glances {
            camera.bring_into_sight(*at);
        }
        camera
    }

    /// Part of the way to another camera on the same picture.
    pub fn towards(self, other: Self, done: usize, frames: usize) -> Self {
        let between = |from: i32, to: i32| from + (to - from) * done as i32 / frames.max(1) as i32;
        Self { left: between(self.left, other.left), top: between(self.top, other.top), ..self }
    }

    pub fn patch(&self, at: Position) -> Patch {
        Patch::new(
            self.left + at.x * TILE_WIDTH,
            self.top + at.y * self.depth,
            TILE_WIDTH,
            self.depth,
        )
    }

    /// The column and the row that a figure on a tile stands on.
    pub fn feet(&self, at: Position) -> (i32, i32) {
        let patch = self.patch(at);
        (patch.x + patch.width / 2, patch.y + patch.height)
    }

    /// Every tile that shows, row by row. Some may lie outside the land.
    pub fn tiles(&self) -> impl Iterator<Item = Position> + use<> {
        let span = |from: i32, to: i32, size| from.div_euclid(size) - 1..=to.div_euclid(size) + 1;
        let columns = span(-self.left, self.width - self.left, TILE_WIDTH);
        let rows = span(self.horizon - self.top, self.height - self.top, self.depth);
        rows.flat_map(move |y| columns.clone().map(move |x| Position { x, y }))
    }

    /// How many pixels right and down the picture would have to move for a place to be in sight.
    pub fn shortfall(&self, at: Position) -> (i32, i32) {
        let (x, y) = self.feet(at);
        // Along a side that fits, a place on the very edge is as much in sight as it can be.
        let seen_x =
            if self.fits_across() { x } else { x.min(self.width - MARGIN - 1).max(MARGIN) };
        let seen_y =
            if self.fits_down() { y } else { y.min(self.height - NAME).max(self.horizon + MARGIN) };
        (seen_x - x, seen_y - y)
    }

    /// Whether a figure there would float in the sky.
    pub fn is_beyond_the_horizon(&self, at: Position) -> bool {
        let (_, down) = self.shortfall(at);
        down > 0
    }

    fn bring_into_sight(&mut self, at: Position) {
        let (right, down) = self.shortfall(at);
        self.scroll(right + right.signum() * OVERSHOOT, down + down.signum() * OVERSHOOT);
    }

    fn fits_across(&self) -> bool {
        self.width >= WIDTH * TILE_WIDTH + BORDER
    }

    fn fits_down(&self) -> bool {
        self.height >= self.horizon + HEIGHT * self.depth + NAME
    }

    /// Stops at the edges of the land, and does not move at all along a side that fits.
    fn scroll(&mut self, right: i32, down: i32) {
        let spare_width = self.width - WIDTH * TILE_WIDTH;
        let spare_height = self.height - HEIGHT * self.depth;
        self.left = if self.fits_across() {
            (spare_width / 2).max(TOWN).min(spare_width - 1)
        } else {
            (self.left + right).clamp(spare_width - BORDER, TOWN)
        };
        self.top = if self.fits_down() {
            self.horizon
        } else {
            (self.top + down).clamp(spare_height - NAME, self.horizon + BORDER)
        };
    }
}
