//! The yard itself: a patch of sand under the town's wall, and the places where things stand on it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Span,
    widgets::{Clear, Widget},
};

use crate::{
    kit::draw::{
        Canvas, Label, Paint, Patch, Sheet, Sprite,
        scenery::{self, Hour},
        theme::FILL,
    },
    rules::content::Guises,
};

pub static PROPS: Sheet =
    Sheet::new(include_str!("../../../../../../assets/workshop/yard.sprites"));

/// A portrait hangs at each end of the yard, on a square of cloth this large.
const PORTRAIT: i32 = 14;
/// The pixels from one place to the next.
const SPACING: i32 = 7;
const MOST_PLACES: i32 = 6;
const WALL_HEIGHT: i32 = 7;
const TOWERS_OFF_MIDDLE: i32 = 19;

/// The selection stands on the left, and whatever it faces on the right.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// The way that this side faces: 1 is to the right.
    pub fn forwards(self) -> i32 {
        match self {
            Self::Left => 1,
            Self::Right => -1,
        }
    }

    /// Sprites are drawn facing right.
    pub fn turned(self, sprite: &Sprite) -> Sprite {
        match self {
            Self::Left => sprite.clone(),
            Self::Right => sprite.mirrored(),
        }
    }
}

pub struct Ground {
    pub canvas: Canvas,
    /// The row that feet stand on.
    pub floor: i32,
    pub guises: Guises,
}

impl Ground {
    pub fn new(canvas: Canvas, hour: Hour, beat: usize, guises: Guises) -> Self {
        let floor = canvas.height() - 2;
        let mut ground = Self { canvas, floor, guises };
        let sand_top = floor - 3;
        let wall_top = sand_top - WALL_HEIGHT;
        ground.paint_beyond(wall_top + 1, hour, beat);
        ground.paint_wall(wall_top, beat);
        ground.paint_sand(sand_top, hour);
        ground
    }

    /// Paints what shows over the wall. A low picture has room for a strip of plain sky only.
    fn paint_beyond(&mut self, horizon: i32, hour: Hour, beat: usize) {
        let tower = PROPS.get("tower");
        if horizon < tower.height() {
            let sky = match hour {
                Hour::Dawn => Paint::Pink,
                Hour::Day => Paint::Sky,
                Hour::Dusk => Paint::Orange,
                Hour::Night => Paint::Navy,
            };
            self.canvas.fill(Patch::new(0, 0, self.canvas.width(), horizon), sky);
            return;
        }
        scenery::sky(&mut self.canvas, horizon, hour, beat);
        scenery::hills(&mut self.canvas, horizon, horizon / 2, hour);
        for middle in [self.middle() - TOWERS_OFF_MIDDLE, self.middle() + TOWERS_OFF_MIDDLE] {
            self.canvas.decorate(tower, middle - tower.width() / 2, horizon - tower.height());
        }
    }

    /// The wall is plain and dark, so that the figures stand out against it.
    fn paint_wall(&mut self, top: i32, beat: usize) {
        let width = self.canvas.width();
        self.canvas.fill(Patch::new(0, top + 1, width, WALL_HEIGHT - 1), Paint::Slate);
        for x in (0..width).step_by(4) {
            self.canvas.fill(Patch::new(x + 1, top, 2, 1), Paint::Slate);
        }
        let torch = PROPS.get(if beat.is_multiple_of(2) { "torch" } else { "torch-flaring" });
        self.canvas.decorate(torch, self.middle() - 1, top + 1);
    }

    fn paint_sand(&mut self, top: i32, hour: Hour) {
        let (sand, grit) = match hour {
            Hour::Dawn | Hour::Day => (Paint::Tan, Paint::Skin),
            Hour::Dusk | Hour::Night => (Paint::Brown, Paint::Bark),
        };
        let patch = Patch::new(0, top, self.canvas.width(), self.canvas.height() - top);
        self.canvas.fill(patch, sand);
        scenery::speckle(&mut self.canvas, patch, 19, grit);
    }

    pub fn middle(&self) -> i32 {
        self.canvas.width() / 2
    }

    /// How many figures fit on one side, between the middle and the portrait.
    pub fn places(&self) -> usize {
        ((self.middle() - PORTRAIT - 4) / SPACING).clamp(1, MOST_PLACES) as usize
    }

    /// The middle column of a place. Place 0 is the nearest to the other side.
    pub fn column(&self, side: Side, place: usize) -> i32 {
        let distance = SPACING * (place as i32 + 1);
        match side {
            Side::Left => self.middle() - 1 - distance,
            Side::Right => self.middle() + distance,
        }
    }

    pub fn stand(&mut self, sprite: &Sprite, side: Side, place: usize) {
        self.canvas.stand(sprite, self.column(side, place), self.floor);
    }

    /// Adds a piece of the yard's gear at the far end of a side, unless someone stands near it.
    pub fn furnish(&mut self, side: Side, places_taken: usize) {
        let place = self.places() - 1;
        if place <= places_taken {
            return;
        }
        let gear = PROPS.get(if side == Side::Left { "barrel" } else { "target" });
        let left = self.column(side, place) - gear.width() / 2 + 2 * side.forwards();
        self.canvas.decorate(gear, left, self.floor - 2 - gear.height());
    }

    /// Hangs a portrait at one end of the yard.
    pub fn hang(&mut self, portrait: &Sprite, side: Side) -> Patch {
        let cloth = self.hang_cloth(side);
        self.canvas.stamp(&side.turned(portrait), cloth.x, cloth.y)
    }

    /// Hangs a small picture at twice its size, as a portrait.
    pub fn hang_doubled(&mut self, picture: &Sprite, side: Side) {
        let cloth = self.hang_cloth(side);
        for (x, y, paint) in picture.pixels() {
            self.canvas.block(Patch::new(cloth.x + 2 * x, cloth.y + 2 * y, 2, 2), paint);
        }
    }

    /// Writes over the finished picture, in line with a side's first place and never past that side.
    pub fn caption(&self, words: &str, style: Style, side: Side, y: i32, buf: &mut Buffer) {
        let span = self.middle() - PORTRAIT - 2;
        let start = if side == Side::Left { PORTRAIT + 1 } else { self.middle() + 1 };
        let room = self.canvas.cells(Patch::new(start, y, span, 1));
        let place = self.canvas.cells(Patch::new(self.column(side, 0), y, 1, 1));
        let words = Span::styled(format!(" {words} "), FILL.patch(style));
        let width = room.width.min(words.width() as u16);
        let x = place.right().saturating_sub(width.div_ceil(2));
        let cells = Rect { x, y: room.bottom().saturating_sub(1), width, height: 1 }.clamp(room);
        Clear.render(cells, buf);
        Label::new(words).render(cells, buf);
    }

    fn hang_cloth(&mut self, side: Side) -> Patch {
        let x = match side {
            Side::Left => 0,
            Side::Right => self.canvas.width() - PORTRAIT,
        };
        let cloth = Patch::new(x, self.canvas.height() - PORTRAIT, PORTRAIT, PORTRAIT);
        self.canvas.fill(Patch::new(x - 1, cloth.y - 1, PORTRAIT + 2, PORTRAIT + 1), Paint::Bark);
        self.canvas.fill(cloth, Paint::Night);
        cloth
    }
}
