//! Speaking to the player of their own keys.

use super::{
    action::{Action, Global},
    keymap::Keymap,
};
use crate::kit::text::{Lang, Say};

/// What is needed to speak to the player: their language and their keys.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub lang: Lang,
    pub keymap: &'a Keymap,
}

/// One entry of the hint bar.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub key: String,
    pub label: String,
    pub available: bool,
}

impl Voice<'_> {
    /// The first key of an action, for use in a sentence.
    pub fn key(self, action: impl Action) -> String {
        self.keymap.binding(action).keys.first().map_or("-".to_owned(), |key| key.say(self.lang))
    }

    pub fn hint(self, action: impl Action) -> KeyHint {
        KeyHint {
            key: self.key(action),
            label: self.keymap.binding(action).label(self.lang),
            available: true,
        }
    }

    /// One hint for several directions, as in `←→ choose`.
    pub fn arrows(self, directions: &[Global], label: String) -> KeyHint {
        KeyHint {
            key: directions.iter().map(|direction| self.key(*direction)).collect(),
            label,
            available: true,
        }
    }
}
