//! The `data` of any tab's `show`, and of any command's reply.

use serde_json::json;

use super::game::{Event, View};
use crate::{
    games::{minigames, nursery, workshop},
    kit::{
        json::{Data, Show, data},
        text::Lang,
    },
};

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

/// A command's first event says what it did. Most commands have nothing to add to their sentences.
pub fn reply(events: &[Event], lang: Lang) -> Data {
    let own = match events.first() {
        Some(Event::Hero(event)) => workshop::json::hero_reply(event),
        Some(Event::Arena(event)) => workshop::json::arena_reply(event),
        Some(Event::Mail(_)) => workshop::json::mail_reply(&Event::select(events), lang),
        Some(Event::Minigame(minigames::Event::Nursery(event))) => nursery::json::reply(event),
        _ => None,
    };
    own.unwrap_or_else(|| data(&json!({})))
}
