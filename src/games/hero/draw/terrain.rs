//! The ground, the town behind its wall, and the fog, in the light of the hour.

use ratatui::{buffer::Buffer, style::Style};

use super::camera::Camera;
use crate::{
    games::hero::game::{Chart, Ground, WIDTH},
    kit::draw::{
        Canvas, Look, Paint, Patch, Sheet, Sprite,
        scenery::{self, Hour, noise},
        theme::FAINT,
    },
    rules::hero::Position,
};

pub static LAND: Sheet = Sheet::new(include_str!("../../../../assets/hero/land.sprites"));

/// A sky of fewer pixels is left plain, since its sun would stand on the ground.
const SUNNY_SKY: i32 = 10;

pub(super) fn paint_sky(canvas: &mut Canvas, horizon: i32, hour: Hour, beat: usize) {
    let plain = match hour {
        _ if horizon >= SUNNY_SKY => return scenery::sky(canvas, horizon, hour, beat),
        Hour::Dawn | Hour::Day => Paint::Sky,
        Hour::Dusk => Paint::Plum,
        Hour::Night => Paint::Navy,
    };
    canvas.fill(Patch::new(0, 0, canvas.width(), horizon), plain);
}

/// What a paint of the scenery looks like at an hour.
pub fn lit(paint: Paint, hour: Hour) -> Paint {
    match hour {
        Hour::Dawn | Hour::Day => paint,
        Hour::Dusk => at_dusk(paint),
        Hour::Night => at_night(paint),
    }
}

fn at_dusk(paint: Paint) -> Paint {
    use Paint::*;
    match paint {
        Lime => Gold,
        Grass => Green,
        Green => Forest,
        Forest => Night,
        Night => Ink,
        Sky => Orange,
        Blue => Navy,
        Navy => Night,
        White => Silver,
        Ice => Pink,
        Silver => Stone,
        Stone => Slate,
        Slate => Night,
        unchanged => unchanged,
    }
}

fn at_night(paint: Paint) -> Paint {
    match paint.brightness() {
        ..80 => Paint::Ink,
        80..130 => Paint::Night,
        130..200 => Paint::Navy,
        200.. => Paint::Stone,
    }
}

/// What a tile of the picture holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Ground(Ground),
    Town,
    Fog,
}

pub(super) struct Terrain<'a> {
    pub chart: &'a Chart,
    pub camera: &'a Camera,
    pub hour: Hour,
    pub beat: usize,
}

impl Terrain<'_> {
    /// Flat ground is painted first, so that trees and rocks can lean over their neighbours.
    pub fn paint(&self, canvas: &mut Canvas) {
        for at in self.camera.tiles() {
            self.paint_floor(canvas, at);
        }
        let props = Props::new(self.hour);
        for at in self.camera.tiles() {
            if let Some(prop) = self.prop(&props, at) {
                let (middle, ground) = self.camera.feet(at);
                let x = middle - prop.width() / 2 + self.sway(at);
                canvas.decorate(prop, x, ground - prop.height());
            }
        }
    }

    /// The same ground in signs, for a chart.
    pub fn write(&self, canvas: &Canvas, look: Look, buf: &mut Buffer) {
        for at in self.camera.tiles() {
            let (sign, ink, paper) = match self.cover(at) {
                Cover::Fog => ("░", Paint::Slate, Paint::Night),
                Cover::Ground(Ground::Grass) => (" ", Paint::Green, Paint::Green),
                Cover::Ground(Ground::Wood) => ("♣", Paint::Green, Paint::Forest),
                Cover::Ground(Ground::Bridge) => ("=", Paint::Bark, Paint::Tan),
                Cover::Ground(Ground::Water) => ("~", Paint::Sky, Paint::Blue),
                Cover::Ground(Ground::Rock) => ("^", Paint::Silver, Paint::Stone),
                Cover::Ground(Ground::Wall | Ground::Gate) | Cover::Town => {
                    ("#", Paint::Slate, Paint::Stone)
                }
            };
            let painted = Style::new().fg(look.colour(ink)).bg(look.colour(paper));
            for cell in canvas.cells(self.camera.patch(at)).positions() {
                buf[cell].set_symbol(sign).set_style(if look.has_colour() {
                    painted
                } else {
                    FAINT
                });
            }
        }
    }

    /// How far a prop stands to the right of its tile's middle. Houses stand in line.
    fn sway(&self, at: Position) -> i32 {
        if at.x < 0 { 0 } else { (noise(at.y, at.x) % 3) as i32 - 1 }
    }

    fn cover(&self, at: Position) -> Cover {
        match (at.x, self.chart.get(at)) {
            (..0, _) => Cover::Town,
            (0, _) => Cover::Ground(Ground::Wall),
            (WIDTH.., _) => self.cover(Position { x: WIDTH - 1, ..at }),
            (1.., None) => Cover::Fog,
            (1.., Some(ground)) => Cover::Ground(ground),
        }
    }

    fn paint_floor(&self, canvas: &mut Canvas, at: Position) {
        let tile = self.camera.patch(at);
        let mut brush = Brush { canvas, tile, hour: self.hour, luck: noise(at.x, at.y) };
        match self.cover(at) {
            Cover::Ground(Ground::Grass | Ground::Rock | Ground::Wood) => brush.fill(Paint::Green),
            Cover::Ground(Ground::Water) => brush.water(self.is_bank(at, 0, -1), self.beat),
            Cover::Ground(Ground::Bridge) => brush.bridge(),
            Cover::Ground(Ground::Wall | Ground::Gate) => brush.wall(),
            Cover::Town => brush.fill(Paint::Slate),
            Cover::Fog => brush.fill(Paint::Night),
        }
        if self.cover(at) == Cover::Ground(Ground::Water) {
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                if self.is_bank(at, dx, 0) && self.is_bank(at, 0, dy) {
                    brush.round_corner(dx, dy);
                }
            }
        }
    }

    /// Whether a neighbour of a tile is dry land.
    fn is_bank(&self, at: Position, dx: i32, dy: i32) -> bool {
        let neighbour = self.chart.get(Position { x: at.x + dx, y: at.y + dy });
        matches!(neighbour, Some(Ground::Grass | Ground::Wood | Ground::Rock))
    }

    fn prop<'p>(&self, props: &'p Props, at: Position) -> Option<&'p Sprite> {
        let is_rare = noise(at.x, at.y).is_multiple_of(3);
        match self.cover(at) {
            Cover::Ground(Ground::Wood) => Some(if is_rare { &props.oak } else { &props.pine }),
            Cover::Ground(Ground::Rock) => Some(if is_rare { &props.boulder } else { &props.crag }),
            Cover::Ground(_) => None,
            Cover::Fog => {
                (at.y % 4 == 1 && noise(at.x, at.y).is_multiple_of(5)).then_some(&props.wisp)
            }
            Cover::Town => {
                let is_a_plot = at.x == -1 && at.y % 4 == 1;
                is_a_plot.then_some(&props.houses[usize::from(is_rare)])
            }
        }
    }
}

/// The sprites of the scenery, lit once for the whole picture.
struct Props {
    pine: Sprite,
    oak: Sprite,
    crag: Sprite,
    boulder: Sprite,
    houses: [Sprite; 2],
    wisp: Sprite,
}

impl Props {
    fn new(hour: Hour) -> Self {
        let prop = |name| LAND.get(name).repainted(|paint| lit(paint, hour));
        Self {
            pine: prop("pine"),
            oak: prop("oak"),
            crag: prop("crag"),
            boulder: prop("boulder"),
            houses: [prop("house"), prop("cottage")],
            wisp: prop("wisp"),
        }
    }
}

/// Paints one tile.
struct Brush<'a> {
    canvas: &'a mut Canvas,
    tile: Patch,
    hour: Hour,
    /// A number that is always the same for this tile, to vary it with.
    luck: u32,
}

impl Brush<'_> {
    fn fill(&mut self, paint: Paint) {
        self.stroke(0, 0, self.tile.width, self.tile.height, paint);
    }

    /// A rectangle, measured from the tile's corner.
    fn stroke(&mut self, x: i32, y: i32, width: i32, height: i32, paint: Paint) {
        let patch = Patch::new(self.tile.x + x, self.tile.y + y, width, height);
        self.canvas.fill(patch, lit(paint, self.hour));
    }

    /// A short line somewhere in the tile.
    fn fleck(&mut self, length: i32, drift: usize, paint: Paint) {
        let room = (self.tile.width - length + 1).max(1) as usize;
        let x = (self.luck as usize / 7 + drift) % room;
        let y = 1 + self.luck / 61 % (self.tile.height - 1).max(1) as u32;
        self.stroke(x as i32, y as i32, length, 1, paint);
    }

    fn water(&mut self, is_under_a_bank: bool, beat: usize) {
        self.fill(Paint::Blue);
        if is_under_a_bank {
            self.stroke(0, 0, self.tile.width, 1, Paint::Navy);
        }
        if self.luck.is_multiple_of(2) {
            self.fleck(2, beat / 2, Paint::Sky);
        }
    }

    fn round_corner(&mut self, dx: i32, dy: i32) {
        let edge = |towards: i32, size: i32| if towards < 0 { 0 } else { size - 1 };
        self.stroke(edge(dx, self.tile.width), edge(dy, self.tile.height), 1, 1, Paint::Green);
    }

    fn bridge(&mut self) {
        let Patch { width, height, .. } = self.tile;
        self.fill(Paint::Tan);
        for plank in (1..width).step_by(2) {
            self.stroke(plank, 0, 1, height, Paint::Brown);
        }
        self.stroke(0, height - 1, width, 1, Paint::Bark);
    }

    fn wall(&mut self) {
        let Patch { width, height, .. } = self.tile;
        self.fill(Paint::Stone);
        self.stroke(0, 0, 1, height, Paint::Silver);
        self.stroke(width - 2, 0, 2, height / 2, Paint::Silver);
        self.stroke(width - 1, height / 2, 1, height - height / 2, Paint::Slate);
    }
}
