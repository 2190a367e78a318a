//! The Mail game in words: what happens, what is refused, and why a hint is given.

mod clue;
mod daily;
mod remark;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use clue::landmark;
pub use clue::{Sign, meaning, question};
pub use daily::{dated, share};
pub use remark::{REMARK_WIDTH, Remark};
pub use verdict::Verdict;
use view::found;
pub use view::{describe_door, describe_letter, describe_stake, introduce, no_post};

use super::game::{Clue, Event, Gossip, Mark, Places, Reason, Refusal, Stake};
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
                        let words = tr!(lang, format!("round-thanks-{known}-{visit}"));
                        tr!(lang, "round-thanked", family, door, words = words.as_str())
                    }
                    _ => tr!(lang, format!("round-welcome-{}", turn % WELCOMES), family, door),
                }
            }
            Self::Delivered { family, door, .. } => tr!(lang, "round-late", family, door),
            Self::WrongDoor { family, door, turn } => {
                tr!(lang, format!("round-rebuff-{}", turn % REBUFFS), family, door)
            }
            Self::Returned { family } => tr!(lang, "round-returned", family),
            Self::StillInTown { family } => tr!(lang, "round-still-in-town", family),
            Self::Office { family, delivery } => match delivery.delivered.first() {
                Some(door) => tr!(lang, "round-office-found", family, door, n = delivery.knocks),
                None => tr!(lang, "round-office-tray", family, n = delivery.knocks),
            },
            Self::Marked { family, door, mark } => match mark {
                Some(Mark::Out) => tr!(lang, "round-marked-out", family, door),
                Some(Mark::In) => tr!(lang, "round-marked-in", family, door),
                None => tr!(lang, "round-unmarked", family, door),
            },
            Self::Asked { building, .. } => {
                tr!(lang, "round-asked", building = landmark(building, lang))
            }
            Self::Broadcast { delivery } => tr!(lang, "round-broadcast", n = delivery.knocks),
            Self::Heard(gossip) => gossip.say(lang),
            Self::SackEmpty { perfect: true } => tr!(lang, "round-perfect"),
            Self::SackEmpty { perfect: false } => tr!(lang, "round-sack-empty"),
            Self::Undelivered { family, place: Some(door) } => {
                tr!(lang, "round-undelivered", family, door)
            }
            Self::Undelivered { family, place: None } => found(family, None, lang),
            Self::Dusk { day, points, worth } => tr!(lang, "round-dusk", day, points, worth),
            Self::Quiet { next_post } => no_post(*next_post, lang),
            Self::Dawn { day, movers } if movers.is_empty() => tr!(lang, "round-dawn-quiet", day),
            Self::Dawn { day, movers } => {
                let movers = movers.iter().map(|family| tr!(lang, "round-the-family", family));
                tr!(lang, "round-dawn", day, movers = lang.list(movers))
            }
            Self::Back { family } => tr!(lang, "round-back", family),
            Self::SomeoneLeft => tr!(lang, "round-someone-left"),
            Self::QuestionsOpen => tr!(lang, "round-questions-open"),
            Self::Over { score } => tr!(lang, "round-over", score),
        }
    }
}

impl Say for Stake {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, self.message, n = self.n)
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "round-no-over"),
            Self::NoLetter { family, sack } => {
                tr!(lang, "round-no-letter", family, sack = lang.list(sack))
            }
            Self::AlreadyDelivered { family } => tr!(lang, "round-no-delivered", family),
            Self::NoSuchDoor { door, doors } => tr!(lang, "round-no-door", door, doors),
            Self::NotAHouse { door } => tr!(lang, "round-no-house", door),
            Self::Occupied { door, family } => tr!(lang, "round-no-occupied", door, family),
            Self::OldHouse { family, door } => tr!(lang, "round-no-old-house", door, family),
            Self::AlreadyTried { family, door } => tr!(lang, "round-no-tried", door, family),
            Self::NobodyLeft => tr!(lang, "round-no-leaver"),
            Self::KnownInTown { family } => tr!(lang, "round-no-in-town", family),
            Self::NoQuestions => tr!(lang, "round-no-questions"),
            Self::NoQuestionAt { door } => tr!(lang, "round-no-question-at", door),
            Self::OrderSpent => tr!(lang, "round-no-order-spent"),
            Self::AllAnswered => tr!(lang, "round-no-all-answered"),
            Self::SackEmpty => tr!(lang, "round-sack-empty"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Clue { gossip: Gossip { clue: Clue::Lit(door), .. }, family, .. } => {
                tr!(lang, "round-why-lit", family, door)
            }
            Self::Clue { gossip, family, other, left } => {
                let mut sentences = vec![gossip.say(lang)];
                if let Some((other, doors)) = other {
                    sentences.push(tr!(lang, "round-given", other, doors));
                }
                sentences.push(conclusion(family, *left, lang));
                sentences.join(" ")
            }
            Self::OnlyLeaver { family } | Self::LastPlace { family, place: None } => {
                tr!(lang, "round-why-leaver", family)
            }
            Self::LastPlace { family, place: Some(door) } => {
                tr!(lang, "round-why-last", family, door)
            }
            Self::Ask { building, family, topic, left } => {
                let building = landmark(building, lang);
                tr!(lang, format!("round-why-ask-{topic}"), building, family, left)
            }
            Self::Broadcast => tr!(lang, "round-why-broadcast"),
            Self::Stuck { family } => tr!(lang, "round-why-stuck", family),
            Self::SackEmpty => tr!(lang, "round-sack-empty"),
        }
    }
}

/// What a clue leaves for a family.
fn conclusion(family: &Name, left: Places, lang: Lang) -> String {
    match left.single() {
        Some(Some(door)) => tr!(lang, "round-so-door", family, door),
        Some(None) => tr!(lang, "round-so-away", family),
        None if left.has(None) => tr!(lang, "round-so-unless", family, left),
        None => tr!(lang, "round-so-doors", family, left),
    }
}
