//! The Arena's keys and clicks: pick up an offer or a unit, carry it along the wall, and put it down.

mod advice;
mod cursor;
pub mod dusk;
mod hand;
mod placing;

use std::sync::Arc;

use dusk::Dusk;
pub use hand::{Held, Spot};

use super::game::{Command, Event, Gate, MAX_OFFERS, View};
use crate::kit::{
    board::{Board, Direction, Intent, Voice, actions},
    text::{Lang, tr},
};

actions!(pub enum Act in "gates" {
    Choose = "choose" on "enter",
    Dismiss = "dismiss" on "x",
    Sums = "sums" on "d",
    Warlord = "warlord" on "w",
});

/// The market has as many columns as there are gates, so that the arrows move over one grid.
pub const COLUMNS: usize = Gate::EACH.len();
pub const SHELVES: usize = MAX_OFFERS / COLUMNS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Spot(Spot),
    /// Any part of a gate but its places.
    Gate(Gate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Scene,
    Sums,
    Warlord,
}

#[derive(Clone)]
pub struct GatesBoard {
    pub spot: Spot,
    pub held: Option<Held>,
    pub showing: Showing,
    /// The last night's battles, while they are the last thing that happened.
    pub dusk: Option<Arc<Dusk>>,
}

impl Default for GatesBoard {
    fn default() -> Self {
        Self { spot: Spot::Stall(1), held: None, showing: Showing::Scene, dusk: None }
    }
}

impl Board for GatesBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, View { town }: &View, direction: Direction) {
        self.close_warlord();
        self.move_cursor(town, direction);
    }

    fn jump(&mut self, View { town }: &View, towards: Direction) {
        let is_home = towards == Direction::Up;
        self.spot = match self.spot {
            Spot::Stall(_) if self.held.is_some() => self.spot,
            Spot::Stall(_) => Spot::Stall(if is_home { 1 } else { town.stalls().max(1) }),
            Spot::Post(gate, _) => {
                Spot::Post(gate, if is_home { 0 } else { town.tuning().room - 1 })
            }
        };
    }

    fn act(&mut self, View { town }: &View, act: Act, voice: Voice) -> Intent<Command> {
        if town.progress().over {
            return Intent::Hidden;
        }
        let on_page = self.showing == Showing::Warlord;
        match act {
            Act::Choose if on_page => self.toggle(Showing::Warlord),
            Act::Choose => self.choose(town, voice.lang),
            Act::Dismiss if on_page || self.held.is_some() => Intent::Hidden,
            Act::Dismiss => match self.spot.unit(town) {
                Some(unit) => Intent::Do(Command::Dismiss { unit: unit.tag }),
                None => Intent::Hidden,
            },
            Act::Sums => self.toggle(Showing::Sums),
            Act::Warlord => {
                self.put_back();
                self.toggle(Showing::Warlord)
            }
        }
    }

    fn click(&mut self, view: &View, target: Target, voice: Voice) -> Intent<Command> {
        let is_selected = match target {
            Target::Spot(spot) => spot == self.spot,
            Target::Gate(gate) => self.held.is_some() && self.spot.gate() == Some(gate),
        };
        if is_selected {
            return self.act(view, Act::Choose, voice);
        }
        match (target, self.held) {
            (Target::Spot(stall @ Spot::Stall(_)), _) => self.hold_over(None, Some(stall)),
            (Target::Spot(post), _) => self.spot = post,
            (Target::Gate(gate), Some(held)) => self.carry_to(&view.town, held, gate),
            (Target::Gate(gate), None) => self.spot = Spot::Post(gate, 0),
        }
        Intent::Moved
    }

    fn label(&self, View { town }: &View, act: Act, lang: Lang) -> Option<String> {
        if act != Act::Choose {
            return None;
        }
        let is_free_place = self.spot.gate().is_some() && self.spot.unit(town).is_none();
        let id = match self.held {
            Some(held) if held.is_rune(town) => "gates-label-bind",
            Some(Held::Offer(_)) => "gates-label-hire",
            Some(Held::Unit(_)) => "gates-label-post",
            None if self.showing == Showing::Warlord => "gates-label-close",
            None if is_free_place => "gates-label-market",
            None => "gates-label-take",
        };
        Some(tr!(lang, id))
    }

    fn draws_key(&self, act: Act) -> bool {
        act == Act::Warlord
    }

    fn advice(&self, View { town }: &View, voice: Voice) -> String {
        advice::advice(self, town, voice)
    }

    fn observe(&mut self, before: &View, View { town }: &View, events: &[Event]) -> usize {
        self.put_back();
        self.close_warlord();
        // Of the two units in a swap, the first to move is the one that was in hand.
        if let Some(Event::Moved { unit, .. }) = events.first() {
            self.spot = Spot::of_unit(town, *unit).unwrap_or(self.spot);
        }
        if let Some(Event::Bought { .. } | Event::Bound { .. }) = events.last()
            && let Some((number, _)) = town.affordable().next()
        {
            self.spot = Spot::Stall(number);
        }
        if town.day() != before.town.day() {
            self.spot = Spot::Stall(1);
        }
        self.dusk = Dusk::of(&before.town, events).map(Arc::new);
        self.dusk.as_ref().map_or(0, |dusk| dusk.frames())
    }

    fn back(&mut self) -> bool {
        if self.put_back() {
            return true;
        }
        let was_open = self.showing != Showing::Scene;
        self.showing = Showing::Scene;
        was_open
    }

    fn point_at(&mut self, View { town }: &View, command: &Command) {
        self.close_warlord();
        match *command {
            Command::Buy { offer, gate } => self.carry_to(town, Held::Offer(offer), gate),
            Command::Move { unit, gate } => self.carry_to(town, Held::Unit(unit), gate),
            Command::Replace { offer, unit } | Command::Bind { offer, unit } => {
                self.hold_over(Some(Held::Offer(offer)), Spot::of_unit(town, unit));
            }
            Command::Swap { unit, other } => {
                self.hold_over(Some(Held::Unit(unit)), Spot::of_unit(town, other));
            }
            Command::Dismiss { unit } | Command::Rest { unit } => {
                self.hold_over(None, Spot::of_unit(town, unit))
            }
            Command::Aim | Command::Restock | Command::Undo | Command::Next => self.held = None,
        }
    }

    fn undo(&self) -> Option<Command> {
        Some(Command::Undo)
    }

    fn tips(&self, View { town }: &View) -> Vec<&'static str> {
        advice::tips(town)
    }

    fn undone(&self, View { town }: &View, lang: Lang) -> Vec<String> {
        advice::regrets(town, lang)
    }

    fn rules(&self, View { town }: &View, lang: Lang) -> Vec<String> {
        advice::rules(town, lang)
    }
}
