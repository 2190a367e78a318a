//! What flies about in a battle: spears, torches, sparks, ghosts, splinters and coins.

use super::{fighting::Moment, stage::Stage};
use crate::games::arena::{
    board::dusk::{IMPACT, Phase},
    draw::sprites::SCENE,
    game::{Strike, Who},
};

/// How far above the floor a blow lands, and how high a missile flies.
const CHEST: i32 = 2;
const ARC: i32 = 4;
/// For how many frames a gate that was hit shows the blast, and things fly from it.
const BLAST_FRAMES: i32 = 2;
const DEBRIS_FRAMES: i32 = 6;
/// How fast each piece sets off, to the right and upwards.
const DEBRIS: [(i32, i32); 4] = [(-3, 2), (-1, 3), (2, 3), (3, 2)];

impl Moment<'_> {
    /// Each blow flies, lands, and sends up a ghost for whoever it fells.
    pub fn show_blows(&self, stage: &mut Stage) {
        let rear = stage.rear(&self.now.raid);
        let front = self.file.get(self.fallen(&self.before)).copied().unwrap_or(rear);
        for strike in self.strikes {
            let side =
                if strike.attacker == Who::Raiders { strike.target } else { strike.attacker };
            let involved = self.before.line.iter().filter(|it| side.includes(it.who));
            let standing = involved.filter(|it| it.company.troop.stands());
            let posts: Vec<_> = standing.map(|it| self.post_of(stage, it.who)).collect();
            let foe = if strike.target == Who::Leader { rear } else { front };
            match (strike.attacker, posts.first()) {
                (Who::Healer, _) => _ = stage.stand(SCENE.get("charm"), front, self.step as i32),
                (Who::Archers, _) => self.show_blow(stage, strike, stage.plan.wall, foe),
                (Who::Raiders, Some(&post)) => self.show_blow(stage, strike, front, post),
                _ => posts.iter().for_each(|&post| self.show_blow(stage, strike, post, foe)),
            }
        }
        if self.step > IMPACT {
            self.raise_ghosts(stage);
        }
    }

    fn post_of(&self, stage: &Stage, who: Who) -> i32 {
        let place = self.town.garrison(self.gate).position(|unit| Who::Unit(unit.tag) == who);
        place.map_or(stage.gateway(), |place| stage.figure_at(place))
    }

    fn show_blow(&self, stage: &mut Stage, strike: &Strike, from: i32, to: i32) {
        if self.step < IMPACT {
            let missile = if strike.attacker == Who::Raiders { "flame-0" } else { "spear" };
            let left = from + (to - from) * (self.step as i32 + 1) / (IMPACT as i32 + 1);
            stage.stand(SCENE.get(missile), left + 2, ARC);
        } else if self.step == IMPACT {
            let burst = if strike.blow.damage().is_zero() { "parry" } else { "spark" };
            stage.stand(SCENE.get(burst), to + 1, CHEST);
        }
    }

    fn raise_ghosts(&self, stage: &mut Stage) {
        let felled = self.fallen(&self.before)..self.fallen(&self.now);
        let mut places = self.file.get(felled).unwrap_or_default().to_vec();
        for (was, is) in self.before.line.iter().zip(&self.now.line) {
            if is.company.troop.standing() < was.company.troop.standing() {
                places.push(self.post_of(stage, is.who));
            }
        }
        for left in places {
            stage.stand(SCENE.get("ghost"), left + 1, 2 * (self.step - IMPACT) as i32);
        }
    }

    /// A gate that did not hold bursts into splinters, or spills coins if thieves got through.
    pub fn show_damage(&self, stage: &mut Stage) {
        let Phase::Aftermath { step } = self.phase else { return };
        let step = step as i32;
        let piece = match self.fight.outcome {
            _ if self.is_breached() => "splinter",
            outcome if !outcome.stolen.is_zero() => "coin",
            _ => return,
        };
        if self.is_breached() && step < BLAST_FRAMES {
            stage.stand(SCENE.get("blast"), stage.plan.wall - 1, 0);
        }
        for (speed, lift) in DEBRIS.into_iter().filter(|_| step < DEBRIS_FRAMES) {
            let left = stage.plan.wall + 2 + speed * (step + 1);
            stage.stand(SCENE.get(piece), left, (CHEST + lift * step - step * step).max(0));
        }
    }
}
