//! Draws the bare land: a meadow that a river and a ridge part into three reaches.

use std::ops::Range;

use super::{Chart, Ground, HEIGHT, LANES, STRIDE, Site, WIDTH, tiles};
use crate::rules::{Dice, hero::Position};

/// Whether a tile is beyond the second barrier.
pub fn is_far(at: Position) -> bool {
    at.x >= REACHES[2].start
}

/// The columns of each reach. A barrier runs along the end of the first two.
pub const REACHES: [Range<i32>; 3] = [1..8, 9..17, 18..WIDTH];
const GATE: Position = Position { x: 0, y: LANES[1] };
/// One in so many of the tiles that are out of the way is a wood.
const WOODS: u32 = 4;

/// What a barrier is made of, and what its two ways through are.
const RIVER: [Ground; 2] = [Ground::Water, Ground::Bridge];
const RIDGE: [Ground; 2] = [Ground::Rock, Ground::Grass];

/// The land as it is dealt, with no fog.
pub struct Land {
    pub chart: Chart,
    pub gate: Position,
    pub sites: Vec<Site>,
}

/// A land with nothing on it yet.
pub fn draw(dice: &mut Dice) -> Land {
    let mut chart = Chart::filled(Some(Ground::Grass));
    for at in tiles().filter(|at| is_out_of_the_way(*at)) {
        if dice.below(WOODS) == 0 {
            chart.set(at, Some(Ground::Wood));
        }
    }
    draw_column(&mut chart, GATE.x, [Ground::Wall, Ground::Gate], &[GATE.y]);
    let mut barriers = [RIVER, RIDGE];
    dice.shuffle(&mut barriers);
    for (reach, barrier) in REACHES.iter().zip(barriers) {
        let side = if dice.below(2) == 0 { LANES[0] } else { LANES[2] };
        draw_column(&mut chart, reach.end, barrier, &[GATE.y, side]);
    }
    Land { chart, gate: GATE, sites: vec![] }
}

/// Whether no walk from one station to another needs the tile.
fn is_out_of_the_way(at: Position) -> bool {
    let from_a_lane = LANES.iter().map(|lane| lane.abs_diff(at.y)).min();
    at.x > 1 && at.x % STRIDE != 0 && from_a_lane == Some(2)
}

fn draw_column(chart: &mut Chart, x: i32, [ground, gap]: [Ground; 2], gaps: &[i32]) {
    for y in 0..HEIGHT {
        chart.set(Position { x, y }, Some(if gaps.contains(&y) { gap } else { ground }));
    }
}
