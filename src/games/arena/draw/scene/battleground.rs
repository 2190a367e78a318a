//! Where everything stands, at any size, and the sky and the land around the wall.

use ratatui::layout::Rect;

use super::sprites::SCENE;
use crate::{
    games::arena::game::{Gate, Raid},
    kit::draw::{
        Canvas, Look, Paint, Patch, Sprite,
        scenery::{self, Hour, noise},
    },
};

/// A scene is enlarged only if it keeps this many pixels across and down, since a full wall needs them.
const LEAST_WIDTH: u16 = 75;
const LEAST_HEIGHT: u16 = 28;
/// The rows of sky that a defender needs. Its feet are behind the battlements.
const HEADROOM: i32 = 7;
const LOWEST_WALL: i32 = 5;
const TALLEST_WALL: i32 = 11;
pub const TOWER_WIDTH: i32 = 4;
/// The room that a raider takes, across its rank and between ranks.
const NARROW_FILE: i32 = 6;
const WIDE_FILE: i32 = 8;
const RANK_DEPTH: i32 = 4;
/// The deepest that the field gets. The rear rank stands at its end.
const DEEPEST_FIELD: i32 = 13;
const HOUSE_SPACING: usize = 11;
const MOST_FILES: i32 = 8;
/// With no field to stand in, raiders hide the wall, so each figure stands for this many.
const HEADS_A_FIGURE: u32 = 2;

/// Where a figure stands: its middle column, and the row under its feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// `done` steps of the way to a goal that is `steps` away.
    pub fn towards(self, goal: Self, done: i32, steps: i32) -> Self {
        self.shifted((goal.x - self.x) * done / steps, (goal.y - self.y) * done / steps)
    }
}

/// The canvas that a scene is painted on, and where the wall stands on it.
pub struct Battleground {
    pub canvas: Canvas,
    /// The first row of the wall.
    pub top: i32,
    /// The first row of the field.
    pub foot: i32,
    look: Look,
}

impl Battleground {
    /// The wall takes its share of the height first, then the field, and the sky has the rest.
    pub fn new(area: Rect, look: Look) -> Self {
        let canvas = Canvas::fitting(area, LEAST_WIDTH, LEAST_HEIGHT, look);
        let height = canvas.height();
        let wall = (height / 5 + 3).clamp(LOWEST_WALL, TALLEST_WALL);
        let spare = (height - HEADROOM - wall).max(0);
        let field = (spare - spare / 6).min(DEEPEST_FIELD);
        Self { canvas, top: height - field - wall, foot: height - field, look }
    }

    /// A gate's third of the scene.
    pub fn lane(&self, gate: Gate) -> Patch {
        let left = self.edge(gate as i32);
        Patch::new(left, 0, self.edge(gate as i32 + 1) - left, self.canvas.height())
    }

    /// The column at which a lane starts, from 0. Edge 3 is the end of the last.
    pub fn edge(&self, lane: i32) -> i32 {
        (self.canvas.width() * lane + 1) / 3
    }

    /// The ground at the middle of a gate.
    pub fn threshold(&self, gate: Gate) -> Point {
        let lane = self.lane(gate);
        Point { x: lane.x + lane.width / 2, y: self.foot }
    }

    /// One of `count` places on the wall above a gate.
    pub fn post(&self, gate: Gate, index: usize, count: usize) -> Point {
        let count = count.max(1) as i32;
        let stride = ((self.lane(gate).width - TOWER_WIDTH) / count).min(16);
        let offset = (2 * index as i32 + 1 - count) * stride / 2;
        Point { x: self.threshold(gate).x + offset, y: self.top + 1 }
    }

    /// Places for as many of the raiders as the field holds, from the rear rank forward.
    /// Each rank fills the road last, so that a small raid leaves the gate in sight.
    /// An escort has the road to itself.
    pub fn crowd(&self, gate: Gate, raid: &Raid) -> Vec<Point> {
        let heads = raid.troop.standing();
        let road = (raid.leader.is_none() && !raid.shaman).then_some(0);
        let middle = self.threshold(gate).x;
        let width = self.lane(gate).width;
        let file = (width / 4).clamp(NARROW_FILE, WIDE_FILE);
        let pairs = (width / file).min(MOST_FILES) / 2;
        let rear = self.canvas.height();
        let ranks = ((rear - self.foot) / RANK_DEPTH).max(1);
        let mut places = vec![];
        for rank in 0..ranks {
            for pair in (1..pairs).chain(road) {
                let offset = file / 2 + pair * file + rank % 2;
                let y = rear - rank * RANK_DEPTH;
                places.extend([Point { x: middle - offset, y }, Point { x: middle + offset, y }]);
            }
        }
        let figures = if ranks > 1 { heads } else { heads.div_ceil(HEADS_A_FIGURE).max(2) };
        places.truncate(figures.min(heads) as usize);
        places
    }

    /// Whether the sky has room for more than the defenders.
    pub fn has_skyline(&self) -> bool {
        self.top > HEADROOM + 1
    }

    pub fn stand(&mut self, sprite: &Sprite, at: Point) -> Patch {
        self.canvas.stand(sprite, at.x, at.y)
    }

    /// Stands a figure that faces right so that it faces the middle of its gate.
    pub fn stand_facing(&mut self, sprite: &Sprite, at: Point, gate: Gate) -> Patch {
        if at.x > self.threshold(gate).x {
            self.stand(&sprite.mirrored(), at)
        } else {
            self.stand(sprite, at)
        }
    }

    /// The sky, and the town's roofs against it.
    pub fn paint_backdrop(&mut self, hour: Hour, beat: usize) {
        if !self.has_skyline() {
            // The horizon lies behind the wall, so that the low sun does not outshine the defenders.
            scenery::sky(&mut self.canvas, self.top + 3, hour, beat);
            return;
        }
        let horizon = self.top - ((self.top - HEADROOM) / 2).min(4);
        scenery::sky(&mut self.canvas, horizon, hour, beat);
        self.paint_roofs(horizon, hour);
    }

    fn paint_roofs(&mut self, horizon: i32, hour: Hour) {
        let is_dark = matches!(hour, Hour::Dusk | Hour::Night);
        let shade = if is_dark { Paint::Night } else { Paint::Teal };
        self.canvas
            .fill(Patch::new(0, horizon, self.canvas.width(), self.top + 2 - horizon), shade);
        for (index, left) in (0..).zip((1..self.canvas.width()).step_by(HOUSE_SPACING)) {
            let name = if index % 5 == 3 { "steeple" } else { "house" };
            let building = SCENE.get(name).repainted(|paint| match paint {
                Paint::Red | Paint::Tan if is_dark => shade,
                other => other,
            });
            let sunk = (noise(index, 3) % 3) as i32;
            self.canvas.decorate(&building, left, self.top + sunk - building.height());
        }
    }

    /// The grass, and a road to each gate.
    pub fn paint_field(&mut self) {
        let height = self.canvas.height();
        let field = Patch::new(0, self.foot, self.canvas.width(), height - self.foot);
        // With few colours, dark grass would be as green as an orc.
        let has_shades = self.look.colour(Paint::Forest) != self.look.colour(Paint::Green);
        self.canvas.fill(field, if has_shades { Paint::Forest } else { Paint::Ink });
        scenery::speckle(&mut self.canvas, field, 29, Paint::Green);
        for gate in Gate::EACH {
            let middle = self.threshold(gate).x;
            for y in self.foot..height {
                let half = 4 + (y - self.foot) / 5;
                self.canvas.fill(Patch::new(middle - half, y, 2 * half, 1), Paint::Bark);
            }
        }
    }
}
