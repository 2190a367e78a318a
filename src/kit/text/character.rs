//! A character of the base rules in words, and its journal.

use super::{Lang, Say, tr};
use crate::rules::hero::{Deed, Entry, Hero, MAX_HP, Position};

impl Say for Deed {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Created { hp, x, y } => tr!(lang, "workshop-hero-created", hp, x, y),
            Self::Connected => tr!(lang, "workshop-hero-connected"),
            Self::Disconnected => tr!(lang, "workshop-hero-disconnected"),
            Self::EnteredCombat => tr!(lang, "workshop-hero-entered-combat"),
            Self::LeftCombat => tr!(lang, "workshop-hero-left-combat"),
            Self::Became { from, to } => tr!(lang, "workshop-hero-became", from, to),
            Self::Hurt { points, hp } => tr!(lang, "workshop-hero-hurt", points, hp),
            Self::Healed { points, hp } => tr!(lang, "workshop-hero-healed", points, hp),
            Self::Moved { x, y } => tr!(lang, "workshop-hero-moved", x, y),
            Self::Took { item, weight } => tr!(lang, "workshop-hero-took", item, weight),
            Self::Dropped { item } => tr!(lang, "workshop-hero-dropped", item),
            Self::Sent { to, text } => tr!(lang, "workshop-hero-sent", to, text),
            Self::Received { from, text } => tr!(lang, "workshop-hero-received", from, text),
            Self::Pinged { latency } => tr!(lang, "workshop-hero-pinged", latency),
            Self::Noted { text } => text.to_string(),
        }
    }
}

impl Say for Entry {
    fn say(&self, lang: Lang) -> String {
        format!("{} {}", self.at, self.deed.say(lang))
    }
}

impl Say for Hero {
    fn say(&self, lang: Lang) -> String {
        let Position { x, y } = self.position();
        let name = self.name();
        tr!(
            lang,
            "workshop-hero-summary",
            name,
            hp = self.hp(),
            max = MAX_HP,
            status = self.status(),
            x,
            y
        )
    }
}
