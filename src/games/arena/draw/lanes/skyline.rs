//! The sky over the lanes, with the town's roofs on one side of the wall and the hills on the other.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Plan, WALL_WIDTH};
use crate::{
    games::arena::draw::{Ui, sprites::SCENE},
    kit::draw::{
        Canvas, Paint, Patch,
        scenery::{self, Hour, noise},
    },
};

/// A sky with fewer pixels than this is only a glow.
const LOWEST: i32 = 6;
/// The sky has the lanes' large pixels only if it keeps this many.
const LEAST_HEIGHT: u16 = 16;
const HOUSE_SPACING: usize = 10;

pub struct Skyline<'a> {
    pub plan: Plan,
    pub hour: Hour,
    pub beat: usize,
    pub ui: &'a Ui<'a>,
}

impl Widget for Skyline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { plan, hour, beat, ui } = self;
        if ui.look.is_plain() {
            return;
        }
        let scale = (2 * area.height / LEAST_HEIGHT).clamp(1, plan.scale);
        let mut canvas = Canvas::new(area, scale, ui.look);
        let horizon = canvas.height();
        let across = |x: i32| x * i32::from(plan.scale) / i32::from(scale);
        if horizon < LOWEST {
            scenery::clear_sky(&mut canvas, horizon, hour, beat);
        } else {
            scenery::sky(&mut canvas, horizon, hour, beat);
            scenery::ridge(&mut canvas, horizon, (horizon / 3).min(6), 17, Paint::Night);
            paint_roofs(&mut canvas, across(plan.wall));
            paint_tower(&mut canvas, across(plan.wall), across(WALL_WIDTH));
        }
        canvas.render(area, buf);
    }
}

fn paint_roofs(canvas: &mut Canvas, wall: i32) {
    let horizon = canvas.height();
    for (index, left) in (0..).zip((1..wall - 7).step_by(HOUSE_SPACING)) {
        let building = SCENE.get(if index % 4 == 1 { "steeple" } else { "house" });
        let building = building.recoloured(&[(Paint::Red, Paint::Ink), (Paint::Tan, Paint::Night)]);
        let top = (horizon - building.height()).max(1) + (noise(index, 3) % 2) as i32;
        canvas.decorate(&building, left, top);
    }
}

fn paint_tower(canvas: &mut Canvas, left: i32, width: i32) {
    let top = (canvas.height() / 4).max(canvas.height() - 10);
    canvas.block(Patch::new(left, top + 1, width, canvas.height()), Paint::Stone);
    canvas.block(Patch::new(left, top + 1, width / WALL_WIDTH, canvas.height()), Paint::Silver);
    let stone = width / WALL_WIDTH;
    for merlon in (0..WALL_WIDTH).step_by(2) {
        canvas.block(Patch::new(left + merlon * stone, top, stone, 1), Paint::Silver);
    }
    canvas.block(Patch::new(left + 2 * stone, top + 3, stone, 2), Paint::Yellow);
}
