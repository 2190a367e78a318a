//! The tab's keys, and what Enter does wherever the cursor is.

use super::focus::Focus;
use crate::{
    games::hero::game::{Answer, Command, Homecoming, Thing, View},
    kit::board::actions,
    rules::hero::Position,
};

actions!(pub enum Act in "hero" as "outskirts" {
    Choose = "choose" on "enter",
    Dig = "dig" on "d",
    Flee = "flee" on "f",
    Roar = "roar" on "r",
    Leave = "leave" on "x",
    Plan = "plan" on "p",
    Home = "home" on "g",
    Sheet = "sheet" on "c",
    Export = "export" on "e",
    Bag = "bag" on "b",
    Ask = "ask" on "a",
    Cycle = "cycle" on "s",
    Sums = "sums" on "=",
    Map = "map" on "m",
});

/// What Enter offers. Things are numbered from 1, as in commands.
#[derive(Clone, Copy)]
pub enum Offer {
    Walk(Position),
    /// Walks to the gate, and ends the day there.
    TurnIn,
    Answer(Answer),
    Dig,
    Pick(usize),
    Leave(usize),
    Apply(usize),
    Wield(usize),
    Bind(usize),
    /// Opens the bag, because what lies underfoot does not fit.
    MakeRoom,
    /// No step is left to take.
    Sleep,
}

impl Offer {
    pub fn of(view: &View, focus: Focus) -> Option<Self> {
        Some(match focus {
            Focus::Nothing if view.progress.over => return None,
            Focus::Nothing | Focus::Town(_) => Self::Sleep,
            Focus::Spot(spot) if !view.can_set_out(spot.at) => Self::Sleep,
            Focus::Spot(spot) if spot.at == view.gate => Self::homewards(view),
            Focus::Spot(spot) => Self::Walk(spot.at),
            Focus::Facing(site, Answer::Take) if !view.has_room_for(site.finds.first()?) => {
                Self::MakeRoom
            }
            Focus::Facing(_, answer) => Self::Answer(answer),
            Focus::Row(row, _) if row >= view.bag.len() => Self::Pick(row - view.bag.len() + 1),
            Focus::Row(row, find) => match find.thing {
                Thing::Treasure { .. } | Thing::Parcel(_) => Self::Leave(row + 1),
                Thing::Salve => Self::Apply(row + 1),
                Thing::Weapon(_) => Self::Wield(row + 1),
                Thing::Rune(_) => Self::Bind(row + 1),
            },
            Focus::Here(site) if site.can_be_dug() && view.steps == 0 => Self::Sleep,
            Focus::Here(site) if site.can_be_dug() => Self::Dig,
            Focus::Here(site) if view.has_room_for(site.finds.first()?) => Self::Pick(1),
            Focus::Here(_) => Self::MakeRoom,
        })
    }

    /// The campaign's day is not the hero's alone to end.
    pub fn homewards(view: &View) -> Self {
        let ends_the_day =
            view.back <= view.steps && view.is_done_once_home() && !view.town_takes_gear();
        if ends_the_day { Self::TurnIn } else { Self::Walk(view.gate) }
    }

    /// What goes without saying once the walk is over, and where: sleep, or a dig or a fight that risks nothing.
    pub fn sequel(self, view: &View) -> Option<(Position, Command)> {
        let at = match self {
            Self::TurnIn => return Some((view.gate, Command::Next)),
            Self::Walk(at) => at,
            _ => return None,
        };

        if let Some(duel) = view.forecast_at(at) {
            let is_free = duel.won && duel.hp == view.hp;
            let is_in_time = view.homecoming(view.spot(at)?) == Some(Homecoming::Tonight);
            return (is_free && is_in_time).then_some((at, Command::Fight));
        }
        let has_steps = view.spot(at)?.steps + u16::from(view.tuning.dig_steps) <= view.steps;
        (view.site(at)?.is_safe_to_dig() && has_steps).then_some((at, Command::Dig))
    }

    /// The message that names it in the hint bar, which has a key of its own for the day's end.
    pub fn label(self) -> Option<&'static str> {
        Some(match self {
            Self::Walk(_) => "hero-offer-walk",
            Self::TurnIn => "hero-offer-turn-in",
            Self::Answer(Answer::Fight) => "hero-offer-fight",
            Self::Answer(Answer::Roar) => "hero-key-roar",
            Self::Answer(Answer::Flee) => "hero-key-flee",
            Self::Answer(Answer::Dig) => "hero-offer-deeper",
            Self::Dig => "hero-key-dig",
            Self::Pick(_) | Self::Answer(Answer::Take) => "hero-offer-pick",
            Self::Leave(_) => "hero-key-leave",
            Self::Apply(_) => "hero-offer-apply",
            Self::Wield(_) => "hero-offer-wield",
            Self::Bind(_) => "hero-offer-bind",
            Self::Sleep => return None,
            Self::MakeRoom => "hero-offer-make-room",
        })
    }
}
