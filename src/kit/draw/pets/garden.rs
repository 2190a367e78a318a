//! The place where the pets stand: the sky, a cottage beyond the hedge, and the lawn.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::kit::draw::{
    Canvas, Look, Paint, Patch, Sheet, Sprite,
    scenery::{self, Hour},
};

pub static PROPS: Sheet = Sheet::new(include_str!("../../../../assets/colony/garden.sprites"));

/// A larger scale is used only if it leaves each pet this many pixels.
const SPOT_WIDTH: u16 = 15;
const SPOT_HEIGHT: u16 = 20;
/// From this height there is lawn in front of the pets, for the blanket.
const DEEP: i32 = 22;
/// How far behind the pets' feet the lawn ends.
pub(super) const LAWN_DEPTH: i32 = 6;
/// The hedge is dark, so that the faces stand out against it.
const HEDGE_HEIGHT: i32 = 5;
const BLANKET_WIDTH: i32 = 38;

/// Where one pet stands, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub middle: i32,
    /// The row under its feet, which is also the height that it may take.
    pub ground: i32,
    pub width: i32,
}

pub struct Garden {
    pub canvas: Canvas,
    area: Rect,
    scale: u16,
    ground: i32,
    hour: Hour,
}

impl Garden {
    /// A bare lawn, at the scale that suits pets who each have this many columns.
    pub fn new(area: Rect, columns: u16, hour: Hour, look: Look) -> Self {
        Self::at_scale(area, (columns / SPOT_WIDTH).min(2 * area.height / SPOT_HEIGHT), hour, look)
    }

    pub(super) fn at_scale(area: Rect, scale: u16, hour: Hour, look: Look) -> Self {
        let scale = scale.max(1);
        let canvas = Canvas::new(area, scale, look);
        let height = canvas.height();
        let foreground =
            if height >= DEEP { (height / 6).max(4) } else { (height - 15).clamp(0, 4) / 2 };
        let mut garden = Self { canvas, area, scale, ground: height - foreground, hour };
        garden.paint_lawn();
        garden
    }

    /// The spot above some columns of the screen.
    pub fn spot(&self, column: Rect) -> Spot {
        let middle = column.x - self.area.x + column.width / 2;
        Spot {
            middle: (middle / self.scale).into(),
            ground: self.ground,
            width: ((column.width + 1) / self.scale).into(),
        }
    }

    /// What lies beyond the hedge.
    pub fn paint_distance(&mut self, beat: usize) {
        let horizon = (self.hedge().y + 1).max(1);
        scenery::sky(&mut self.canvas, horizon, self.hour, beat);
        scenery::hills(&mut self.canvas, horizon, (horizon / 2).min(9), self.hour);
        // In a low garden, the cottage would fill the sky.
        if horizon >= 9 {
            let cottage = self.lit(PROPS.get("cottage"));
            let x = self.canvas.width() - cottage.width() - 1;
            self.canvas.decorate(&cottage, x, horizon - cottage.height());
        }
    }

    pub fn paint_hedge(&mut self) {
        let hedge = self.hedge();
        let leaves = self.tint(Paint::Forest);
        let light = self.tint(Paint::Green);
        for x in 0..hedge.width {
            let dip = i32::from(x % 8 < 2);
            self.canvas.fill(Patch::new(x, hedge.y + dip, 1, hedge.height - dip), leaves);
        }
        scenery::speckle(&mut self.canvas, Patch { y: hedge.y + 1, ..hedge }, 17, light);
    }

    /// Spreads the blanket, if there is room, and returns the spot in its middle.
    pub fn spread_blanket(&mut self) -> Option<Spot> {
        let height = self.canvas.height();
        if height < DEEP {
            return None;
        }
        let middle = self.canvas.width() / 2;
        for (row, y) in (0..).zip(height - 3..height) {
            let half = BLANKET_WIDTH / 2 + row;
            for x in middle - half..middle + half {
                let is_light = (x / 2 + y) % 2 == 0;
                self.canvas.dot(x, y, self.tint(if is_light { Paint::White } else { Paint::Pink }));
            }
        }
        Some(Spot { middle, ground: height, width: BLANKET_WIDTH })
    }

    /// The patch of grass that a pet darkens, or lights up when it is selected.
    pub fn paint_shadow(&mut self, spot: Spot, is_selected: bool) {
        let paint = if is_selected { Paint::Lime } else { self.tint(Paint::Green) };
        let half = (spot.width / 2).min(8);
        self.canvas.fill(Patch::new(spot.middle - half, spot.ground - 1, 2 * half, 1), paint);
        self.canvas.fill(Patch::new(spot.middle - half + 2, spot.ground, 2 * half - 4, 1), paint);
    }

    fn paint_lawn(&mut self) {
        let all = Patch::new(0, 0, self.canvas.width(), self.canvas.height());
        let grass = self.tint(Paint::Grass);
        self.canvas.fill(all, grass);
        for (one_in, paint) in [(43, Paint::Green), (173, Paint::White)] {
            let paint = self.tint(paint);
            scenery::speckle(&mut self.canvas, all, one_in, paint);
        }
    }

    /// The grass in front of the hedge.
    pub fn lawn(&self) -> Patch {
        let top = self.ground - LAWN_DEPTH;
        Patch::new(0, top, self.canvas.width(), self.canvas.height() - top)
    }

    fn hedge(&self) -> Patch {
        let top = self.ground - LAWN_DEPTH - HEDGE_HEIGHT;
        Patch::new(0, top.max(0), self.canvas.width(), HEDGE_HEIGHT)
    }

    /// A piece of scenery in the light of the hour.
    fn lit(&self, sprite: &Sprite) -> Sprite {
        sprite.repainted(|paint| self.tint(paint))
    }

    pub(super) fn tint(&self, paint: Paint) -> Paint {
        match (self.hour, paint) {
            // The cottage's window is lit.
            (Hour::Dusk | Hour::Night, Paint::Ice) => Paint::Yellow,
            (Hour::Dusk, Paint::Grass) => Paint::Green,
            (Hour::Dusk, Paint::Green) => Paint::Forest,
            (Hour::Night, Paint::Grass) => Paint::Forest,
            (Hour::Night, Paint::Green | Paint::Forest) => Paint::Night,
            (Hour::Night, Paint::White) => Paint::Stone,
            (Hour::Night, Paint::Pink | Paint::Tan | Paint::Brown) => Paint::Slate,
            _ => paint,
        }
    }
}

impl Widget for &Garden {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.canvas.render(area, buf);
    }
}
