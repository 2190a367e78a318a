//! The Duel's cursor, and what its keys mean.

mod advice;
mod focus;
mod scene;

use std::rc::Rc;

pub use focus::Focus;
pub use scene::{GOING, Scene, Stage};

use super::{
    command::verb_for,
    game::{Command, Event, Field, Move, Order, Part, Refusal, Remark, Sequel, Side, UnitId, View},
    text::{Medium, in_brief, lesson, sequel_sentence, tell, unit_name},
};
use crate::kit::{
    board::{Board, Direction, Form, Intent, Pick, Voice, actions},
    game::Tab,
    text::{Lang, Say, tr},
};

actions!(pub enum Act in "duel" {
    Choose = "choose" on "enter",
    Sums = "sums" on "s",
    Rename = "rename" on "r",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Offer(usize),
    Unit(UnitId),
}

#[derive(Clone, Default)]
pub struct DuelBoard {
    has_met: bool,
    /// None until the player moves it in this turn.
    focus: Option<Focus>,
    /// The step that Esc goes back to.
    way_back: Option<Focus>,
    /// The offer that the cursor was last on.
    near: usize,
    /// Whether the battle shows the selected unit's runes, one after another.
    pub shows_sums: bool,
    pub scene: Option<Rc<Scene>>,
    /// It stays until the player's next move.
    pub remark: Option<Remark>,
    /// What still stands until the move being shown has landed.
    pub earlier_remark: Option<Remark>,
    /// The rival's blows since the player's last move.
    pub blows: Vec<Rc<Scene>>,
}

impl DuelBoard {
    /// The duellists are presented until a key is pressed, unless the player has already moved.
    pub fn is_presenting(&self, field: &Field) -> bool {
        let own = field.army(Side::Blue);
        !self.has_met && own.units.is_empty() && !own.has_passed
    }

    /// None while there is no choice to make.
    pub fn focus(&self, field: &Field) -> Option<Focus> {
        let is_waiting = field.is_over || field.awaits_rival() || self.is_presenting(field);
        self.focus.or_else(|| Focus::first(field, self.near)).filter(|_| !is_waiting)
    }

    fn go_to(&mut self, focus: Option<Focus>, field: &Field) -> Intent<Command> {
        if let Some(focus) = focus {
            if let Focus::Offer(offer) | Focus::Bearer { offer, .. } = focus {
                self.near = offer;
            }
            self.focus = Some(focus);
            self.way_back = focus.back(field, self.near);
        }
        Intent::Moved
    }

    /// The rival's blows since the player's last move, round by round.
    fn recap(&self, lang: Lang) -> String {
        let brief = |it: &Rc<Scene>| Some(in_brief(it.toll()?, &it.before, lang));
        let rounds = self.blows.chunk_by(|one, next| one.before.round == next.before.round);
        let told = rounds.enumerate().map(|(nth, blows)| {
            let told = Vec::from_iter(blows.iter().filter_map(brief)).join(", ");
            match nth {
                0 => format!("{told}."),
                _ => tr!(lang, "duel-then-next-round", round = blows[0].before.round, blows = told),
            }
        });
        Vec::from_iter(told).join(" ")
    }

    /// Enter.
    fn choose(&mut self, focus: Focus, field: &Field, lang: Lang) -> Intent<Command> {
        let turn = match focus {
            Focus::Offer(offer) if field.rune(offer).is_some() => {
                return self.take_up_rune(offer, field, lang);
            }
            Focus::Offer(offer) => Move::Buy { offer },
            Focus::Sheet(_) => return self.go_to(focus.back(field, self.near), field),
            Focus::Bearer { offer, unit } => Move::Bind { offer, unit },
            Focus::Attacker(attacker) => return self.go_to(Focus::aiming(field, attacker), field),
            Focus::Aim { attacker, target } => Move::Attack { attacker, target },
        };
        Intent::Do(turn.into())
    }

    fn take_up_rune(&mut self, offer: usize, field: &Field, lang: Lang) -> Intent<Command> {
        let bearing = Focus::bearing(field, offer);
        match bearing.and_then(Focus::unit).map(|unit| field.check(Move::Bind { offer, unit })) {
            None => Intent::Unavailable(tr!(lang, "duel-no-bearer")),
            // The guiding line already says why not.
            Some(Err(_)) => Intent::Moved,
            Some(Ok(())) => self.go_to(bearing, field),
        }
    }

    /// Where a click on a unit puts the cursor.
    fn pointing_at(focus: Focus, id: UnitId, field: &Field) -> Result<Focus, Refusal> {
        let (unit, is_own) = (field.unit(id), id.side == field.turn);
        match (focus, focus.attacker()) {
            (Focus::Bearer { offer, .. }, _) if is_own => Ok(Focus::Bearer { offer, unit: id }),
            (_, None) => Ok(Focus::Sheet(id)),
            _ if !unit.troop.stands() => Err(Refusal::Fallen),
            (_, Some(attacker)) if !is_own => {
                let aim = Focus::Aim { attacker, target: id };
                field.check(Move::Attack { attacker, target: id }).map(|()| aim)
            }
            _ if unit.has_struck => Err(Refusal::HasStruck),
            _ => Ok(Focus::Attacker(id)),
        }
    }
}

/// It opens on the player's unit that the cursor is on, or else on the latest.
fn naming(focus: Focus, field: &Field, lang: Lang) -> Intent<Command> {
    let units = field.units(field.turn);
    let picks =
        Vec::from_iter(units.map(|(id, unit)| Pick::new(unit_name(unit, lang), id.letter())));
    let Some(latest) = picks.len().checked_sub(1) else {
        return Intent::Unavailable(tr!(lang, "duel-no-bearer"));
    };
    let selected = focus.attacker().or(focus.unit()).filter(|unit| unit.side == field.turn);
    let parts = [(Part::Unit, "duel-form-itself"), (Part::Weapon, "duel-form-weapon")];
    let parts = parts.map(|(part, label)| Pick::new(tr!(lang, label), verb_for(part)));
    let form = Form::new(tr!(lang, "duel-key-rename-help"), Tab::Arena)
        .picker(tr!(lang, "duel-form-part"), parts)
        .picker(tr!(lang, "duel-form-unit"), picks)
        .choosing(selected.map_or(latest, |unit| unit.place))
        .text(tr!(lang, "duel-form-name"), "");
    Intent::Form(form.focus(2))
}

impl Board for DuelBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, View { field, .. }: &View, direction: Direction) {
        let moved = self.focus(field).and_then(|focus| match direction.is_vertical() {
            true => Some(focus.along(field, direction.sign())),
            false => focus.across(field, direction, self.near),
        });
        self.go_to(moved, field);
    }

    fn act(&mut self, View { field, .. }: &View, act: Act, voice: Voice) -> Intent<Command> {
        match (act, self.focus(field)) {
            (Act::Choose, None) if self.is_presenting(field) => self.has_met = true,
            // It has only skipped an animation.
            (Act::Choose, None) if field.awaits_rival() => {}
            (_, None) => return Intent::Hidden,
            (Act::Choose, Some(focus)) => return self.choose(focus, field, voice.lang),
            (Act::Sums, _) if field.is_muster() => return Intent::Hidden,
            (Act::Sums, _) => self.shows_sums = !self.shows_sums,
            (Act::Rename, Some(focus)) => return naming(focus, field, voice.lang),
        }
        Intent::Moved
    }

    fn click(
        &mut self,
        View { field, .. }: &View,
        target: Target,
        voice: Voice,
    ) -> Intent<Command> {
        let Some(focus) = self.focus(field) else { return Intent::Moved };
        // A click that skips an animation lands on a picture of the field as it was.
        let clicked = match target {
            Target::Offer(offer) if field.offers().all(|it| it.0 != offer) => return Intent::Moved,
            Target::Offer(offer) => Ok(Focus::Offer(offer)),
            Target::Unit(id) if field.all_units().all(|it| it.0 != id) => return Intent::Moved,
            Target::Unit(id) => Self::pointing_at(focus, id, field),
        };
        match clicked {
            Ok(clicked) if clicked == focus => self.choose(focus, field, voice.lang),
            Ok(clicked) => self.go_to(Some(clicked), field),
            Err(refusal) => Intent::Unavailable(refusal.say(voice.lang)),
        }
    }

    fn label(&self, View { field, .. }: &View, act: Act, lang: Lang) -> Option<String> {
        let id = match self.focus(field) {
            _ if act != Act::Choose => return None,
            None if self.is_presenting(field) => "duel-do-begin",
            None => "duel-do-skip",
            Some(Focus::Offer(offer)) if field.rune(offer).is_some() => return None,
            Some(Focus::Offer(_)) => "duel-do-hire",
            Some(Focus::Sheet(_)) => "global-key-back",
            Some(Focus::Bearer { .. }) => "duel-do-bind",
            Some(Focus::Attacker(_)) => "duel-do-aim",
            Some(Focus::Aim { .. }) => "duel-do-strike",
        };
        Some(tr!(lang, id))
    }

    fn advice(&self, View { field, .. }: &View, Voice { lang, .. }: Voice) -> String {
        match self.focus(field) {
            Some(focus) => advice::about(focus, field, lang),
            None if field.progress().lost => lesson(field, lang),
            None => String::new(),
        }
    }

    fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        let Some(scene) = Scene::of(events) else { return 0 };
        let said = events.iter().find_map(|event| match event {
            Event::Said(remark) => Some(*remark).filter(|_| !after.field.is_over),
            Event::Moved(..) | Event::Followed(..) | Event::Named(..) => None,
        });
        self.earlier_remark = self.remark.filter(|_| before.field.awaits_rival());
        self.remark = said.or(self.earlier_remark);
        let scene = Rc::new(scene);
        match scene.toll() {
            Some(_) if before.field.awaits_rival() => self.blows.push(scene.clone()),
            None if before.field.awaits_rival() => {}
            _ => self.blows.clear(),
        }
        (self.focus, self.way_back, self.shows_sums) = (None, None, false);
        let frames = if self.is_presenting(&after.field) { 0 } else { scene.frames() };
        self.scene = Some(scene);
        frames
    }

    /// What followed a move has had its banner, and the rival's words have their bubble.
    fn news(&self, View { field, .. }: &View, events: &[Event], lang: Lang) -> Option<Vec<String>> {
        let is_told = !self.is_presenting(field) && !field.is_over;
        let idle = events.iter().find_map(|event| match event {
            Event::Followed(idle @ Sequel::Idle(_), after) => {
                Some(sequel_sentence(*idle, after, lang))
            }
            _ => None,
        });
        let mut told = match events.first()?.as_move() {
            Some(_) if is_told && self.blows.len() > 1 => {
                vec![self.recap(lang)]
            }
            Some((turn, before)) if is_told => vec![tell(turn, before, Medium::Screen, lang)],
            Some(_) | None => return Some(vec![]),
        };
        told.extend(idle);
        Some(told)
    }

    fn back(&mut self) -> bool {
        if std::mem::take(&mut self.shows_sums) {
            return true;
        }
        self.way_back.take().map(|earlier| self.focus = Some(earlier)).is_some()
    }

    fn point_at(&mut self, View { field, .. }: &View, command: &Command) {
        if let Ok(Order::Move(turn)) = field.read(command) {
            self.has_met = true;
            self.go_to(Focus::on(turn), field);
        }
    }

    fn tips(&self, View { field, .. }: &View) -> Vec<&'static str> {
        self.focus(field).map_or(vec![], |_| advice::tips(field))
    }
}
