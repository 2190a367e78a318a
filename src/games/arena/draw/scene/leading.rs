//! A raid's leader and its shaman, at one frame of a battle.

use super::{
    battleground::Battleground,
    escort::{loom, rear},
    lane::Lane,
    sprites::{self, RAIDERS, SCENE},
};
use crate::games::arena::{
    board::dusk::{IMPACT, MARCH_FRAMES, Phase},
    game::{Battle, Who},
};

/// How far a beaten leader slumps.
const SLUMP: i32 = 4;

impl Lane<'_> {
    pub fn stand_shaman(&self, stage: &mut Battleground) {
        let Some(now) = self.now.as_ref().filter(|now| now.raid.shaman) else { return };
        let is_alone = !now.raid.troop.stands() || now.is_routed();
        let chants = self.strikes.iter().any(|strike| strike.attacker == Who::Healer);
        let sunk = self.out_of_sight(is_alone) - i32::from(chants && self.step <= IMPACT);
        stage.stand(RAIDERS.get("shaman"), rear(stage, self.gate).shifted(0, sunk));
    }

    /// `withdraws` is whether a leader who is still standing leaves at the end.
    pub fn stand_leader(&self, stage: &mut Battleground, withdraws: bool) {
        let Some(now) = &self.now else { return };
        let Some(rank) = now.raid.rank() else { return };
        let bust = sprites::leader(self.town.warlord(), rank);
        let place = rear(stage, self.gate);
        let vitality = |battle: &Battle| battle.raid.standing_leader().map(|it| it.vitality);
        let is_hit = self.before_turn().is_some_and(|before| vitality(&before) != vitality(now));
        if is_hit && self.step == IMPACT {
            stage.stand(&sprites::flashing(&bust), place);
        } else if vitality(now).is_some() {
            loom(stage, &bust, place.shifted(0, self.out_of_sight(withdraws)));
        } else {
            stage.stand(&sprites::beaten(&bust), place.shifted(0, SLUMP));
            if is_hit {
                stage.stand(SCENE.get("blast"), place.shifted(0, -2 * self.step as i32));
            }
        }
    }

    /// How many pixels below the scene an escort is, on the way in or, if it leaves, on the way out.
    fn out_of_sight(&self, leaves: bool) -> i32 {
        match self.phase {
            Phase::March { step } => 2 * (MARCH_FRAMES - 1 - step) as i32,
            Phase::Aftermath { step } if leaves => 2 * step as i32,
            _ => 0,
        }
    }
}
