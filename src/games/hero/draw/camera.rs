//! Which part of the land the picture shows, and how large its tiles are.

use crate::{
    games::hero::game::{HEIGHT, WIDTH},
    kit::draw::Patch,
    rules::hero::Position,
};

/// A tile is never smaller than this many pixels. A picture that cannot hold the whole land scrolls.
const SMALLEST_TILE: i32 = 4;
const LARGEST_TILE: i32 = 7;
const LEAST_SKY: i32 = 6;
/// The pixels that a scrolling picture shows of the town, and of what lies past the other edges.
const TOWN: i32 = 7;
const BORDER: i32 = 4;
/// A place is in sight if its figure is this many pixels from the sides and the horizon.
const MARGIN: i32 = 4;
/// Scrolling goes this much farther than it must, to show what lies around the place.
const OVERSHOOT: i32 = 7;

/// The hero and what shares the hero's tile each stand this many pixels to one side.
pub const ELBOW_ROOM: i32 = 4;
/// The fewest pixels that show the whole land.
pub const WHOLE_WIDTH: u16 = (WIDTH * SMALLEST_TILE + BORDER) as u16;
pub const WHOLE_HEIGHT: u16 = (HEIGHT * SMALLEST_TILE + LEAST_SKY) as u16;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The side of a tile, in pixels.
    pub tile: i32,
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
        let fitting = ((width - BORDER) / WIDTH).min((height - LEAST_SKY) / HEIGHT);
        let tile = fitting.clamp(SMALLEST_TILE, LARGEST_TILE);
        let horizon = (height - HEIGHT * tile).min(height / 4).max(LEAST_SKY);
        let mut camera = Self { tile, horizon, width, height, left: 0, top: 0 };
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
        Patch::new(self.left + at.x * self.tile, self.top + at.y * self.tile, self.tile, self.tile)
    }

    /// The column and the row that a figure on a tile stands on.
    pub fn feet(&self, at: Position) -> (i32, i32) {
        let patch = self.patch(at);
        (patch.x + self.tile / 2, patch.y + self.tile)
    }

    /// Every tile that shows, row by row. Some may lie outside the land.
    pub fn tiles(&self) -> impl Iterator<Item = Position> + use<> {
        let span =
            |from: i32, to: i32| from.div_euclid(self.tile) - 1..=to.div_euclid(self.tile) + 1;
        let columns = span(-self.left, self.width - self.left);
        let rows = span(self.horizon - self.top, self.height - self.top);
        rows.flat_map(move |y| columns.clone().map(move |x| Position { x, y }))
    }

    /// How many pixels right and down the picture would have to move for a place to be in sight.
    pub fn shortfall(&self, at: Position) -> (i32, i32) {
        let (x, y) = self.feet(at);
        // Along a side that fits, a place on the very edge is as much in sight as it can be.
        let seen_x =
            if self.fits_across() { x } else { x.min(self.width - MARGIN - 1).max(MARGIN) };
        let seen_y =
            if self.fits_down() { y } else { y.min(self.height - 2).max(self.horizon + MARGIN) };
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
        self.width >= WIDTH * self.tile + BORDER
    }

    fn fits_down(&self) -> bool {
        self.height >= self.horizon + HEIGHT * self.tile
    }

    /// Stops at the edges of the land, and does not move at all along a side that fits.
    fn scroll(&mut self, right: i32, down: i32) {
        let spare_width = self.width - WIDTH * self.tile;
        let spare_height = self.height - HEIGHT * self.tile;
        self.left = if self.fits_across() {
            (spare_width / 2).max(TOWN).min(spare_width - 1)
        } else {
            (self.left + right).clamp(spare_width - BORDER, TOWN)
        };
        self.top = if self.fits_down() {
            self.horizon
        } else {
            (self.top + down).clamp(spare_height - 2, self.horizon + BORDER)
        };
    }
}
