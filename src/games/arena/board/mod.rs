//! The Arena's keys and clicks: pick up an offer or a unit, carry it from lane to lane, and put it down.

mod advice;
mod cursor;
pub mod dusk;
mod hand;
mod keys;
mod placing;
mod preview;
mod saving;
mod selection;

use std::sync::Arc;

pub use advice::WARLORD_LOOMS;
use dusk::Dusk;
pub use hand::{Held, Spot};
pub use preview::Preview;
pub use saving::Saving;

use super::{
    game::{Command, Event, Gate, View},
    text::{headlines, rule_book},
};
use crate::kit::{
    board::{Board, Direction, Intent, Voice, actions, cycled},
    text::Lang,
};

actions!(pub enum Act in "arena" as "gates" {
    Choose = "choose" on "enter",
    March = "march" on "m",
    Mend = "mend" on "b",
    Rest = "rest" on "r",
    Dismiss = "dismiss" on "x",
    Report = "report" on "s",
    Sums = "sums" on "d",
    Restock = "restock" on "f",
    Aim = "aim" on "a",
    Warlord = "warlord" on "w",
});

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Spot(Spot),
    /// Any part of a gate but its places.
    Gate(Gate),
    /// A gate's raiders, or its perks.
    Report(Gate),
}

/// What takes the main part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Scene,
    Sums(Gate),
    Warlord,
    Report(Gate),
}

impl Showing {
    /// Whether it hides the cursor.
    fn is_page(self) -> bool {
        self != Self::Scene
    }

    /// The gate that a page is about.
    fn gate(self) -> Option<Gate> {
        match self {
            Self::Report(gate) | Self::Sums(gate) => Some(gate),
            Self::Scene | Self::Warlord => None,
        }
    }

    /// The same page, about another gate.
    fn turned_to(self, gate: Gate) -> Self {
        if matches!(self, Self::Sums(_)) { Self::Sums(gate) } else { Self::Report(gate) }
    }
}

#[derive(Clone)]
pub struct ArenaBoard {
    pub spot: Spot,
    pub held: Option<Held>,
    pub showing: Showing,
    /// Whether the cursor has moved since the last order. The guiding line is then about the selection.
    pub is_browsing: bool,
    /// The last night's battles, while they are the last thing that happened.
    pub dusk: Option<Arc<Dusk>>,
}

impl Default for ArenaBoard {
    fn default() -> Self {
        Self {
            spot: Spot::Stall(1),
            held: None,
            showing: Showing::Scene,
            is_browsing: false,
            dusk: None,
        }
    }
}

impl Board for ArenaBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, View { town }: &View, direction: Direction) {
        match self.showing.gate() {
            Some(gate) => {
                let next = cycled(gate as usize, direction.sign(), Gate::EACH.len());
                self.showing = self.showing.turned_to(Gate::EACH[next]);
            }
            None => {
                self.close_page();
                self.move_cursor(town, direction);
                self.is_browsing = true;
            }
        }
    }

    fn jump(&mut self, View { town }: &View, towards: Direction) {
        let is_home = towards == Direction::Up;
        self.is_browsing = true;
        self.spot = match self.spot {
            Spot::Stall(_) => Spot::Stall(if is_home { 1 } else { town.stalls().max(1) }),
            Spot::Post(gate, _) => {
                Spot::Post(gate, if is_home { town.tuning().room - 1 } else { 0 })
            }
        };
    }

    fn act(&mut self, View { town }: &View, act: Act, voice: Voice) -> Intent<Command> {
        self.press(town, act, voice.lang)
    }

    fn click(&mut self, view: &View, target: Target, voice: Voice) -> Intent<Command> {
        let is_selected = match target {
            Target::Spot(spot) => spot == self.spot,
            Target::Report(gate) if self.held.is_none() || self.showing.is_page() => {
                return self.toggle(self.showing.turned_to(gate));
            }
            Target::Gate(gate) | Target::Report(gate) => {
                self.held.is_some() && self.spot.gate() == Some(gate)
            }
        };
        if is_selected {
            return self.act(view, Act::Choose, voice);
        }
        self.close_page();
        self.is_browsing = true;
        match target {
            Target::Spot(stall @ Spot::Stall(_)) => self.hold_over(None, Some(stall)),
            Target::Spot(post) => self.spot = post,
            Target::Gate(gate) | Target::Report(gate) => match self.held {
                Some(held) => self.carry_to(&view.town, held, gate),
                None => self.spot = Spot::Post(gate, 0),
            },
        }
        Intent::Moved
    }

    fn label(&self, View { town }: &View, act: Act, lang: Lang) -> Option<String> {
        self.key_label(town, act, lang)
    }

    fn draws_key(&self, act: Act) -> bool {
        !self.is_worth_a_hint(act)
    }

    fn advice(&self, View { town }: &View, voice: Voice) -> String {
        advice::advice(self, town, voice)
    }

    fn is_inspecting(&self) -> bool {
        self.is_browsing || self.held.is_some()
    }

    fn is_spectacle(&self) -> bool {
        true
    }

    fn observe(&mut self, before: &View, View { town }: &View, events: &[Event]) -> usize {
        self.put_back();
        self.close_page();
        self.is_browsing = false;
        // Of the two units in a swap, the first to move is the one that was in hand.
        if let Some(Event::Moved { unit, .. }) = events.first() {
            self.spot = Spot::of_unit(town, *unit).unwrap_or(self.spot);
        }
        let has_shopped = matches!(
            events.last(),
            Some(
                Event::Bought { .. }
                    | Event::Joined { .. }
                    | Event::Bound { .. }
                    | Event::Restocked { .. }
            )
        );
        if has_shopped || town.day() != before.town.day() {
            self.spot = cursor::first_stall(town);
        }
        self.dusk = Dusk::of(&before.town, events).map(Arc::new);
        self.dusk.as_ref().map_or(0, |dusk| dusk.frames())
    }

    fn news(&self, View { town }: &View, events: &[Event], lang: Lang) -> Option<Vec<String>> {
        Some(headlines(lang, town, events))
    }

    fn back(&mut self) -> bool {
        std::mem::replace(&mut self.showing, Showing::Scene).is_page() || self.put_back()
    }

    fn point_at(&mut self, View { town }: &View, command: &Command) {
        self.close_page();
        match *command {
            Command::Buy { offer, gate } => self.carry_to(town, Held::Offer(offer), gate),
            Command::Move { unit, gate } => self.carry_to(town, Held::Unit(unit), gate),
            Command::Replace { offer, unit }
            | Command::Join { offer, unit }
            | Command::Bind { offer, unit } => {
                self.hold_over(Some(Held::Offer(offer)), Spot::of_unit(town, unit));
            }
            Command::Swap { unit, other } => {
                self.hold_over(Some(Held::Unit(unit)), Spot::of_unit(town, other));
            }
            Command::Dismiss { unit } | Command::Rest { unit } => {
                self.hold_over(None, Spot::of_unit(town, unit))
            }
            Command::Aim | Command::Mend | Command::Restock | Command::Undo | Command::Next => {
                self.held = None;
            }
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

    fn remedy(&self, View { town }: &View, lang: Lang) -> Option<(String, Command)> {
        advice::remedy(town, lang)
    }

    fn rules(&self, View { town }: &View, lang: Lang) -> Vec<String> {
        rule_book(lang, town)
    }
}
