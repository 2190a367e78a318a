//! What lies behind a lane's figures. It is dark and calm, so that they stand out.

use ratatui::layout::Rect;

use super::Plan;
use crate::{
    games::arena::draw::sprites::SCENE,
    kit::draw::{
        Canvas, Look, Paint, Patch,
        scenery::{self, noise},
    },
};

pub const YARD: Paint = Paint::Slate;
pub const DISTANCE: Paint = Paint::Night;
/// In pixels.
const ROAD: i32 = 3;
/// In a narrower place, a torch would seem to be in the hand of its unit.
const LIT_PLACE: i32 = 11;
const TREE_SPACING: usize = 8;

/// With few colours, dark grass would be too bright to write on.
pub fn grass(look: Look) -> Paint {
    let has_shades = look.colour(Paint::Forest) != look.colour(Paint::Green);
    if has_shades { Paint::Forest } else { Paint::Ink }
}

/// The yard, the field with its road, and the distance, all flat.
pub fn paint(canvas: &mut Canvas, plan: Plan, floor: i32, look: Look) {
    let [wall, distance] = [plan.wall, plan.distance].map(|x| plan.finely(x));
    let strip = |left, right| Patch::new(left, 0, right - left, floor);
    canvas.fill(strip(0, wall), YARD);
    canvas.fill(strip(wall, distance), grass(look));
    canvas.fill(strip(distance, canvas.width()), DISTANCE);
    canvas.fill(Patch::new(wall, floor - 1, distance - wall, 1), Paint::Bark);
}

/// The same behind large figures, in fine pixels, with stonework, torches and trees.
pub fn scenic(plan: Plan, area: Rect, look: Look) -> Canvas {
    let mut canvas = Canvas::new(area, plan.fine_scale(), look);
    let floor = canvas.height();
    let [wall, camp, distance] = [plan.wall, plan.camp(), plan.distance].map(|x| plan.finely(x));
    // No two lanes are alike.
    let lane = i32::from(area.y);
    paint(&mut canvas, plan, floor, look);

    for y in (1..floor - ROAD).step_by(3) {
        for x in
            (0..wall).filter(|x| (x + y / 3 * 5) % 9 == 0 && !noise(*x, y + lane).is_multiple_of(3))
        {
            canvas.fill(Patch::new(x, y, 3, 1), Paint::Night);
        }
    }
    canvas.fill(Patch::new(0, floor - 2, wall, 2), Paint::Night);
    let torches = if plan.place >= LIT_PLACE { plan.wall / plan.place } else { 0 };
    for place in 0..torches as usize {
        canvas.decorate(SCENE.get("torch"), plan.finely(plan.post(place) + plan.place) - 3, 2);
    }

    let verge = Patch::new(camp, floor / 2, distance - camp, floor / 2 - ROAD);
    scenery::speckle(&mut canvas, verge, 23, Paint::Green);
    for x in
        (camp..distance - 9).step_by(TREE_SPACING).filter(|x| !noise(*x, lane).is_multiple_of(4))
    {
        canvas.decorate(
            SCENE.get("pine"),
            x + (noise(x, 1) % 3) as i32,
            (noise(lane, x) % 3) as i32,
        );
    }
    let road = Patch::new(wall, floor - ROAD, distance - wall, ROAD);
    canvas.fill(road, Paint::Bark);
    scenery::speckle(&mut canvas, road, 13, Paint::Brown);
    canvas
}
