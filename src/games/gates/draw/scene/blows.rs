//! What flies about in a battle: spears, torches, sparks, ghosts and splinters.

use super::{
    lane::Lane,
    rampart,
    sprites::SCENE,
    stage::{Point, Stage},
};
use crate::{
    games::gates::{
        board::dusk::{IMPACT, Phase},
        game::{Battle, Strike, Who},
    },
    kit::draw::{Paint, Patch},
};

/// How far a figure's chest is above its feet, which is where blows land.
const CHEST: i32 = 3;
/// For how many frames a gate that was hit shows the blast, and its splinters fly.
const BLAST_FRAMES: i32 = 2;
const SPLINTER_FRAMES: i32 = 6;
/// How fast each splinter sets off, to the right and upwards.
const SPLINTERS: [(i32, i32); 4] = [(-2, 3), (-1, 5), (1, 4), (2, 4)];

impl Lane<'_> {
    /// Each blow flies, lands, and sends up a ghost for whoever it fells.
    pub fn show_blows(&self, stage: &mut Stage) {
        let (Some(before), Some(now)) = (self.before_turn(), &self.now) else { return };
        let Some(front) = self.crowd[..self.standing(&before)].last().copied() else { return };
        for strike in self.strikes {
            let is_ours = strike.target == Who::Raiders;
            let side = if is_ours { strike.attacker } else { strike.target };
            let mut involved =
                before.line.iter().filter(|it| side.includes(it.who) && it.company.troop.stands());
            if is_ours {
                for defender in involved {
                    self.show_blow(stage, strike, self.post_of(stage, defender.who), front);
                }
            } else if let Some(defender) = involved.next() {
                self.show_blow(stage, strike, front, self.post_of(stage, defender.who));
            }
        }
        if self.step > IMPACT {
            self.raise_ghosts(stage, &before, now);
        }
    }

    fn show_blow(&self, stage: &mut Stage, strike: &Strike, from: Point, to: Point) {
        let from = from.shifted(0, -CHEST);
        let to = to.shifted(0, -CHEST);
        if self.step < IMPACT {
            let missile = if strike.target == Who::Raiders { "spear" } else { "flame-0" };
            let at = from.towards(to, self.step as i32 + 1, IMPACT as i32 + 1);
            stage.stand(SCENE.get(missile), at.shifted(0, 1));
        } else if self.step == IMPACT {
            let burst = if strike.blow.damage().is_zero() { "parry" } else { "spark" };
            stage.stand(SCENE.get(burst), to.shifted(0, 1));
        }
    }

    fn raise_ghosts(&self, stage: &mut Stage, before: &Battle, now: &Battle) {
        let rise = 2 * (self.step - IMPACT) as i32 + 1;
        let mut places = self.crowd[self.standing(now)..self.standing(before)].to_vec();
        for (was, is) in before.line.iter().zip(&now.line) {
            if is.company.troop.standing() < was.company.troop.standing() {
                places.push(self.post_of(stage, is.who).shifted(0, -CHEST));
            }
        }
        for place in places {
            stage.stand(SCENE.get("ghost"), place.shifted(0, -rise));
        }
    }

    /// A gate that did not hold bursts, and splinters fly from it.
    pub fn batter_gate(&self, stage: &mut Stage) {
        let Phase::Aftermath { step } = self.phase else { return };
        if self.fight.is_none_or(|fight| fight.outcome.loss.is_zero()) {
            return;
        }
        rampart::paint_gate(stage, self.gate, true);
        let arch = Point { y: stage.foot - 6, ..stage.threshold(self.gate) };
        let step = step as i32;
        if step < BLAST_FRAMES {
            stage.stand(SCENE.get("blast"), arch.shifted(0, 4));
        }
        if step < SPLINTER_FRAMES {
            for (speed, lift) in SPLINTERS {
                let at = arch.shifted(speed * (step + 1), step * step - lift * step - 1);
                stage.canvas.block(Patch::new(at.x, at.y, 2, 1), Paint::Tan);
            }
        }
    }
}
