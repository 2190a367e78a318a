//! The workshop in words.

pub mod arena;
pub mod hero;
pub mod mail;

pub use arena::describe_thing;

use super::game::{Event, NoColony};
use crate::kit::text::{Lang, Say, tr};

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Emptied => tr!(lang, "common-emptied"),
            Self::Founded(names) => {
                tr!(lang, "common-founded", names = lang.list(names), count = names.len())
            }
        }
    }
}

impl Say for NoColony {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, "common-no-colony")
    }
}
