//! Characters and their journals in words.

use crate::{
    games::workshop::game::{heroes, heroes::Heroes},
    kit::text::{Describe, Lang, Say, said_by_keyword, tr},
    rules::{
        hero,
        hero::{BadSheet, Deed, Entry, Hero, MAX_HP, Position, Status, Verb},
    },
};

said_by_keyword!(Verb => "hero-verb-");

/// `3 east, 2 north`.
pub fn whereabouts(Position { x, y }: Position, lang: Lang) -> String {
    let ways = [(x, "hero-east", "hero-west"), (y, "hero-north", "hero-south")];
    let mut parts = vec![];
    for (steps, forwards, backwards) in ways {
        if steps != 0 {
            let way = if steps > 0 { forwards } else { backwards };
            parts.push(tr!(lang, way, n = steps.unsigned_abs()));
        }
    }
    if parts.is_empty() { tr!(lang, "hero-at-signpost") } else { parts.join(", ") }
}

impl Say for Deed {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Created { hp, x, y } => tr!(lang, "hero-created", hp, x, y),
            Self::Connected => tr!(lang, "hero-connected"),
            Self::Disconnected => tr!(lang, "hero-disconnected"),
            Self::EnteredCombat => tr!(lang, "hero-entered-combat"),
            Self::LeftCombat => tr!(lang, "hero-left-combat"),
            Self::Became { from, to } => tr!(lang, "hero-became", from, to),
            Self::Hurt { points, hp } => tr!(lang, "hero-hurt", points, hp),
            Self::Healed { points, hp } => tr!(lang, "hero-healed", points, hp),
            Self::Moved { x, y } => tr!(lang, "hero-moved", x, y),
            Self::Took { item, weight } => tr!(lang, "hero-took", item, weight),
            Self::Dropped { item } => tr!(lang, "hero-dropped", item),
            Self::Sent { to, text } => tr!(lang, "hero-sent", to, text),
            Self::Received { from, text } => tr!(lang, "hero-received", from, text),
            Self::Pinged { latency } => tr!(lang, "hero-pinged", latency),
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
        tr!(lang, "hero-summary", name, hp = self.hp(), max = MAX_HP, status = self.status(), x, y)
    }
}

impl Say for heroes::Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            // A message ends as its writer ended it, so it gets no full stop.
            Self::Did { name, deed: deed @ Deed::Sent { .. } } => {
                tr!(lang, "hero-said", name, deed)
            }
            Self::Did { name, deed } => tr!(lang, "hero-did", name, deed),
            Self::Selected { name } => tr!(lang, "hero-selected", name),
            Self::Removed { name } => tr!(lang, "hero-removed", name),
            Self::Imported { name, replaced: false } => tr!(lang, "hero-imported", name),
            Self::Imported { name, replaced: true } => tr!(lang, "hero-replaced", name),
        }
    }
}

impl Say for hero::Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WrongStatus { name, verb, status } => match status {
                Status::Offline => tr!(lang, "hero-not-offline", name, verb),
                Status::Online if *verb == Verb::Connect => tr!(lang, "hero-already-online", name),
                Status::Online => tr!(lang, "hero-not-fighting", name),
                Status::InCombat => tr!(lang, "hero-not-in-combat", name, verb),
                Status::Ko => tr!(lang, "hero-not-ko", name, verb),
            },
            Self::HitPointsOutOfRange { hp } => tr!(lang, "hero-bad-hp", hp, max = MAX_HP),
            Self::NegativeDamage => tr!(lang, "hero-negative-damage"),
            Self::NegativeHealing => tr!(lang, "hero-negative-healing"),
            Self::OffTheMap => tr!(lang, "hero-off-the-map", least = i32::MIN, most = i32::MAX),
            Self::TooHeavy { item, load, capacity } => {
                tr!(lang, "hero-too-heavy", item, load, capacity)
            }
            Self::TooManyItems { limit } => tr!(lang, "hero-too-many-items", limit),
            Self::NoSuchItem { item } => tr!(lang, "hero-no-such-item", item),
        }
    }
}

impl Say for heroes::Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoHero => tr!(lang, "hero-none"),
            Self::Unknown { name } => tr!(lang, "hero-unknown", name),
            Self::NameTaken { name } => tr!(lang, "hero-name-taken", name),
            Self::TooMany { limit } => tr!(lang, "hero-too-many", limit),
            Self::Rule(refusal) | Self::Sheet(BadSheet::Broken(refusal)) => refusal.say(lang),
            Self::Sheet(BadSheet::StatusContradictsHp { hp, status }) => {
                tr!(lang, "hero-bad-status", hp, status)
            }
        }
    }
}

impl Describe for Heroes {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let Ok(hero) = self.selected() else { return vec![tr!(lang, "hero-none")] };
        let bag = hero.bag();
        let count = bag.items().len();
        let mut lines = vec![
            hero.say(lang),
            tr!(lang, "hero-id", id = hero.id().to_string()),
            tr!(lang, "hero-bag", count, load = bag.load(), capacity = bag.capacity()),
        ];
        for item in bag.items() {
            lines.push(tr!(lang, "hero-item", item = item.name(), weight = item.weight()));
        }
        lines.push(tr!(lang, "hero-journal"));
        lines.extend(hero.journal().entries().iter().map(|entry| entry.say(lang)));
        lines
    }
}
