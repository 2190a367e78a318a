//! Both sides of one gate, at one frame of a battle.

use super::{
    battleground::{Battleground, Point},
    sprites::{self, Pose, SCENE},
    watch::{post_unit, posts},
};
use crate::{
    games::arena::{
        board::dusk::{CHARGE_FRAMES, Dusk, Fight, IMPACT, MARCH_FRAMES, Phase},
        game::{Battle, Duty, Gate, Strike, Town, Who},
    },
    kit::draw::Sprite,
};

/// The pixels that a routed raider runs in a frame.
const STRIDE: i32 = 2;

pub struct Lane<'a> {
    pub gate: Gate,
    pub town: &'a Town,
    pub phase: Phase,
    pub fight: Option<&'a Fight>,
    /// Both sides, with the blows that have landed.
    pub now: Option<Battle>,
    /// The blows of the turn in progress, and how far it has got.
    pub strikes: &'a [Strike],
    pub step: usize,
    /// Where each raider that is drawn stands. The last falls first.
    pub crowd: Vec<Point>,
}

impl<'a> Lane<'a> {
    pub fn new(stage: &Battleground, dusk: &'a Dusk, gate: Gate, phase: Phase) -> Self {
        let fight = dusk.fight(gate);
        let now = fight.map(|fight| fight.during(phase));
        let crowd = fight.map(|fight| stage.crowd(gate, &fight.start.raid)).unwrap_or_default();
        let town = &dusk.before;
        let mut lane = Self { gate, town, phase, fight, now, strikes: &[], step: 0, crowd };
        if let (Some(fight), Phase::Turn { turn, step }) = (fight, phase) {
            lane.strikes = fight.turns.get(turn).map_or(&[], Vec::as_slice);
            lane.step = step;
        }
        lane
    }

    /// Both sides as the turn in progress began.
    pub fn before_turn(&self) -> Option<Battle> {
        let Phase::Turn { turn, .. } = self.phase else { return None };
        Some(self.fight?.after(turn))
    }

    /// How many of the crowd stand. A crowd may be smaller than its raid, and then keeps its proportions.
    pub fn standing(&self, battle: &Battle) -> usize {
        let troop = &battle.raid.troop;
        (troop.standing() as usize * self.crowd.len()).div_ceil(troop.heads() as usize)
    }

    pub fn post_of(&self, stage: &Battleground, who: Who) -> Point {
        let mut garrison = self.town.garrison(self.gate);
        let place = garrison.position(|unit| Who::Unit(unit.tag) == who);
        stage.post(self.gate, place.unwrap_or(self.town.tuning().room), posts(self.town, self.gate))
    }

    fn is_striking(&self, who: Who) -> bool {
        self.step <= IMPACT && self.strikes.iter().any(|strike| strike.attacker.includes(who))
    }

    /// Whether the turn in progress has cost a defender any vitality so far.
    fn is_hurt(&self, who: Who) -> bool {
        let vitality = |battle: &Battle| Some(battle.defender(who)?.vitality());
        self.before_turn().is_some_and(|it| vitality(&it) != self.now.as_ref().and_then(vitality))
    }

    pub fn post_defenders(&self, stage: &mut Battleground) {
        for unit in self.town.garrison(self.gate) {
            let who = Who::Unit(unit.tag);
            if self.town.duty(unit) == Duty::Fights {
                self.post_fighter(stage, who, |pose| sprites::defender(&unit.company, pose));
            } else {
                post_unit(stage, self.town, unit, self.post_of(stage, who));
            }
        }
        if self.town.support(self.gate).champion.is_some() {
            self.post_fighter(stage, Who::Champion, sprites::champion);
        }
    }

    fn post_fighter(&self, stage: &mut Battleground, who: Who, figure: impl Fn(Pose) -> Sprite) {
        let post = self.post_of(stage, who);
        let troop = self.now.as_ref().and_then(|battle| battle.defender(who));
        if self.step == IMPACT && self.is_hurt(who) {
            stage.stand(&sprites::flashing(&figure(Pose::Standing)), post);
        } else if troop.is_some_and(|troop| !troop.stands()) {
            stage.stand(SCENE.get("fallen"), post.shifted(0, -2));
        } else if self.is_striking(who) {
            stage.stand(&figure(Pose::Striking), post);
        } else {
            stage.stand(&figure(Pose::Standing), post.shifted(0, -i32::from(self.cheers())));
        }
    }

    /// The defenders of a gate that held jump for joy.
    fn cheers(&self) -> bool {
        let has_held = self.fight.is_some_and(|fight| fight.outcome.is_held());
        has_held && matches!(self.phase, Phase::Aftermath { step } if step / 3 % 2 == 0)
    }

    /// Where a raider who is still standing has got to.
    fn position(&self, stage: &Battleground, index: usize) -> Point {
        let place = self.crowd[index];
        let threshold = stage.threshold(self.gate);
        let at_gate = Point { x: (3 * place.x + threshold.x) / 4, y: (place.y + threshold.y) / 2 };
        let flees = self.fight.is_some_and(|fight| fight.outcome.fled > 0);
        match self.phase {
            // Half of the crowd steps forward at each frame, so that it bobs as it comes.
            Phase::March { step } => {
                let strides_left = (MARCH_FRAMES - step - index % 2) / 2;
                place.shifted(0, 2 * strides_left as i32)
            }
            Phase::Turn { .. } => place,
            Phase::Charge { step } if flees => place.shifted(0, STRIDE * (step + 1) as i32),
            Phase::Aftermath { step } if flees => {
                place.shifted(0, STRIDE * (CHARGE_FRAMES + step) as i32)
            }
            Phase::Charge { step } => place.towards(at_gate, step as i32 + 1, CHARGE_FRAMES as i32),
            Phase::Aftermath { .. } => at_gate,
        }
    }

    pub fn stand_raiders(&self, stage: &mut Battleground) {
        let Some(now) = &self.now else { return };
        let sprite = sprites::raider(&now.raid);
        let standing = self.standing(now);
        for place in &self.crowd[standing..] {
            stage.stand_facing(&sprites::fallen(&sprite), *place, self.gate);
        }
        let throws =
            self.step < IMPACT && self.strikes.iter().any(|it| it.attacker == Who::Raiders);
        for index in (0..standing).rev() {
            let hop = i32::from(throws && index + 1 == standing);
            stage.stand_facing(&sprite, self.position(stage, index).shifted(0, -hop), self.gate);
        }
        if self.step == IMPACT {
            self.flash_raiders(stage, now, &sprite);
        }
    }

    /// Lights up the raiders whom this turn's blows fell, or the one whom they only wound.
    fn flash_raiders(&self, stage: &mut Battleground, now: &Battle, sprite: &Sprite) {
        let Some(before) = self.before_turn() else { return };
        if before.raid.troop.vitality() <= now.raid.troop.vitality() {
            return;
        }
        let stood = self.standing(&before);
        let first_hit = self.standing(now).min(stood.saturating_sub(1));
        for place in &self.crowd[first_hit..stood] {
            stage.stand_facing(&sprites::flashing(sprite), *place, self.gate);
        }
    }
}
