//! Any minigame's events, refusals and reasons in words.

use super::game::{Event, Reason, Refusal};
use crate::kit::text::{Lang, Say};

macro_rules! said_by_its_game {
    ($($type:ty),+) => {$(
        impl Say for $type {
            fn say(&self, lang: Lang) -> String {
                match self {
                    Self::Hero(inner) => inner.say(lang),
                    Self::Arena(inner) => inner.say(lang),
                    Self::Colony(inner) => inner.say(lang),
                    Self::Mail(inner) => inner.say(lang),
                }
            }
        }
    )+};
}
said_by_its_game!(Event, Refusal, Reason);
