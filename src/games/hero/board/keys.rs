//! The tab's keys, and what Enter does wherever the cursor is.

use super::focus::Focus;
use crate::{
    games::hero::game::{Thing, View},
    kit::board::actions,
    rules::hero::Position,
};

actions!(pub enum Act in "hero" as "outskirts" {
    Choose = "choose" on "enter",
    Dig = "dig" on "d",
    Flee = "flee" on "f",
    Roar = "roar" on "r",
    Leave = "leave" on "x",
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
    Fight,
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
            Focus::Nothing => Self::Sleep,
            Focus::Spot(spot) if !view.can_set_out(spot.at) => Self::Sleep,
            Focus::Spot(spot) => Self::Walk(spot.at),
            Focus::Row(row, _) if row >= view.bag.len() => Self::Pick(row - view.bag.len() + 1),
            Focus::Row(row, find) => match find.thing {
                Thing::Treasure { .. } | Thing::Parcel(_) => Self::Leave(row + 1),
                Thing::Salve => Self::Apply(row + 1),
                Thing::Weapon(_) => Self::Wield(row + 1),
                Thing::Rune(_) => Self::Bind(row + 1),
            },
            Focus::Here(site) if view.steps == 0 && site.can_be_dug() && !site.is_being_dug() => {
                Self::Sleep
            }
            Focus::Here(site) if site.foe.is_some() => Self::Fight,
            Focus::Here(site) if site.can_be_dug() && !site.is_being_dug() => Self::Dig,
            Focus::Here(site) if view.has_room_for(site.finds.first()?) => Self::Pick(1),
            Focus::Here(_) => Self::MakeRoom,
        })
    }

    /// The message that names it in the hint bar, which has a key of its own for the day's end.
    pub fn label(self) -> Option<&'static str> {
        Some(match self {
            Self::Walk(_) => "hero-offer-walk",
            Self::Fight => "hero-offer-fight",
            Self::Dig => "hero-key-dig",
            Self::Pick(_) => "hero-offer-pick",
            Self::Leave(_) => "hero-key-leave",
            Self::Apply(_) => "hero-offer-apply",
            Self::Wield(_) => "hero-offer-wield",
            Self::Bind(_) => "hero-offer-bind",
            Self::Sleep => return None,
            Self::MakeRoom => "hero-offer-make-room",
        })
    }
}
