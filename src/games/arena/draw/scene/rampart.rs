//! The wall, its towers and its gates, with the damage that each stretch has taken.

use super::{
    battleground::{Battleground, Point, TOWER_WIDTH},
    sprites::SCENE,
};
use crate::{
    games::arena::game::{Gate, Town},
    kit::draw::{Paint, Patch, scenery::noise},
    rules::Amount,
};

/// A stretch gets a scar for each this many hundredths of the whole wall that it has lost.
const PERCENT_A_SCAR: u32 = 4;
/// With more scars than these, a stretch loses battlements, and then burns.
const CRUMBLING: i32 = 2;
const BURNING: i32 = 6;
const MOST_SCARS: i32 = 10;
const GATE_WIDTH: i32 = 10;

/// How battered the stretch around a gate is. Mending is shared out as the damage was.
pub fn scars(town: &Town, gate: Gate) -> i32 {
    let lost_at = |gate: Gate| -> u64 {
        let losses = town.nights().iter().filter_map(|night| night.losses[gate as usize]);
        losses.sum::<Amount>().hundredths()
    };
    let full = town.tuning().wall;
    let missing = (full - town.wall()).share(lost_at(gate), Gate::EACH.map(lost_at).iter().sum());
    let percent = Amount::percent(missing.hundredths(), full.hundredths()).ceil();
    (percent.div_ceil(PERCENT_A_SCAR) as i32).min(MOST_SCARS)
}

/// Paints over the defenders' feet, so it comes after them. `beat` makes the flames flicker.
pub fn paint(stage: &mut Battleground, town: &Town, beat: usize) {
    for gate in Gate::EACH {
        let scars = scars(town, gate);
        paint_stretch(stage, gate, scars);
        paint_gate(stage, gate, town.wall().is_zero());
        paint_scars(stage, gate, scars, beat);
    }
    for edge in 0..=Gate::EACH.len() as i32 {
        paint_tower(stage, stage.edge(edge), town.wall().is_zero());
    }
}

pub fn paint_gate(stage: &mut Battleground, gate: Gate, is_broken: bool) {
    let sprite = SCENE.get(if is_broken { "gate-broken" } else { "gate" });
    let left = stage.threshold(gate).x - GATE_WIDTH / 2;
    // A low wall has room for only the top of the gate.
    let top = (stage.foot - sprite.height()).max(stage.top + 1);
    for (x, y, paint) in sprite.pixels().filter(|(_, y, _)| top + y < stage.foot) {
        let pixel = Patch::new(left + x, top + y, 1, 1);
        // With no colour only the arch is drawn, so that the raiders before it stand out.
        if matches!(paint, Paint::Stone | Paint::Silver) {
            stage.canvas.block(pixel, paint);
        } else {
            stage.canvas.fill(pixel, paint);
        }
    }
}

fn paint_stretch(stage: &mut Battleground, gate: Gate, scars: i32) {
    let lane = stage.lane(gate);
    let Battleground { canvas, top, foot, .. } = stage;
    canvas.fill(Patch::new(lane.x, *top, lane.width, *foot - *top), Paint::Slate);
    for x in lane.x..lane.x + lane.width {
        for y in (*top + 2..*foot).step_by(2).filter(|y| (x + y / 2 * 3) % 7 == 0) {
            canvas.fill(Patch::new(x, y, 2, 1), Paint::Night);
        }
        let has_crumbled = (noise(x / 4, 1) % MOST_SCARS as u32) as i32 + CRUMBLING < scars;
        if has_crumbled {
            canvas.fill(Patch::new(x, *top, 1, 1 + x % 2), Paint::Night);
        } else {
            let merlon = i32::from(x % 4 < 2);
            canvas.block(Patch::new(x, *top - merlon, 1, 1 + merlon), Paint::Stone);
        }
    }
}

/// Each scar is a crack beside the gate, always in the same place, so that the damage adds up.
fn paint_scars(stage: &mut Battleground, gate: Gate, scars: i32, beat: usize) {
    let threshold = stage.threshold(gate);
    let room = ((stage.lane(gate).width - GATE_WIDTH - TOWER_WIDTH) / 2 - 2).max(1);
    let depth = (stage.foot - stage.top - 4).max(1);
    for scar in 0..scars {
        let luck = (noise(scar, gate as i32) % 1000) as i32;
        let side = if scar % 2 == 0 { -1 } else { 1 };
        let x = threshold.x + side * (GATE_WIDTH / 2 + 1 + luck % room);
        let crack = SCENE.get(&format!("crack-{}", luck % 3));
        stage.canvas.stamp(crack, x - 1, stage.top + 1 + (scar / 2 * 2) % (depth + 1));
        if scar >= CRUMBLING {
            stage.stand(SCENE.get("rubble"), Point { x, y: stage.foot + 1 });
        }
        if scar >= BURNING {
            let flame = SCENE.get(&format!("flame-{}", (beat + scar as usize) % 2));
            stage.stand(flame, Point { x, y: stage.top + 2 });
        }
    }
}

fn paint_tower(stage: &mut Battleground, middle: i32, is_ruined: bool) {
    let left = middle - TOWER_WIDTH / 2;
    let top = stage.top - if stage.has_skyline() { 4 } else { 2 };
    let height = stage.foot - top;
    stage.canvas.block(Patch::new(left, top, TOWER_WIDTH, height), Paint::Stone);
    stage.canvas.fill(Patch::new(left + TOWER_WIDTH - 1, top, 1, height), Paint::Night);
    let window = if is_ruined { Paint::Ink } else { Paint::Yellow };
    stage.canvas.fill(Patch::new(middle - 1, stage.top, 1, 2), window);
    if is_ruined {
        stage.stand(SCENE.get("blaze"), Point { x: middle, y: top });
    } else if stage.has_skyline() {
        stage.stand(SCENE.get("roof"), Point { x: middle, y: top });
    }
}
