//! The `data` of each reply. These shapes are a promise to scripts, so they are kept apart from the game's own types.

mod campaign;
mod gates;
mod nursery;
mod outskirts;
mod round;
pub mod workshop;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    game::{self, Event, View},
    text::Lang,
};

/// JSON as text, since a tree of values would turn amounts into floats.
pub type Data = Box<RawValue>;

trait Show {
    /// Translated words stand only under the keys `text`, `label` and `journal`, which replays do not compare.
    fn data(&self, lang: Lang) -> impl Serialize;
}

pub fn data(value: &impl Serialize) -> Data {
    to_raw_value(value).expect("the game's own types have no map that JSON cannot hold")
}

/// The fields of two objects, neither of them empty, as one.
pub fn joined(first: &RawValue, second: &RawValue) -> Data {
    let (head, tail) = (first.get().strip_suffix('}'), second.get().strip_prefix('{'));
    let both = head
        .zip(tail)
        .and_then(|(head, tail)| RawValue::from_string(format!("{head},{tail}")).ok());
    both.unwrap_or_else(|| first.to_owned())
}

pub fn view(view: &View, lang: Lang) -> Data {
    match view {
        View::Hero(heroes) => data(&heroes.selected().ok().map(|hero| hero.data(lang))),
        View::Arena(view) => data(&view.data(lang)),
        View::Mail(view) => data(&view.data(lang)),
        View::Outskirts(view) => data(&view.data(lang)),
        View::Gates(view) => data(&view.data(lang)),
        View::Nursery(view) => data(&view.as_ref().map(|view| view.data(lang))),
        View::Round(view) => data(&view.data(lang)),
    }
}

pub fn campaign(view: &game::campaign::View, lang: Lang) -> Data {
    data(&view.data(lang))
}

pub fn reply(events: &[Event], lang: Lang) -> Data {
    let in_colony = |event: &Event| match event {
        Event::Nursery(event) => Some(event.clone()),
        _ => None,
    };
    workshop::reply(events, lang).unwrap_or_else(|| {
        data(&nursery::reply(&events.iter().filter_map(in_colony).collect::<Vec<_>>()))
    })
}
