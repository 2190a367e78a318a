//! The raiders' side of a lane: where a raid stands, with its shaman or its leader behind it.

use super::stage::Stage;
use crate::{
    games::arena::game::Raid,
    kit::draw::{Paint, Sprite},
};

/// The pixels that a raider takes in the file.
pub const STRIDE: i32 = 7;
/// A leader's picture, in fine pixels, and how much of its top a low lane cuts so as to keep the face.
const BUST: i32 = 14;
const HAT: i32 = 2;

impl Stage<'_> {
    /// The left of a raid's leader or shaman, or else the end of the field.
    pub fn rear(&self, raid: &Raid) -> i32 {
        let width = match raid.leader {
            Some(_) => BUST * STRIDE / self.plan.finely(STRIDE),
            None if raid.shaman => STRIDE,
            None => 0,
        };
        self.plan.distance - width
    }

    /// The left of each raider that there is room for, from a column back to the rear.
    pub fn file(&self, raid: &Raid, front: i32) -> Vec<i32> {
        let lefts = (front..=self.rear(raid) - STRIDE).step_by(STRIDE as usize);
        lefts.take(raid.troop.standing() as usize).collect()
    }

    /// Stands a leader in a glow, which sets the face apart from the field. `away` is in fine pixels.
    pub fn loom(&mut self, raid: &Raid, bust: &Sprite, glow: Paint, away: i32) {
        let left = self.plan.finely(self.rear(raid));
        let top = (self.fine.height() - BUST).max(-HAT) + away;
        let canvas = self.detail();
        let halo = bust.repainted(|_| glow);
        for (right, down) in [(-1, 0), (1, 0), (0, -1)] {
            canvas.decorate(&halo, left + right, top + down);
        }
        canvas.stamp(bust, left, top);
    }
}
