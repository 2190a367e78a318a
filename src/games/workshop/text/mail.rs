//! The post office in words.

use crate::{
    games::workshop::game::mail::Event,
    kit::text::{Describe, Lang, Say, tr},
    rules::{
        Name,
        mail::{BROADCAST, Delivery, Door, DoorNumber, PostOffice, Refusal, Reply, Reposting},
    },
};

impl Say for Reply {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Greeting(label) => tr!(lang, "workshop-mail-greeting", label),
            Self::Letter(text) => text.to_string(),
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Built { door, label } | Self::Settled { door, label } => {
                tr!(lang, "workshop-mail-door-is", door, label)
            }
            Self::Forwarded(Reposting { delivered, undelivered: 0, .. }) => {
                tr!(lang, "workshop-mail-forwarded", delivered)
            }
            Self::Forwarded(Reposting { undelivered, .. }) => {
                tr!(lang, "workshop-mail-not-forwarded", undelivered)
            }
            Self::Retried(Reposting { first: None, .. }) => tr!(lang, "workshop-mail-tray-empty"),
            Self::Retried(Reposting { delivered, undelivered, untried: 0, .. }) => {
                tr!(lang, "workshop-mail-retried", delivered, undelivered)
            }
            Self::Retried(Reposting { delivered, untried, .. }) => {
                tr!(lang, "workshop-mail-retried-some", delivered, untried)
            }
            Self::Sent { to, delivery } => {
                say_delivery(to, delivery, "workshop-mail-undelivered", lang)
            }
            Self::Ordered { to, delivery } => {
                say_delivery(to, delivery, "workshop-mail-order-lost", lang)
            }
            Self::Replied(reply) => tr!(lang, "workshop-mail-reply", reply),
        }
    }
}

/// `lost` is the message for when no door accepted.
fn say_delivery(to: &Name, delivery: &Delivery, lost: &str, lang: Lang) -> String {
    let knocks = tr!(lang, "workshop-mail-knocks", knocks = delivery.knocks);
    match delivery.delivered.as_slice() {
        [] => tr!(lang, lost, to, knocks),
        [door] => tr!(lang, "workshop-mail-delivered", to, door, knocks),
        several => tr!(lang, "workshop-mail-broadcast", count = several.len(), knocks),
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::ReservedName => tr!(lang, "workshop-mail-reserved", name = BROADCAST),
            Self::NoSuchDoor { door, doors } => {
                tr!(lang, "workshop-mail-no-such-door", door, doors)
            }
            Self::NotAHouse { door } => tr!(lang, "workshop-mail-not-a-house", door),
            Self::TooManyDoors { limit } => tr!(lang, "workshop-mail-too-many-doors", limit),
            Self::TooManyLetters { limit } => tr!(lang, "workshop-mail-too-many-letters", limit),
        }
    }
}

impl Describe for PostOffice {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let mut lines = vec![tr!(lang, "workshop-mail-town", doors = self.doors().len())];
        for (index, door) in self.doors().iter().enumerate() {
            lines.push(describe_door(DoorNumber::at(index), door, lang));
            for text in door.mailbox() {
                lines.push(tr!(lang, "workshop-mail-letter", text));
            }
        }
        for (name, door) in self.book().entries() {
            lines.push(tr!(lang, "workshop-mail-book-entry", name, door));
        }
        for letter in self.tray() {
            lines.push(tr!(lang, "workshop-mail-tray-entry", to = letter.to, text = letter.text));
        }
        lines
    }
}

pub fn describe_door(number: DoorNumber, door: &Door, lang: Lang) -> String {
    tr!(
        lang,
        "workshop-mail-door",
        door = number,
        label = door.label(),
        letters = door.mailbox().len()
    )
}
