//! A lane at one frame of a battle: the raiders march up, both sides trade blows, and those left charge the gate.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Plan, stage::Stage};
use crate::{
    games::arena::{
        board::dusk::{CHARGE_FRAMES, Dusk, Fight, IMPACT, MARCH_FRAMES, Phase},
        draw::{
            Ui,
            sprites::{self, Pose, RAIDERS, SCENE},
            verdict_span,
        },
        game::{Battle, Duty, Gate, Strike, Town, Who},
    },
    kit::{
        draw::{
            Meter, Paint, Sprite,
            theme::{BAD, FAINT, GOOD, PLAIN, STRONG},
        },
        text::{Say, tr},
    },
};

/// In pixels: how far from the wall the raiders stop to fight, and how far a routed one runs in a frame.
const RANGE: i32 = 4;
const FLIGHT: i32 = 4;
/// How far a beaten leader slumps.
const SLUMP: i32 = 2;
const METER_COLUMNS: u16 = 6;

pub struct FightingLane<'a> {
    pub plan: Plan,
    pub dusk: &'a Dusk,
    /// Whose wall is shown.
    pub town: &'a Town,
    pub gate: Gate,
    pub frame: usize,
    pub ui: &'a Ui<'a>,
}

impl Widget for FightingLane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { plan, dusk, town, gate, frame, ui } = self;
        let mut stage = Stage::new(plan, area, ui);
        let moment = dusk.fight(gate).map(|fight| Moment::new(&stage, dusk, fight, gate, frame));
        let is_broken = moment.as_ref().is_some_and(Moment::is_breached);
        stage.paint_wall(town, gate, is_broken, frame / 3);
        for (place, unit) in dusk.before.garrison(gate).enumerate() {
            let duty = dusk.before.duty(unit);
            match moment.as_ref().filter(|_| duty == Duty::Fights) {
                Some(moment) => moment.post_unit(&mut stage, place, Who::Unit(unit.tag)),
                None => stage.post_unit(place, unit, duty, PLAIN),
            }
        }
        match &moment {
            Some(moment) => moment.draw(&mut stage, !town.progress().lost),
            None => {
                if dusk.before.support(gate).champion.is_some() {
                    stage.stand(&sprites::champion(Pose::Standing), stage.gateway(), 0);
                }
                let room = stage.caption_room(plan.field, plan.distance);
                stage.write(room, Span::styled(gate.say(ui.lang), FAINT));
            }
        }
        stage.show_tomorrow(dusk.before.tomorrow(gate), None);
        stage.finish(buf);
    }
}

/// Both sides of one gate, at one frame.
pub struct Moment<'a> {
    pub gate: Gate,
    /// As night fell.
    pub town: &'a Town,
    pub phase: Phase,
    pub fight: &'a Fight,
    /// Both sides as the turn in progress began, and with the blows that have landed since.
    pub before: Battle,
    pub now: Battle,
    /// The blows of the turn in progress, and how far it has got.
    pub strikes: &'a [Strike],
    pub step: usize,
    /// The left of each raider that is drawn. The first falls first.
    pub file: Vec<i32>,
}

impl<'a> Moment<'a> {
    fn new(stage: &Stage, dusk: &'a Dusk, fight: &'a Fight, gate: Gate, frame: usize) -> Self {
        let phase = dusk.phase(frame);
        let now = fight.during(phase);
        let (before, strikes, step) = match phase {
            Phase::Turn { turn, step } => {
                (fight.after(turn), fight.turns.get(turn).map_or(&[][..], Vec::as_slice), step)
            }
            _ => (now.clone(), &[][..], 0),
        };
        let file = stage.file(&fight.start.raid, stage.plan.field + RANGE);
        Self { gate, town: &dusk.before, phase, fight, before, now, strikes, step, file }
    }

    /// `withdraws` is whether a leader who is still standing leaves at the end.
    fn draw(&self, stage: &mut Stage, withdraws: bool) {
        if let Some(champion) = self.now.defender(Who::Champion) {
            let (figure, lift) = self.pose(Who::Champion, sprites::champion);
            stage.stand(&figure, stage.gateway(), lift);
            stage.show_champions_health(champion.vitality());
        }
        self.stand_raiders(stage);
        self.stand_escort(stage, withdraws);
        self.show_blows(stage);
        self.show_damage(stage);
        self.write_caption(stage);
    }

    pub fn is_breached(&self) -> bool {
        matches!(self.phase, Phase::Aftermath { .. }) && !self.fight.outcome.loss.is_zero()
    }

    /// How many of the file have fallen. It may be shorter than its raid, and then keeps its proportions.
    pub fn fallen(&self, battle: &Battle) -> usize {
        let troop = &battle.raid.troop;
        let standing =
            (troop.standing() as usize * self.file.len()).div_ceil(troop.heads() as usize);
        self.file.len() - standing
    }

    fn post_unit(&self, stage: &mut Stage, place: usize, who: Who) {
        let Some(defender) = self.now.line.iter().find(|it| it.who == who) else { return };
        let company = &defender.company;
        let (figure, lift) =
            self.pose(who, |pose| sprites::defender(company, pose, stage.ui.lang.guises));
        stage.stand_company(place, company, &figure, lift);
        stage.show_health(place, company);
        stage.name_company(place, company, if company.troop.stands() { PLAIN } else { FAINT });
    }

    /// A defender's picture, and how high it jumps.
    fn pose(&self, who: Who, figure: impl Fn(Pose) -> Sprite) -> (Sprite, i32) {
        let vitality = |battle: &Battle| battle.defender(who).map(|troop| troop.vitality());
        let strikes = self.strikes.iter().any(|strike| strike.attacker.includes(who));
        if self.step == IMPACT && vitality(&self.before) != vitality(&self.now) {
            (sprites::flashing(&figure(Pose::Standing)), 0)
        } else if self.now.defender(who).is_some_and(|troop| !troop.stands()) {
            (SCENE.get("fallen").clone(), 1)
        } else if strikes && self.step <= IMPACT {
            (figure(Pose::Striking), 0)
        } else {
            let hops = matches!(self.phase, Phase::Aftermath { step } if step / 3 % 2 == 0);
            (figure(Pose::Standing), (hops && self.fight.outcome.is_held()).into())
        }
    }

    fn stand_raiders(&self, stage: &mut Stage) {
        let figure = sprites::raider(&self.now.raid, stage.ui.lang.guises);
        let fallen = self.fallen(&self.now);
        for left in &self.file[..fallen] {
            stage.stand(&sprites::fallen(&figure), *left, 0);
        }
        let advance = self.advance(stage.plan, self.file.get(fallen).copied());
        let runs_away = advance < 0 && !matches!(self.phase, Phase::March { .. });
        let figure = if runs_away { figure } else { figure.mirrored() };
        let throws =
            self.step < IMPACT && self.strikes.iter().any(|it| it.attacker == Who::Raiders);
        for left in &self.file[fallen..] {
            stage.stand(&figure, left - advance, throws.into());
        }
        // Those whom this turn's blows fell light up, or else the one whom they only wound.
        if self.step == IMPACT && self.now.raid.troop.vitality() < self.before.raid.troop.vitality()
        {
            let first = self.fallen(&self.before);
            for left in self.file.iter().take(fallen.max(first + 1)).skip(first) {
                stage.stand(&sprites::flashing(&figure), *left, 0);
            }
        }
    }

    /// How many pixels nearer the wall than their places the raiders are. `front` is the first one's place.
    fn advance(&self, plan: Plan, front: Option<i32>) -> i32 {
        let to_gate = front.map_or(0, |left| left - plan.field);
        let frames = match self.phase {
            Phase::March { step } => {
                let way = plan.camp() - plan.field - RANGE;
                return -way * (MARCH_FRAMES - 1 - step) as i32 / (MARCH_FRAMES - 1) as i32;
            }
            Phase::Turn { .. } => 0,
            Phase::Charge { step } => step + 1,
            Phase::Aftermath { step } => CHARGE_FRAMES + step + 1,
        };
        if self.fight.outcome.fled > 0 {
            -FLIGHT * frames as i32
        } else {
            to_gate * frames.min(CHARGE_FRAMES) as i32 / CHARGE_FRAMES as i32
        }
    }

    fn stand_escort(&self, stage: &mut Stage, withdraws: bool) {
        let raid = &self.now.raid;
        let gone = if let Phase::Aftermath { step } = self.phase { 2 * step as i32 } else { 0 };
        if raid.shaman {
            let is_alone = !raid.troop.stands() || self.now.is_routed();
            let chants =
                self.step <= IMPACT && self.strikes.iter().any(|it| it.attacker == Who::Healer);
            let left = stage.rear(raid) - 1 + if is_alone { gone } else { 0 };
            stage.stand(&RAIDERS.get("shaman").mirrored(), left, chants.into());
        }
        let Some(rank) = raid.rank() else { return };
        let bust = sprites::leader(self.town.warlord(), rank);
        let vitality = |battle: &Battle| battle.raid.standing_leader().map(|it| it.vitality);
        if self.step == IMPACT && vitality(&self.before) != vitality(&self.now) {
            stage.loom(raid, &sprites::flashing(&bust), Paint::Yellow, 0);
        } else if vitality(&self.now).is_some() {
            stage.loom(raid, &bust, Paint::Red, if withdraws { gone } else { 0 });
        } else {
            stage.loom(raid, &sprites::beaten(&bust), Paint::Ink, SLUMP);
        }
    }

    /// The gate's name, which gives way to its verdict, and what is left of the raid.
    fn write_caption(&self, stage: &mut Stage) {
        let Stage { plan, ui, .. } = *stage;
        let room = stage.caption_room(plan.field, plan.distance);
        let raid = &self.now.raid;
        let mut line = Line::from(Span::styled(self.gate.say(ui.lang) + " ", STRONG));
        if let Phase::Aftermath { .. } = self.phase {
            line.push_span(verdict_span(ui.lang, self.fight.outcome));
        } else if self.now.is_routed() && raid.troop.stands() {
            line.push_span(Span::styled(tr!(ui.lang, "arena-fleeing"), GOOD));
        } else {
            let [left, full] = [raid, &self.fight.start.raid].map(|it| it.troop.vitality());
            let meter = Meter::new(left.hundredths(), full.hundredths(), BAD, ui.look);
            line.extend(meter.spans(METER_COLUMNS * plan.scale));
            line.push_span(Span::styled(format!(" {}", raid.say(ui.lang)), BAD));
        }
        stage.write(room, line);
    }
}
