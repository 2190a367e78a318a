//! How the land is fitted to the picture. All that can be walked to is always in it, so nothing scrolls.

use crate::{
    games::hero::game::{Chart, HEIGHT, View, WIDTH, tiles},
    kit::draw::Patch,
    rules::hero::Position,
};

/// The columns of the land that may be shown: about one reach, two, or all three.
const SPANS: [i32; 3] = [13, 19, WIDTH];
/// A column with no more known tiles than a tunnel's mouth has is still unexplored.
const GLIMPSE: usize = 3;
/// In pixels: the least picture that has a sky, the least that shows the town, and how much of it.
const SKY_FROM: i32 = 48;
const TOWN_FROM: i32 = 100;
const TOWN: i32 = 7;
/// A shallower tile has no room for a tree.
const DEEP_TILE: i32 = 4;

/// The hero and what shares the hero's tile each stand this many pixels to one side.
pub const ELBOW_ROOM: i32 = 4;
/// A picture is enlarged once for each this many pixels.
pub const WHOLE_WIDTH: u16 = 172;
pub const WHOLE_HEIGHT: u16 = 60;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The rows above this one are the sky.
    pub horizon: i32,
    /// The land's first column of pixels, and its size.
    left: i32,
    width: i32,
    height: i32,
    /// In tiles.
    span: i32,
}

impl Camera {
    pub fn new(width: i32, height: i32, view: &View, chart: &Chart) -> Self {
        let horizon = if height >= SKY_FROM { height / 5 } else { 0 };
        let left = if width >= TOWN_FROM { TOWN } else { 0 };
        let farthest = farthest_column(view, chart);
        let span = SPANS.into_iter().find(|span| farthest + 1 < *span).unwrap_or(WIDTH);
        Self { horizon, left, width: width - left, height: height - horizon, span }
    }

    /// The tiles share the picture, so some are a pixel larger than others.
    pub fn patch(&self, at: Position) -> Patch {
        let column = |x: i32| if x < 0 { 0 } else { self.left + x * self.width / self.span };
        let row = |y: i32| self.horizon + y * self.height / HEIGHT;
        let (x, y) = (column(at.x), row(at.y));
        Patch::new(x, y, column(at.x + 1) - x, row(at.y + 1) - y)
    }

    /// The column and the row that a figure on a tile stands on.
    pub fn feet(&self, at: Position) -> (i32, i32) {
        let patch = self.patch(at);
        (patch.x + patch.width / 2, patch.y + patch.height)
    }

    /// Every tile that shows, row by row. The town, if it has room, is column −1.
    pub fn tiles(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = -i32::from(self.left > 0)..self.span;
        (0..HEIGHT).flat_map(move |y| columns.clone().map(move |x| Position { x, y }))
    }

    pub fn shows(&self, at: Position) -> bool {
        at.x < self.span
    }

    /// Whether a small picture shows more than the first reach.
    pub fn is_cramped(&self) -> bool {
        !self.has_room_for_props() && self.span > SPANS[0]
    }

    pub fn has_room_for_props(&self) -> bool {
        self.height / HEIGHT >= DEEP_TILE
    }
}

/// Of the explored land, and of all that stands on it. A tunnel that is only glimpsed does not count.
fn farthest_column(view: &View, chart: &Chart) -> i32 {
    let known = |x: i32| (0..HEIGHT).filter(|&y| chart.get(Position { x, y }).is_some()).count();
    let has_fog = tiles().any(|at| chart.get(at).is_none());
    let explored = (0..WIDTH).filter(|x| has_fog && known(*x) > GLIMPSE);
    let sites = view.sites.iter().filter(|site| site.tunnel.is_none() || site.spadework.is_none());
    let places = sites.map(|site| site.at).chain(view.spots.iter().map(|spot| spot.at));
    explored.chain(places.map(|at| at.x)).fold(view.at.x, i32::max)
}
