//! The Mail game in words: what happens, what is refused, and why a hint is given.

mod clue;
mod daily;
mod remark;
mod serial;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use clue::landmark;
pub use clue::{Sign, meaning, question};
pub use daily::{dated, share, share_exactly};
pub use remark::{REMARK_WIDTH, Remark};
pub use serial::serial;
pub use verdict::Verdict;
use view::found;
pub use view::{describe_door, describe_letter, introduce, no_post};

use super::game::{Clue, Event, Gossip, Mark, Places, Reason, Refusal};
use crate::{
    kit::{
        game::Family,
        text::{Lang, Say, tr},
    },
    rules::Name,
};

/// How many ways there are to tell of a right knock, and of a wrong one.
const WELCOMES: usize = 16;
const REBUFFS: usize = 6;
/// A family answers this many letters in its own voice, before it falls back on the common welcomes.
const THANKS: usize = 4;

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Delivered { family, door, clean: true, visit, turn } => {
                match Family::named(family) {
                    Some(known) if *visit < THANKS => {
                        let words = tr!(lang, format!("mail-thanks-{known}-{visit}"));
                        tr!(lang, "mail-thanked", family, door, words = words.as_str())
                    }
                    _ => tr!(lang, format!("mail-welcome-{}", turn % WELCOMES), family, door),
                }
            }
            Self::Delivered { family, door, .. } => tr!(lang, "mail-late", family, door),
            Self::WrongDoor { family, door, turn } => {
                tr!(lang, format!("mail-rebuff-{}", turn % REBUFFS), family, door)
            }
            Self::Returned { family } => tr!(lang, "mail-returned", family),
            Self::StillInTown { family } => tr!(lang, "mail-still-in-town", family),
            Self::Office { family, delivery } => match delivery.delivered.first() {
                Some(door) => tr!(lang, "mail-office-found", family, door, n = delivery.knocks),
                None => tr!(lang, "mail-office-tray", family, n = delivery.knocks),
            },
            Self::Marked { family, door, mark } => match mark {
                Some(Mark::Out) => tr!(lang, "mail-marked-out", family, door),
                Some(Mark::In) => tr!(lang, "mail-marked-in", family, door),
                None => tr!(lang, "mail-unmarked", family, door),
            },
            Self::Asked { building, .. } => {
                tr!(lang, "mail-asked", building = landmark(building, lang))
            }
            Self::Broadcast { delivery } => tr!(lang, "mail-broadcast", n = delivery.knocks),
            Self::Heard(gossip) => gossip.say(lang),
            Self::SackEmpty { perfect: true } => tr!(lang, "mail-perfect"),
            Self::SackEmpty { perfect: false } => tr!(lang, "mail-sack-empty"),
            Self::Undelivered { family, place: Some(door) } => {
                tr!(lang, "mail-undelivered", family, door)
            }
            Self::Undelivered { family, place: None } => found(family, None, lang),
            Self::Dusk { day, points, worth } => tr!(lang, "mail-dusk", day, points, worth),
            Self::Quiet { next_post } => no_post(*next_post, lang),
            Self::Dawn { day, movers } if movers.is_empty() => tr!(lang, "mail-dawn-quiet", day),
            Self::Dawn { day, movers } => {
                let movers = movers.iter().map(|family| tr!(lang, "mail-the-family", family));
                tr!(lang, "mail-dawn", day, movers = lang.list(movers))
            }
            Self::Back { family } => tr!(lang, "mail-back", family),
            Self::SomeoneLeft => tr!(lang, "mail-someone-left"),
            Self::QuestionsOpen => tr!(lang, "mail-questions-open"),
            Self::Over { score } => tr!(lang, "mail-over", score),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "mail-no-over"),
            Self::NoLetter { family, sack } => {
                tr!(lang, "mail-no-letter", family, sack = lang.list(sack))
            }
            Self::AlreadyDelivered { family } => tr!(lang, "mail-no-delivered", family),
            Self::NoSuchDoor { door, doors } => tr!(lang, "mail-no-door", door, doors),
            Self::NotAHouse { door } => tr!(lang, "mail-no-house", door),
            Self::Occupied { door, family } => tr!(lang, "mail-no-occupied", door, family),
            Self::OldHouse { family, door } => tr!(lang, "mail-no-old-house", door, family),
            Self::AlreadyTried { family, door } => tr!(lang, "mail-no-tried", door, family),
            Self::NobodyLeft => tr!(lang, "mail-no-leaver"),
            Self::KnownInTown { family } => tr!(lang, "mail-no-in-town", family),
            Self::NoQuestions => tr!(lang, "mail-no-questions"),
            Self::NoQuestionAt { door } => tr!(lang, "mail-no-question-at", door),
            Self::OrderSpent => tr!(lang, "mail-no-order-spent"),
            Self::AllAnswered => tr!(lang, "mail-no-all-answered"),
            Self::SackEmpty => tr!(lang, "mail-sack-empty"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Clue { gossip: Gossip { clue: Clue::Lit(door), .. }, family, .. } => {
                tr!(lang, "mail-why-lit", family, door)
            }
            Self::Clue { gossip, family, other, left } => {
                let mut sentences = vec![gossip.say(lang)];
                if let Some((other, doors)) = other {
                    sentences.push(tr!(lang, "mail-given", other, doors));
                }
                sentences.push(conclusion(family, *left, lang));
                sentences.join(" ")
            }
            Self::OnlyLeaver { family } | Self::LastPlace { family, place: None } => {
                tr!(lang, "mail-why-leaver", family)
            }
            Self::LastPlace { family, place: Some(door) } => {
                tr!(lang, "mail-why-last", family, door)
            }
            Self::Ask { building, family, topic, left } => {
                let building = landmark(building, lang);
                tr!(lang, format!("mail-why-ask-{topic}"), building, family, left)
            }
            Self::Broadcast => tr!(lang, "mail-why-broadcast"),
            Self::Stuck { family } => tr!(lang, "mail-why-stuck", family),
            Self::SackEmpty => tr!(lang, "mail-sack-empty"),
        }
    }
}

/// What a clue leaves for a family.
fn conclusion(family: &Name, left: Places, lang: Lang) -> String {
    match left.single() {
        Some(Some(door)) => tr!(lang, "mail-so-door", family, door),
        Some(None) => tr!(lang, "mail-so-away", family),
        None if left.has(None) => tr!(lang, "mail-so-unless", family, left),
        None => tr!(lang, "mail-so-doors", family, left),
    }
}
