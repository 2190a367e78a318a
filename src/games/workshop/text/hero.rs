//! What the Workshop's heroes do, and are refused, in words.

use crate::{
    games::workshop::game::{heroes, heroes::Heroes},
    kit::text::{Describe, Lang, Say, said_by_keyword, tr},
    rules::{
        hero,
        hero::{Deed, MAX_HP, Position, Status, Verb},
    },
};

said_by_keyword!(Verb => "workshop-hero-verb-");

/// `3 east, 2 north`.
pub fn whereabouts(Position { x, y }: Position, lang: Lang) -> String {
    let ways = [
        (x, "workshop-hero-east", "workshop-hero-west"),
        (y, "workshop-hero-north", "workshop-hero-south"),
    ];
    let mut parts = vec![];
    for (steps, forwards, backwards) in ways {
        if steps != 0 {
            let way = if steps > 0 { forwards } else { backwards };
            parts.push(tr!(lang, way, n = steps.unsigned_abs()));
        }
    }
    if parts.is_empty() { tr!(lang, "workshop-hero-at-signpost") } else { parts.join(", ") }
}

impl Say for heroes::Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            // A message ends as its writer ended it, so it gets no full stop.
            Self::Did { name, deed: deed @ Deed::Sent { .. } } => {
                tr!(lang, "workshop-hero-said", name, deed)
            }
            Self::Did { name, deed } => tr!(lang, "workshop-hero-did", name, deed),
            Self::Selected { name } => tr!(lang, "workshop-hero-selected", name),
            Self::Removed { name } => tr!(lang, "workshop-hero-removed", name),
            Self::Imported { name, replaced: false } => tr!(lang, "workshop-hero-imported", name),
            Self::Imported { name, replaced: true } => tr!(lang, "workshop-hero-replaced", name),
        }
    }
}

impl Say for hero::Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WrongStatus { name, verb, status } => match status {
                Status::Offline => tr!(lang, "workshop-hero-not-offline", name, verb),
                Status::Online if *verb == Verb::Connect => {
                    tr!(lang, "workshop-hero-already-online", name)
                }
                Status::Online => tr!(lang, "workshop-hero-not-fighting", name),
                Status::InCombat => tr!(lang, "workshop-hero-not-in-combat", name, verb),
                Status::Ko => tr!(lang, "workshop-hero-not-ko", name, verb),
            },
            Self::HitPointsOutOfRange { hp } => tr!(lang, "workshop-hero-bad-hp", hp, max = MAX_HP),
            Self::NegativeDamage => tr!(lang, "workshop-hero-negative-damage"),
            Self::NegativeHealing => tr!(lang, "workshop-hero-negative-healing"),
            Self::OffTheMap => {
                tr!(lang, "workshop-hero-off-the-map", least = i32::MIN, most = i32::MAX)
            }
            Self::TooHeavy { item, load, capacity } => {
                tr!(lang, "workshop-hero-too-heavy", item, load, capacity)
            }
            Self::TooManyItems { limit } => tr!(lang, "workshop-hero-too-many-items", limit),
            Self::NoSuchItem { item } => tr!(lang, "workshop-hero-no-such-item", item),
        }
    }
}

impl Say for heroes::Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoHero => tr!(lang, "workshop-hero-none"),
            Self::Unknown { name } => tr!(lang, "workshop-hero-unknown", name),
            Self::NameTaken { name } => tr!(lang, "workshop-hero-name-taken", name),
            Self::TooMany { limit } => tr!(lang, "workshop-hero-too-many", limit),
            Self::Rule(refusal) => refusal.say(lang),
            Self::Sheet(rule) => rule.say(lang),
        }
    }
}

impl Describe for Heroes {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let Ok(hero) = self.selected() else { return vec![tr!(lang, "workshop-hero-none")] };
        let bag = hero.bag();
        let count = bag.items().len();
        let mut lines = vec![
            hero.say(lang),
            tr!(lang, "workshop-hero-id", id = hero.id().to_string()),
            tr!(lang, "workshop-hero-bag", count, load = bag.load(), capacity = bag.capacity()),
        ];
        for item in bag.items() {
            lines.push(tr!(lang, "workshop-hero-item", item = item.name(), weight = item.weight()));
        }
        lines.push(tr!(lang, "workshop-hero-journal"));
        lines.extend(hero.journal().entries().iter().map(|entry| entry.say(lang)));
        lines
    }
}
