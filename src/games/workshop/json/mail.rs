//! The `data` of the Workshop's mail.

use serde::Serialize;
use serde_json::json;

use crate::{
    games::workshop::game::mail,
    kit::{
        json::{Data, Show, data},
        text::{Lang, Say},
    },
    rules::{
        Name, Text,
        mail::{DoorNumber, PostOffice},
    },
};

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
