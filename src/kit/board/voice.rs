//! Speaking to the player of their own keys.

use super::{
    action::{Action, Global},
    key::Key,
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
    /// Several for the arrows of `←→ choose`.
    pub keys: Vec<Key>,
    pub label: String,
    /// What hovering over it says.
    pub help: Option<String>,
    /// Whether it gives way first when the bar is full.
    pub is_minor: bool,
}

impl KeyHint {
    pub fn new(keys: impl IntoIterator<Item = Key>, label: String) -> Self {
        Self { keys: keys.into_iter().collect(), label, help: None, is_minor: false }
    }

    pub fn minor(self) -> Self {
        Self { is_minor: true, ..self }
    }
}

impl Voice<'_> {
    fn first_key(self, action: impl Action) -> Option<Key> {
        self.keymap.binding(action).keys.first().copied()
    }

    /// The first key of an action, for use in a sentence.
    pub fn key(self, action: impl Action) -> String {
        self.first_key(action).map_or("-".to_owned(), |key| key.say(self.lang))
    }

    pub fn hint(self, action: impl Action) -> KeyHint {
        let binding = self.keymap.binding(action);
        let hint = KeyHint::new(self.first_key(action), binding.label(self.lang));
        KeyHint { help: Some(binding.help(self.lang)), ..hint }
    }

    /// An action's hint, under a label that fits the moment better than its own.
    pub fn hint_as(self, action: impl Action, label: String) -> KeyHint {
        KeyHint::new(self.first_key(action), label)
    }

    /// One hint for several directions, as in `←→ choose`.
    pub fn arrows(self, directions: &[Global], label: String) -> KeyHint {
        KeyHint::new(directions.iter().filter_map(|direction| self.first_key(*direction)), label)
    }
}
