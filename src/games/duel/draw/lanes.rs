//! The ground, the fighters on it, what a blow would do to each enemy, and the blow itself.

use ratatui::{buffer::Buffer, layout::Constraint, text::Line, widgets::Widget};

use super::{
    FIGURE, Sight,
    art::{self, Setting},
    at_end, chip, toll_of,
};
use crate::{
    games::{
        arena::draw::sprites::{SCENE, faded, fallen, flashing},
        duel::{
            board::{Focus, GOING, Stage, Target},
            game::{Forecast, Ground, Move, PLACES, Side, Unit, UnitId},
            text::{talent_rule, toll},
        },
    },
    kit::{
        draw::{
            Canvas, Paint, Patch, Sprite, people, scenery,
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, SELECTED, STRONG},
        },
        text::{Say, tr},
    },
};

/// The columns of a forecast. The two fronts stand a little closer.
const GAP: u16 = 12;
const TALL: i32 = 8;
const WIDE: i32 = FIGURE as i32;
/// From one figure of a unit to the next.
const SPACING: i32 = 6;
/// A unit of this many fighters fills its half of a lane.
const FULL_RANK: u32 = 8;
/// The frames for which a blow's target flashes, and the attacker stays on it.
const IMPACT: usize = 2;

/// Where a unit's first fighter stands: the middle of its feet.
#[derive(Clone, Copy)]
struct Spot {
    x: i32,
    y: i32,
}

impl Spot {
    fn towards(self, goal: Self, steps: usize, of: usize) -> Self {
        let part = |from: i32, to: i32| from + (to - from) * steps.min(of) as i32 / of as i32;
        Self { x: part(self.x, goal.x), y: part(self.y, goal.y) }
    }
}

/// The way that a side faces along a lane.
fn forward(side: Side) -> i32 {
    if side == Side::Blue { 1 } else { -1 }
}

impl Sight<'_> {
    pub(super) fn draw_lanes(&self, buf: &mut Buffer) {
        let ground = self.plan.ground;
        let mut canvas = Canvas::new(ground, self.plan.scale, self.ui.look);
        self.paint_ground(&mut canvas);
        let charging = self.charge();
        for (id, unit) in self.field.all_units() {
            self.ui.on_click(canvas.cells(self.camp(id, self.room())), Target::Unit(id));
            if charging.is_none_or(|(attacker, _)| attacker != id) {
                self.paint_unit(&mut canvas, id, unit, self.spot(id), false);
            }
        }
        if let Some((attacker, spot)) = charging {
            self.paint_unit(&mut canvas, attacker, self.field.unit(attacker), spot, true);
        }
        self.paint_recruit(&mut canvas);
        self.paint_effects(&mut canvas);
        canvas.render(ground, buf);
        self.draw_talents(buf);
        self.draw_losses(buf);
        self.draw_forecasts(buf);
    }

    fn width(&self) -> i32 {
        self.plan.ground.width.div_ceil(self.plan.scale).into()
    }

    /// The pixels that one unit may spread over.
    fn room(&self) -> i32 {
        let plan = self.plan;
        let taken = if self.field.is_muster() { plan.market.width } else { (GAP - 2) * plan.scale };
        (plan.ground.width.saturating_sub(taken) / 2 / plan.scale).into()
    }

    fn top_of(&self, place: usize) -> i32 {
        (2 * place as u16 * self.plan.lane_rows / self.plan.scale).into()
    }

    fn spot(&self, id: UnitId) -> Spot {
        let front = self.room() - 1 - WIDE / 2;
        let x = if id.side == Side::Blue { front } else { self.width() - 1 - front };
        Spot { x, y: (self.top_of(id.place) + self.top_of(id.place + 1) + TALL) / 2 }
    }

    /// So many pixels of a lane, from a unit's own end.
    fn camp(&self, id: UnitId, width: i32) -> Patch {
        let top = self.top_of(id.place);
        let x = if id.side == Side::Blue { 0 } else { self.width() - width };
        Patch::new(x, top, width, self.top_of(id.place + 1) - top)
    }

    fn paint_ground(&self, canvas: &mut Canvas) {
        let Setting { ground, lit, .. } = Setting::of(self.field);
        let whole = Patch::new(0, 0, canvas.width(), canvas.height());
        canvas.fill(whole, ground);
        scenery::speckle(canvas, whole, 67, lit);
        if self.field.ground == Ground::Bridges {
            for place in 1..PLACES {
                canvas.fill(Patch::new(0, self.top_of(place) - 1, whole.width, 1), Paint::Navy);
            }
        }
        let chosen = self.focus.into_iter().flat_map(|focus| [focus.unit(), focus.attacker()]);
        for id in chosen.flatten() {
            canvas.fill(self.camp(id, self.room() + 1), lit);
        }
    }

    /// A rank of figures, whose length follows the number of its fighters.
    fn paint_unit(
        &self,
        canvas: &mut Canvas,
        id: UnitId,
        unit: &Unit,
        spot: Spot,
        is_charging: bool,
    ) {
        let is_poised = is_charging || self.focus.and_then(Focus::attacker) == Some(id);
        let sprite = art::fighter(unit, id.side, is_poised, self.ui.lang.guises);
        let (sprite, fighters) = match (self.flashing(id), unit.troop.standing()) {
            (Some(before), _) => (flashing(&sprite), before.troop.standing()),
            (None, 0) => (fallen(&sprite), unit.troop.heads()),
            (None, standing) => (sprite, standing),
        };
        let most = (1 + (self.room() - WIDE).max(0) / SPACING) as u32;
        let figures = (fighters * most).div_ceil(FULL_RANK).min(most).min(fighters);
        for rank in (0..figures as i32).rev() {
            canvas.stand(&sprite, spot.x - forward(id.side) * rank * SPACING, spot.y);
        }
    }

    /// A unit that has just been hurt or given a rune, as it was before.
    fn flashing(&self, id: UnitId) -> Option<&Unit> {
        let (scene, Stage::Landed(..IMPACT)) = self.action? else { return None };
        let is_touched = match scene.turn {
            Move::Attack { attacker, target } if target == id => {
                !scene.before.forecast(attacker, target).blow.damage().is_zero()
            }
            Move::Bind { unit, .. } => unit == id,
            Move::Attack { .. } | Move::Buy { .. } | Move::Pass => false,
        };
        is_touched.then(|| scene.before.unit(id))
    }

    /// The unit that is on its way to a blow or back, and where it has got to.
    fn charge(&self) -> Option<(UnitId, Spot)> {
        let (scene, stage) = self.action?;
        let Move::Attack { attacker, target } = scene.turn else { return None };
        let (home, enemy) = (self.spot(attacker), self.spot(target));
        let contact = Spot { x: enemy.x - forward(attacker.side) * (WIDE - 1), ..enemy };
        match stage {
            Stage::Going(frame) => Some((attacker, home.towards(contact, frame + 1, GOING + 1))),
            Stage::Landed(frame @ ..=IMPACT) => {
                Some((attacker, contact.towards(home, frame / IMPACT, 2)))
            }
            Stage::Choosing | Stage::Landed(_) | Stage::Announcing(_) => None,
        }
    }

    /// It waits in grey while it is only chosen, and walks out of the market once it is hired.
    fn paint_recruit(&self, canvas: &mut Canvas) {
        let Some((id, unit)) = self.recruit() else { return };
        let sprite = art::fighter(unit, id.side, false, self.ui.lang.guises);
        if let Some((_, Stage::Going(frame))) = self.action {
            self.paint_arrival(canvas, &sprite, id, frame);
        } else {
            let home = self.spot(id);
            canvas.stand(&faded(&sprite), home.x, home.y);
        }
    }

    /// A purchase on its way from the market to a unit's place.
    fn paint_arrival(&self, canvas: &mut Canvas, sprite: &Sprite, id: UnitId, frame: usize) {
        let home = self.spot(id);
        let stall = Spot { x: home.x + forward(id.side) * WIDE, ..home };
        canvas.stand(sprite, stall.towards(home, frame + 1, GOING).x, home.y);
    }

    fn paint_effects(&self, canvas: &mut Canvas) {
        let Some((scene, stage)) = self.action else { return };
        match (scene.turn, stage) {
            (Move::Bind { offer, unit }, Stage::Going(frame)) => {
                let Some(rune) = self.field.rune(offer) else { return };
                let sprite = art::rune(rune.kind(), self.ui.lang.guises);
                self.paint_arrival(canvas, &sprite, unit, frame);
            }
            (Move::Attack { attacker, target }, Stage::Landed(frame)) => {
                self.paint_blow(canvas, target, scene.before.forecast(attacker, target), frame);
            }
            _ => {}
        }
    }

    fn paint_blow(&self, canvas: &mut Canvas, target: UnitId, forecast: Forecast, frame: usize) {
        let (Spot { x, y }, way) = (self.spot(target), forward(target.side));
        let damage = forecast.blow.damage().floor();
        if frame < IMPACT && damage > 0 {
            canvas.stand(SCENE.get("blast"), x + way * 2, y);
        } else if frame <= 2 * IMPACT && damage == 0 {
            canvas.stand(&people::weapon("shield", self.ui.lang.guises), x + way * 2, y);
        }
        if let Some(rise) = frame.checked_sub(IMPACT) {
            for ghost in 0..(forecast.fallen as i32).min(self.room() / 5) {
                let height = 2 + rise as i32 - ghost % 2 * 2;
                canvas.stand(SCENE.get("ghost"), x - way * ghost * 5, y - height);
            }
        }
        if frame > IMPACT && damage > 0 {
            let ink = if forecast.fallen > 0 { Paint::Yellow } else { Paint::White };
            art::write_large(canvas, damage, ink, canvas.width() / 2, y - TALL + 1);
        }
    }

    /// In battle, beside each unit's card. The market has them until then.
    fn draw_talents(&self, buf: &mut Buffer) {
        let (field, lang) = (self.field, self.ui.lang);
        for (id, unit) in field.all_units().filter(|(_, unit)| unit.troop.stands()) {
            let Some(talent) = unit.talent.filter(|_| !field.is_muster()) else { continue };
            let row = self.plan.lane(id.place).rows().next_back().unwrap_or_default();
            let own = chip(at_end(id.side, Line::styled(talent.say(lang), GOLD)), row, buf);
            self.ui.explain(own, || talent_rule(talent, lang));
        }
    }

    /// What the rival has just felled stays beside each unit, for a player who looked away.
    fn draw_losses(&self, buf: &mut Buffer) {
        for (id, _) in self.field.all_units().filter(|_| self.action.is_none()) {
            let fallen = toll_of(id, &self.suffered);
            if fallen > 0 {
                let words = Line::styled(tr!(self.ui.lang, "duel-lost", fallen), BAD.patch(STRONG));
                chip(at_end(id.side, words), self.plan.lane(id.place), buf);
            }
        }
    }

    /// Before each enemy, what the chosen unit would do to it.
    fn draw_forecasts(&self, buf: &mut Buffer) {
        let (field, lang) = (self.field, self.ui.lang);
        let gap = |place| {
            let width = Constraint::Length(GAP * self.plan.scale);
            self.plan.lane(place).centered(width, Constraint::Length(2))
        };
        if let Some((scene, Stage::Landed(IMPACT..))) = self.action
            && let Move::Attack { attacker, target } = scene.turn
            && scene.before.forecast(attacker, target).blow.damage().is_zero()
        {
            chip(
                Line::styled(tr!(lang, "duel-blocked"), STRONG).centered(),
                gap(target.place),
                buf,
            );
        }
        let Some(focus) = self.focus.filter(|_| self.action.is_none()) else { return };
        let Some(attacker) = focus.attacker() else { return };
        for id in field.targets(attacker) {
            let forecast = field.forecast(attacker, id);
            let damage = forecast.blow.damage();
            let (first, tone) = match damage.is_zero() {
                true => (tr!(lang, "duel-blocked"), FAINT),
                false => (tr!(lang, "duel-damage", damage), PLAIN),
            };
            let opening = forecast.exposes.then(|| (tr!(lang, "duel-opens"), GOLD));
            let gain = toll(forecast, lang).map(|toll| (toll, GOOD)).or(opening);
            let lines = [Some((first, tone)), gain];
            for ((words, tone), row) in lines.into_iter().flatten().zip(gap(id.place).rows()) {
                let tone = if focus.unit() == Some(id) { SELECTED } else { tone };
                let own = chip(at_end(id.side, Line::styled(words, tone)), row, buf);
                self.ui.on_click(own, Target::Unit(id));
            }
        }
    }
}
