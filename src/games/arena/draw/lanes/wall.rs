//! A lane's stretch of the wall, with its gate and the damage that it has taken.

use super::{WALL_WIDTH, stage::Stage};
use crate::{
    games::arena::{
        draw::sprites::SCENE,
        game::{Gate, Town},
    },
    kit::draw::{Paint, Patch, scenery::noise},
    rules::Amount,
};

/// A stretch gets a scar for each this many hundredths of the whole wall that it has lost.
const PERCENT_A_SCAR: u32 = 4;
/// With more scars than these, a stretch sheds rubble, and then burns.
const CRUMBLING: i32 = 2;
const BURNING: i32 = 6;
const MOST_SCARS: i32 = 10;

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

impl Stage<'_> {
    pub fn paint_stones(&mut self) {
        let left = self.plan.wall;
        let height = self.canvas.height();
        self.canvas.block(Patch::new(left, 0, WALL_WIDTH, height), Paint::Stone);
        self.canvas.block(Patch::new(left, 0, 1, height), Paint::Silver);
        for y in (0..height).step_by(2) {
            self.canvas.block(Patch::new(left + 1 + y % 4, y, 2, 1), Paint::Slate);
        }
    }

    /// `beat` makes the flames flicker.
    pub fn paint_wall(&mut self, town: &Town, gate: Gate, is_broken: bool, beat: usize) {
        let Self { plan, floor, .. } = *self;
        self.paint_stones();
        self.stand(SCENE.get(if is_broken { "gate-broken" } else { "gate" }), plan.wall, 0);
        let scars = scars(town, gate);
        // Each scar is always in the same place, so that the damage adds up.
        for scar in 0..scars {
            let luck = (noise(scar, gate as i32) % 1000) as i32;
            let crack = Patch::new(plan.wall + luck % WALL_WIDTH, scar * 3 % floor.max(1), 1, 2);
            self.canvas.block(crack, Paint::Ink);
        }
        if scars > CRUMBLING {
            self.stand(SCENE.get("rubble"), plan.field - 2, 0);
        }
        if scars > BURNING {
            self.canvas.stamp(SCENE.get(&format!("flame-{}", beat % 2)), plan.wall + 1, 0);
        }
    }
}
