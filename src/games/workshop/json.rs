//! The workshop's `data`.

use serde::Serialize;
use serde_json::json;
use uuid::Uuid;

use super::game::{arena::View, heroes, mail};
use crate::{
    kit::{
        json::{Data, Show, data},
        text::{Lang, Say},
    },
    rules::{
        Amount, Name, Text, arena,
        arena::{Body, Power, Thing},
        hero::{Deed, Hero, Status},
        mail::{DoorNumber, PostOffice},
    },
};

impl Show for Hero {
    fn data(&self, lang: Lang) -> impl Serialize {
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

impl Show for View {
    fn data(&self, _: Lang) -> impl Serialize {
        #[derive(Serialize)]
        struct Arena<'a> {
            purse: Amount,
            fatigue: bool,
            units: Vec<&'a Name>,
            weapons: Vec<&'a Name>,
            /// Of all the units together, so that a replay's frames notice a changed blow.
            vitality: Amount,
        }
        let roster = self.arena.roster();
        Arena {
            purse: self.arena.purse(),
            fatigue: self.arena.fatigue(),
            units: roster.free_units().map(|(_, unit)| &unit.name).collect(),
            weapons: roster.armoury().iter().map(|forged| &forged.name).collect(),
            vitality: roster.free_units().map(|(id, _)| roster.figures(id, false).vitality).sum(),
        }
    }
}

pub fn thing(view: &View, thing: Thing) -> Data {
    #[derive(Default, Serialize)]
    struct Shown<'a> {
        name: &'a str,
        kind: String,
        strength: Amount,
        protection: Amount,
        #[serde(skip_serializing_if = "Option::is_none")]
        vitality: Option<Amount>,
        #[serde(rename = "trait", skip_serializing_if = "Option::is_none")]
        feature: Option<&'a Text>,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<&'a Name>,
        #[serde(skip_serializing_if = "Option::is_none")]
        members: Option<Vec<&'a Name>>,
    }
    let roster = view.arena.roster();
    let (Power { strength, protection }, shown) = match thing {
        Thing::Weapon(id) => {
            let forged = roster.forged(id);
            let shown = Shown {
                name: forged.name.as_str(),
                kind: forged.weapon.kind().to_string(),
                ..Shown::default()
            };
            (forged.weapon.power(roster.wielder_vitality(forged), false), shown)
        }
        Thing::Unit(id) => {
            let unit = roster.unit(id);
            let figures = roster.figures(id, view.arena.fatigue());
            let shown = Shown {
                name: unit.name.as_str(),
                vitality: Some(figures.vitality),
                ..Shown::default()
            };
            let shown = match &unit.body {
                Body::Fighter(fighter) => {
                    let weapon = Some(
                        fighter.forged.map_or(fighter.own.kind(), |id| &roster.forged(id).name),
                    );
                    Shown {
                        kind: fighter.race.to_string(),
                        feature: Some(&fighter.feature),
                        weapon,
                        ..shown
                    }
                }
                Body::Group(group) => {
                    let members = Some(
                        group.members.iter().map(|member| &roster.unit(*member).name).collect(),
                    );
                    Shown { kind: group.formation.to_string(), members, ..shown }
                }
            };
            (figures.power, shown)
        }
    };
    data(&Shown { strength, protection, ..shown })
}

impl Show for PostOffice {
    fn data(&self, lang: Lang) -> impl Serialize {
        #[derive(Serialize)]
        struct Town<'a> {
            doors: Vec<Door<'a>>,
            book: Vec<Address<'a>>,
            undelivered: Vec<Letter<'a>>,
        }
        #[derive(Serialize)]
        struct Door<'a> {
            number: usize,
            label: String,
            mailbox: Vec<&'a Text>,
        }
        #[derive(Serialize)]
        struct Address<'a> {
            name: &'a Name,
            door: DoorNumber,
        }
        #[derive(Serialize)]
        struct Letter<'a> {
            to: &'a Name,
            text: &'a Text,
        }
        let doors = (1..).zip(self.doors());
        Town {
            doors: doors
                .map(|(number, it)| Door {
                    number,
                    label: it.label().say(lang),
                    mailbox: it.mailbox().iter().collect(),
                })
                .collect(),
            book: self.book().entries().map(|(name, door)| Address { name, door: *door }).collect(),
            undelivered: self
                .tray()
                .iter()
                .map(|letter| Letter { to: &letter.to, text: &letter.text })
                .collect(),
        }
    }
}

pub fn hero_reply(event: &heroes::Event) -> Option<Data> {
    let heroes::Event::Did { deed: Deed::Pinged { latency }, .. } = event else { return None };
    Some(data(&json!({ "latency_ms": latency })))
}

pub fn arena_reply(event: &arena::Event) -> Option<Data> {
    #[derive(Serialize)]
    struct Struck {
        damage: Amount,
    }
    let arena::Event::Struck { blow, .. } = event else { return None };
    Some(data(&Struck { damage: blow.damage() }))
}

pub fn mail_reply(events: &[mail::Event], lang: Lang) -> Option<Data> {
    let reply = match events.first()? {
        mail::Event::Built { door, .. } => json!({ "door": door }),
        mail::Event::Sent { delivery, .. } => {
            json!({ "delivered": delivery.delivered, "knocks": delivery.knocks })
        }
        mail::Event::Ordered { delivery, .. } => {
            let said = |event: &mail::Event| match event {
                mail::Event::Replied(reply) => Some(reply.say(lang)),
                _ => None,
            };
            let replies: Vec<_> = events.iter().filter_map(said).collect();
            json!({ "delivered": delivery.delivered, "knocks": delivery.knocks, "replies": replies })
        }
        _ => return None,
    };
    Some(data(&reply))
}
