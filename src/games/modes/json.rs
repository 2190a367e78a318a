//! The `data` of any tab's `show`, and of any command's reply.

use serde_json::json;

use super::game::{Event, View};
use crate::{
    games::{colony, minigames, workshop},
    kit::{
        json::{Data, Show, data},
        text::Lang,
    },
};

pub fn view(view: &View, lang: Lang) -> Data {
    match view {
        View::WorkshopHero(heroes) => data(&heroes.selected().ok().map(|hero| hero.data(lang))),
        View::WorkshopArena(view) => data(&view.data(lang)),
        View::WorkshopMail(view) => data(&view.data(lang)),
        View::Hero(view) => data(&view.data(lang)),
        View::Arena(view) => data(&view.data(lang)),
        View::Colony(view) => data(&view.as_ref().map(|view| view.data(lang))),
        View::Mail(view) => data(&view.data(lang)),
    }
}

/// A command's first event says what it did. Most commands have nothing to add to their sentences.
pub fn reply(events: &[Event], lang: Lang) -> Data {
    let own = match events.first() {
        Some(Event::WorkshopHero(event)) => workshop::json::hero_reply(event),
        Some(Event::WorkshopArena(event)) => workshop::json::arena_reply(event),
        Some(Event::WorkshopMail(_)) => workshop::json::mail_reply(&Event::select(events), lang),
        Some(Event::Minigame(minigames::Event::Colony(event))) => colony::json::reply(event),
        _ => None,
    };
    own.unwrap_or_else(|| data(&json!({})))
}
