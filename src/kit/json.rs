//! The `data` of a reply. Its shape is a promise to scripts, so each game keeps it apart from its own types.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::text::{Describe, Lang, Length};

/// JSON as text, since a tree of values would turn amounts into floats.
pub type Data = Box<RawValue>;

pub trait Show {
    /// Translated words stand only under the keys `text`, `label` and `journal`, which replays do not compare.
    fn data(&self, lang: Lang) -> impl Serialize;

    /// What a replay keeps. It is taken while a key waits, so it leaves out whatever a bot would have to play for.
    fn recorded(&self, lang: Lang) -> impl Serialize {
        self.data(lang)
    }
}

/// A tab with nothing on it shows `null`.
impl<T: Show> Show for Option<T> {
    fn data(&self, lang: Lang) -> impl Serialize {
        self.as_ref().map(|view| view.data(lang))
    }

    fn recorded(&self, lang: Lang) -> impl Serialize {
        self.as_ref().map(|view| view.recorded(lang))
    }
}

/// A reply, in words and as data.
pub struct Answer {
    pub text: Vec<String>,
    pub data: Data,
}

impl Answer {
    pub fn plain(text: Vec<String>) -> Self {
        Self { text, data: data(&serde_json::json!({})) }
    }

    pub fn of(view: &(impl Describe + Show), length: Length, lang: Lang) -> Self {
        let text = match length {
            Length::Brief => view.summary(lang),
            Length::Full => view.describe(lang),
        };
        Self { text, data: data(&view.data(lang)) }
    }
}

pub fn data(value: &impl Serialize) -> Data {
    to_raw_value(value).expect("the game's own types have no map that JSON cannot hold")
}

/// The fields of two objects, neither of them empty, as one.
pub fn joined(first: &RawValue, second: &RawValue) -> Data {
    let join = || {
        let head = first.get().strip_suffix('}')?;
        let tail = second.get().strip_prefix('{')?;
        RawValue::from_string(format!("{head},{tail}")).ok()
    };
    join().unwrap_or_else(|| first.to_owned())
}
