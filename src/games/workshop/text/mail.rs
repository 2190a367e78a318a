//! The post office in words.

use crate::{
    games::workshop::game::mail::Event,
    kit::text::{Describe, Lang, Say, tr},
    rules::mail::{BROADCAST, PostOffice, Refusal, Reply, Reposting},
};

impl Say for Reply {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Greeting(label) => tr!(lang, "mail-greeting", label),
            Self::Letter(text) => text.to_string(),
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Built { door, label } | Self::Settled { door, label } => {
                tr!(lang, "mail-door-is", door, label)
            }
            Self::Forwarded(Reposting { delivered, undelivered: 0, .. }) => {
                tr!(lang, "mail-forwarded", delivered)
            }
            Self::Forwarded(Reposting { undelivered, .. }) => {
                tr!(lang, "mail-not-forwarded", undelivered)
            }
            Self::Retried(Reposting { first: None, .. }) => tr!(lang, "mail-tray-empty"),
            Self::Retried(Reposting { delivered, undelivered, untried: 0, .. }) => {
                tr!(lang, "mail-retried", delivered, undelivered)
            }
            Self::Retried(Reposting { delivered, untried, .. }) => {
                tr!(lang, "mail-retried-some", delivered, untried)
            }
            Self::Sent { to, delivery } | Self::Ordered { to, delivery } => {
                let knocks = tr!(lang, "mail-knocks", knocks = delivery.knocks);
                match delivery.delivered[..] {
                    [] if matches!(self, Self::Sent { .. }) => {
                        tr!(lang, "mail-undelivered", to, knocks)
                    }
                    [] => tr!(lang, "mail-order-lost", to, knocks),
                    [door] => tr!(lang, "mail-delivered", to, door, knocks),
                    _ => tr!(lang, "mail-broadcast", count = delivery.delivered.len(), knocks),
                }
            }
            Self::Replied(reply) => tr!(lang, "mail-reply", reply),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::ReservedName => tr!(lang, "mail-reserved", name = BROADCAST),
            Self::NoSuchDoor { door, doors } => tr!(lang, "mail-no-such-door", door, doors),
            Self::NotAHouse { door } => tr!(lang, "mail-not-a-house", door),
            Self::TooManyDoors { limit } => tr!(lang, "mail-too-many-doors", limit),
            Self::TooManyLetters { limit } => tr!(lang, "mail-too-many-letters", limit),
        }
    }
}

impl Describe for PostOffice {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let mut lines = vec![tr!(lang, "mail-town", doors = self.doors().len())];
        for (door, behind) in (1_usize..).zip(self.doors()) {
            lines.push(tr!(
                lang,
                "mail-door",
                door,
                label = behind.label(),
                letters = behind.mailbox().len()
            ));
            lines.extend(behind.mailbox().iter().map(|text| tr!(lang, "mail-letter", text)));
        }
        lines.extend(
            self.book().entries().map(|(name, door)| tr!(lang, "mail-book-entry", name, door)),
        );
        lines.extend(
            self.tray()
                .iter()
                .map(|letter| tr!(lang, "mail-tray-entry", to = letter.to, text = letter.text)),
        );
        lines
    }
}
