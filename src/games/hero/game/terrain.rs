//! Draws the bare land. A river and a ridge part it into three reaches.
//! Each of the two has a short way through, which a foe will hold, and a long way that is free.

use std::ops::Range;

use super::{
    Chart, Ground, HEIGHT, Site, WIDTH, Ways,
    land::{beside, tiles},
};
use crate::rules::{Dice, hero::Position};

/// Whether a tile is beyond the second barrier.
pub fn is_far(at: Position) -> bool {
    at.x >= REACHES[2].start
}

/// The columns of each reach. The barriers wander between them.
pub const REACHES: [Range<i32>; 3] = [2..8, 9..16, 17..WIDTH];
/// A land with fewer tiles to walk on is drawn again.
const LEAST_OPEN: usize = 265;

/// Patches of one sort of ground. Each is drawn by a random stroll.
struct Patches {
    ground: Ground,
    count: u32,
    stroll: u32,
}

const PATCHES: [Patches; 3] = [
    Patches { ground: Ground::Wood, count: 9, stroll: 12 },
    Patches { ground: Ground::Water, count: 2, stroll: 4 },
    Patches { ground: Ground::Rock, count: 4, stroll: 2 },
];

#[derive(Clone, Copy)]
struct Barrier {
    ground: Ground,
    /// What its two ways through are made of.
    gap: Ground,
}

const RIVER: Barrier = Barrier { ground: Ground::Water, gap: Ground::Bridge };
const RIDGE: Barrier = Barrier { ground: Ground::Rock, gap: Ground::Grass };

/// The land as it is dealt, with no fog.
pub struct Land {
    pub chart: Chart,
    pub gate: Position,
    pub sites: Vec<Site>,
}

/// A land with nothing on it yet, and the short way through each barrier.
pub fn draw(dice: &mut Dice) -> (Land, [Position; 2]) {
    loop {
        if let Some(drawn) = try_to_draw(dice) {
            return drawn;
        }
    }
}

/// Gives up on a land of which too much is cut off.
fn try_to_draw(dice: &mut Dice) -> Option<(Land, [Position; 2])> {
    let mut chart = Chart::filled(Some(Ground::Grass));
    for patches in &PATCHES {
        patches.draw(&mut chart, dice);
    }
    let gate = draw_wall(&mut chart, dice);
    let mut barriers = [RIVER, RIDGE];
    dice.shuffle(&mut barriers);
    let passes = [0, 1].map(|nth| barriers[nth].draw(&mut chart, dice, REACHES[nth].end, gate.y));

    let ways = Ways::new(&chart, gate, &passes);
    let is_reached = |at: &Position| ways.steps(*at).is_some();
    for at in tiles() {
        if chart.steps(at).is_some() && !is_reached(&at) {
            chart.set(at, Some(Ground::Rock));
        }
    }
    let is_sound =
        tiles().filter(is_reached).count() >= LEAST_OPEN && passes.iter().all(is_reached);
    is_sound.then_some((Land { chart, gate, sites: vec![] }, passes))
}

fn roll(dice: &mut Dice, range: Range<i32>) -> i32 {
    range.start + dice.below(range.len() as u32) as i32
}

/// Returns the gate.
fn draw_wall(chart: &mut Chart, dice: &mut Dice) -> Position {
    for y in 0..HEIGHT {
        chart.set(Position { x: 0, y }, Some(Ground::Wall));
    }
    let gate = Position { x: 0, y: roll(dice, 3..HEIGHT - 3) };
    chart.set(gate, Some(Ground::Gate));
    gate
}

impl Patches {
    fn draw(&self, chart: &mut Chart, dice: &mut Dice) {
        for _ in 0..self.count {
            let mut at = Position { x: roll(dice, 2..WIDTH), y: roll(dice, 0..HEIGHT) };
            for _ in 0..self.stroll {
                chart.set(at, Some(self.ground));
                at = dice.pick(&beside(at)).copied().unwrap_or(at);
            }
        }
    }
}

impl Barrier {
    /// Draws it from north to south along a column, and returns the way through that is nearer the gate's row.
    fn draw(self, chart: &mut Chart, dice: &mut Dice, column: i32, gate_row: i32) -> Position {
        let short_row = gate_row + roll(dice, -1..2);
        let from_the_edge = roll(dice, 0..3);
        let long_row =
            if short_row < HEIGHT / 2 { HEIGHT - 1 - from_the_edge } else { from_the_edge };
        let mut pass = Position { x: column, y: short_row };
        let mut x = column;
        for y in 0..HEIGHT {
            if y == short_row {
                pass.x = x;
            }
            if y == short_row || y == long_row {
                chart.set(Position { x: x - 1, y }, Some(Ground::Grass));
                chart.set(Position { x, y }, Some(self.gap));
                chart.set(Position { x: x + 1, y }, Some(Ground::Grass));
            } else {
                // Both the old column and the new are filled, so that a bend leaves no gap.
                chart.set(Position { x, y }, Some(self.ground));
                x = (x + roll(dice, -1..2)).clamp(column - 1, column + 1);
                chart.set(Position { x, y }, Some(self.ground));
            }
        }
        pass
    }
}
