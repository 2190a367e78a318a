//! What flies about in a battle: spears, torches, sparks, ghosts and splinters.

use super::{
    battleground::{Battleground, Point},
    escort::leaders_face,
    lane::Lane,
    rampart,
    sprites::SCENE,
};
use crate::{
    games::arena::{
        board::dusk::{IMPACT, Phase},
        game::{Battle, Strike, Who},
    },
    kit::draw::{Paint, Patch},
};

/// How far a figure's chest is above its feet, which is where blows land.
const CHEST: i32 = 3;
/// How far the top of a gate is above the ground.
const ARCH: i32 = 6;
/// For how many frames a gate that was hit shows the blast, and its splinters fly.
const BLAST_FRAMES: i32 = 2;
const SPLINTER_FRAMES: i32 = 6;
/// How fast each splinter sets off, to the right and upwards.
const SPLINTERS: [(i32, i32); 4] = [(-2, 3), (-1, 5), (1, 4), (2, 4)];

impl Lane<'_> {
    /// Each blow flies, lands, and sends up a ghost for whoever it fells.
    pub fn show_blows(&self, stage: &mut Battleground) {
        let (Some(before), Some(now)) = (self.before_turn(), &self.now) else { return };
        let raiders = self.crowd[..self.standing(&before)].last().copied();
        let leader = leaders_face(stage, self.gate);
        let front = raiders.filter(|_| !before.is_routed()).unwrap_or(leader);
        for strike in self.strikes {
            let side =
                if strike.attacker == Who::Raiders { strike.target } else { strike.attacker };
            let involved =
                before.line.iter().filter(|it| side.includes(it.who) && it.company.troop.stands());
            let posts: Vec<_> =
                involved.map(|defender| self.post_of(stage, defender.who)).collect();
            let foe = if strike.target == Who::Leader { leader } else { front };
            match (strike.attacker, posts.first()) {
                (Who::Healer, _) => {
                    stage.stand(SCENE.get("charm"), front.shifted(0, -CHEST - self.step as i32));
                }
                (Who::Archers, _) => {
                    self.show_blow(stage, strike, stage.post(self.gate, 0, 1), foe)
                }
                (Who::Raiders, Some(&post)) => self.show_blow(stage, strike, front, post),
                _ => posts.iter().for_each(|&post| self.show_blow(stage, strike, post, foe)),
            }
        }
        if self.step > IMPACT {
            self.raise_ghosts(stage, &before, now);
        }
    }

    fn show_blow(&self, stage: &mut Battleground, strike: &Strike, from: Point, to: Point) {
        let from = from.shifted(0, -CHEST);
        let to = to.shifted(0, -CHEST);
        if self.step < IMPACT {
            let missile = if strike.attacker == Who::Raiders { "flame-0" } else { "spear" };
            let at = from.towards(to, self.step as i32 + 1, IMPACT as i32 + 1);
            stage.stand(SCENE.get(missile), at.shifted(0, 1));
        } else if self.step == IMPACT {
            let burst = if strike.blow.damage().is_zero() { "parry" } else { "spark" };
            stage.stand(SCENE.get(burst), to.shifted(0, 1));
        }
    }

    fn raise_ghosts(&self, stage: &mut Battleground, before: &Battle, now: &Battle) {
        let rise = 2 * (self.step - IMPACT) as i32 + 1;
        let mut places =
            self.crowd.get(self.standing(now)..self.standing(before)).unwrap_or_default().to_vec();
        for (was, is) in before.line.iter().zip(&now.line) {
            if is.company.troop.standing() < was.company.troop.standing() {
                places.push(self.post_of(stage, is.who).shifted(0, -CHEST));
            }
        }
        for place in places {
            stage.stand(SCENE.get("ghost"), place.shifted(0, -rise));
        }
    }

    /// Coins spill from a gate that thieves got through.
    pub fn show_theft(&self, stage: &mut Battleground) {
        let Phase::Aftermath { step } = self.phase else { return };
        if self.fight.is_some_and(|fight| !fight.outcome.stolen.is_zero()) {
            for at in self.debris(stage, step as i32) {
                stage.stand(SCENE.get("coin"), at);
            }
        }
    }

    /// Where the things that fly from a gate have got to, while they are in the air.
    fn debris(&self, stage: &Battleground, step: i32) -> Vec<Point> {
        let arch = Point { y: stage.foot - ARCH, ..stage.threshold(self.gate) };
        let flying = SPLINTERS.iter().filter(|_| step < SPLINTER_FRAMES);
        flying
            .map(|(speed, lift)| arch.shifted(speed * (step + 1), step * step - lift * step - 1))
            .collect()
    }

    /// A gate that did not hold bursts, and splinters fly from it.
    pub fn batter_gate(&self, stage: &mut Battleground) {
        let Phase::Aftermath { step } = self.phase else { return };
        if self.fight.is_none_or(|fight| fight.outcome.loss.is_zero()) {
            return;
        }
        rampart::paint_gate(stage, self.gate, true);
        let step = step as i32;
        if step < BLAST_FRAMES {
            stage.stand(SCENE.get("blast"), stage.threshold(self.gate).shifted(0, -2));
        }
        for at in self.debris(stage, step) {
            stage.canvas.block(Patch::new(at.x, at.y, 2, 1), Paint::Tan);
        }
    }
}
