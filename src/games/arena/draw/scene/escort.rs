//! Those who come with a raid. A leader looms in the foreground, and a shaman keeps to the rear.

use super::{
    battleground::{Battleground, Point},
    sprites::{self, RAIDERS},
};
use crate::{
    games::arena::game::{Gate, Raid, Town},
    kit::draw::{Paint, Patch, Sprite},
};

/// How far a leader's face is above the bottom of the scene, which is where blows land.
const FACE: i32 = 5;

/// The end of the road to a gate.
pub fn rear(stage: &Battleground, gate: Gate) -> Point {
    Point { y: stage.canvas.height(), ..stage.threshold(gate) }
}

pub fn leaders_face(stage: &Battleground, gate: Gate) -> Point {
    rear(stage, gate).shifted(0, -FACE)
}

/// Stands a raid's escort as it waits for the night, and returns the pixels that it takes.
pub fn muster(stage: &mut Battleground, town: &Town, gate: Gate, raid: &Raid) -> Option<Patch> {
    let place = rear(stage, gate);
    match raid.rank() {
        Some(rank) => Some(loom(stage, &sprites::leader(town.warlord(), rank), place)),
        None => raid.shaman.then(|| stage.stand(RAIDERS.get("shaman"), place)),
    }
}

/// Stands a leader in a red glow, which sets the face apart from the crowd.
pub fn loom(stage: &mut Battleground, bust: &Sprite, at: Point) -> Patch {
    let patch = stage.stand(bust, at);
    let glow = bust.repainted(|_| Paint::Red);
    for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        stage.canvas.decorate(&glow, patch.x + right, patch.y + down);
    }
    stage.stand(bust, at)
}
