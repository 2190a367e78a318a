//! The `data` of the Workshop's hero.

use serde::Serialize;
use serde_json::json;
use uuid::Uuid;

use crate::{
    games::workshop::game::heroes::{self, Heroes},
    kit::{
        json::{Data, Show, data},
        text::{Lang, Say},
    },
    rules::{
        Amount, Name,
        hero::{Deed, Hero, Status},
    },
};

#[derive(Serialize)]
struct Sheet<'a> {
    id: Uuid,
    name: &'a Name,
    hp: u8,
    x: i32,
    y: i32,
    status: Status,
    capacity: Amount,
    load: Amount,
    items: Vec<Item<'a>>,
    journal: Vec<String>,
}

#[derive(Serialize)]
struct Item<'a> {
    name: &'a Name,
    weight: Amount,
}

impl Show for Hero {
    fn data(&self, lang: Lang) -> impl Serialize {
        Sheet {
            id: self.id(),
            name: self.name(),
            hp: self.hp(),
            x: self.position().x,
            y: self.position().y,
            status: self.status(),
            capacity: self.bag().capacity(),
            load: self.bag().load(),
            items: self
                .bag()
                .items()
                .iter()
                .map(|item| Item { name: item.name(), weight: item.weight() })
                .collect(),
            journal: self.journal().entries().iter().map(|entry| entry.say(lang)).collect(),
        }
    }
}

/// Only a ping has a reply of its own.
pub fn hero_reply(event: &heroes::Event) -> Option<Data> {
    let heroes::Event::Did { deed: Deed::Pinged { latency }, .. } = event else { return None };
    Some(data(&json!({ "latency_ms": latency })))
}

impl Show for Heroes {
    fn data(&self, lang: Lang) -> impl Serialize {
        self.selected().ok().map(|hero| hero.data(lang))
    }
}
