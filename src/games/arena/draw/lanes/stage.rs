//! One lane while it is being drawn: its ground, its figures, and the words over and under them.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
    text::Line,
    widgets::{Block, Clear, Widget},
};

use super::{
    Plan,
    ground::{self, DISTANCE, YARD, grass},
    indented,
};
use crate::{
    games::arena::draw::Ui,
    kit::draw::{
        Canvas, Label, Paint, Patch, Sprite,
        theme::{FILL, FRAME},
    },
};

pub struct Stage<'a> {
    pub plan: Plan,
    pub ui: &'a Ui<'a>,
    /// The lane, less its last row.
    pub picture: Rect,
    /// That row.
    pub captions: Rect,
    pub band: Style,
    pub canvas: Canvas,
    /// It lies over the canvas, with smaller pixels, for what is far away or has a large picture.
    pub fine: Canvas,
    /// The row of pixels under the figures' feet.
    pub floor: i32,
    labels: Vec<(Rect, Line<'static>)>,
}

impl<'a> Stage<'a> {
    pub fn new(plan: Plan, area: Rect, ui: &'a Ui<'a>) -> Self {
        let picture = Rect { height: area.height.saturating_sub(1), ..area };
        let captions = Rect { y: picture.bottom(), height: area.height.min(1), ..area };
        let mut canvas = Canvas::new(area, plan.scale, ui.look);
        let fine = Canvas::new(picture, plan.fine_scale(), ui.look);
        let floor = (2 * picture.height / plan.scale).into();
        if plan.scale == 1 {
            ground::paint(&mut canvas, plan, floor, ui.look);
        }
        Self { plan, ui, picture, captions, band: FILL, canvas, fine, floor, labels: vec![] }
    }

    /// Stands a figure on the floor by its left edge, or some pixels above it.
    pub fn stand(&mut self, sprite: &Sprite, left: i32, lift: i32) -> Patch {
        self.canvas.stamp(sprite, left, self.floor - lift - sprite.height())
    }

    /// The canvas for fine pixels among the figures. At scale 1 it is theirs, since two would share cells.
    pub fn detail(&mut self) -> &mut Canvas {
        if self.plan.scale == 1 { &mut self.canvas } else { &mut self.fine }
    }

    /// The cells of the whole lane between two columns of pixels.
    pub fn cells(&self, left: i32, right: i32) -> Rect {
        self.plan.between(self.picture.union(self.captions), left, right)
    }

    /// The room for a caption between two columns of pixels.
    pub fn caption_room(&self, left: i32, right: i32) -> Rect {
        indented(self.plan.between(self.captions, left, right))
    }

    pub fn write(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        self.labels.push((area, line.into()));
    }

    /// Writes on a row of the picture, between two columns of pixels. A row that it lacks is left out.
    pub fn sign(&mut self, left: i32, right: i32, row: u16, line: impl Into<Line<'static>>) {
        let Some(row) = self.picture.rows().nth(row.into()) else { return };
        let look = self.ui.look;
        let ground = match left {
            _ if left < self.plan.wall => YARD,
            _ if left < self.plan.distance => grass(look),
            _ => DISTANCE,
        };
        let mut line = line.into();
        for span in line.spans.iter_mut().filter(|_| !look.is_plain()) {
            let painted = span.style.fg(look.colour(ink(span.style))).bg(look.colour(ground));
            span.style = painted.remove_modifier(Modifier::DIM);
        }
        self.write(indented(self.plan.between(row, left, right)), line);
    }

    /// Where pictures are only rough, the words have the lane to themselves.
    pub fn finish(self, buf: &mut Buffer) {
        let Plan { wall, field, end, .. } = self.plan;
        if self.ui.look.is_plain() {
            for row in self.cells(wall, field).rows() {
                Label::styled("▒▒▒", FRAME).centred().render(row, buf);
            }
        } else {
            if self.plan.scale > 1 {
                ground::scenic(self.plan, self.picture, self.ui.look).render(self.picture, buf);
            }
            self.canvas.render(self.cells(0, end), buf);
            self.fine.render(self.picture, buf);
        }
        for (left, right) in [(0, wall), (field, end)] {
            let band = self.plan.between(self.captions, left, right);
            Clear.render(band, buf);
            Block::new().style(self.band).render(band, buf);
            if self.ui.look.is_plain() {
                Label::styled("─".repeat(band.width.into()), FRAME).render(band, buf);
            }
        }
        for (area, line) in self.labels {
            Label::new(line).render(area, buf);
        }
    }
}

/// The ground is dark in every theme, so a tone is written on it in a light paint.
fn ink(tone: Style) -> Paint {
    match tone.fg {
        Some(Color::Green) => Paint::Lime,
        Some(Color::Red) => Paint::Pink,
        Some(Color::Yellow | Color::LightYellow) => Paint::Yellow,
        Some(Color::Cyan | Color::Magenta) => Paint::Ice,
        _ if tone.add_modifier.contains(Modifier::DIM) => Paint::Silver,
        _ => Paint::White,
    }
}
