//! The `data` of the Workshop's mail.

use serde::Serialize;
use serde_json::json;

use crate::{
    games::workshop::game::mail::Event,
    kit::{
        json::{Data, Show, data},
        text::{Lang, Say},
    },
    rules::{
        Name, Text,
        mail::{DoorNumber, PostOffice},
    },
};

#[derive(Serialize)]
struct Town<'a> {
    doors: Vec<Door<'a>>,
    book: Vec<Address<'a>>,
    undelivered: Vec<Letter<'a>>,
}

#[derive(Serialize)]
struct Door<'a> {
    number: DoorNumber,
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

impl Show for PostOffice {
    fn data(&self, lang: Lang) -> impl Serialize {
        let doors = self.doors().iter().enumerate().map(|(index, door)| Door {
            number: DoorNumber::at(index),
            label: door.label().say(lang),
            mailbox: door.mailbox().iter().collect(),
        });
        let book = self.book().entries().map(|(name, door)| Address { name, door: *door });
        let tray = self.tray().iter().map(|letter| Letter { to: &letter.to, text: &letter.text });
        Town { doors: doors.collect(), book: book.collect(), undelivered: tray.collect() }
    }
}

pub fn mail_reply(events: &[Event], lang: Lang) -> Option<Data> {
    let reply = match events.first()? {
        Event::Built { door, .. } => json!({ "door": door }),
        Event::Sent { delivery, .. } => {
            json!({ "delivered": delivery.delivered, "knocks": delivery.knocks })
        }
        Event::Ordered { delivery, .. } => json!({
            "delivered": delivery.delivered,
            "knocks": delivery.knocks,
            "replies": replies(events, lang),
        }),
        Event::Settled { .. } | Event::Forwarded(_) | Event::Retried(_) | Event::Replied(_) => {
            return None;
        }
    };
    Some(data(&reply))
}

fn replies(events: &[Event], lang: Lang) -> Vec<String> {
    let mut replies = vec![];
    for event in events {
        if let Event::Replied(reply) = event {
            replies.push(reply.say(lang));
        }
    }
    replies
}
