//! A small form. It writes a command line, so it is checked exactly as a typed command is.

use crossterm::event::KeyCode;

use super::{Key, TextField, cycled};
use crate::{kit::command::quoted, rules::Name};

/// A picker lists no more than this. The command line reaches the rest.
pub const MAX_OPTIONS: usize = 300;

#[derive(Clone, Debug)]
pub struct Pick {
    pub label: String,
    /// What it puts in the command. Empty leaves an optional last argument out.
    pub word: String,
    /// Whether the command ends here, so that the later fields are left out.
    pub last: bool,
}

impl Pick {
    pub fn new(label: impl ToString, word: impl ToString) -> Self {
        Self { label: label.to_string(), word: word.to_string(), last: false }
    }
}

impl From<&Name> for Pick {
    fn from(name: &Name) -> Self {
        Self::new(name, name)
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Text(TextField),
    Picker { options: Vec<Pick>, chosen: usize },
}

impl Input {
    pub fn picked(&self) -> Option<&Pick> {
        match self {
            Self::Picker { options, chosen } => options.get(*chosen),
            Self::Text(_) => None,
        }
    }

    fn word(&self) -> String {
        match self {
            Self::Text(field) => field.text().trim().to_owned(),
            Self::Picker { .. } => self.picked().map(|pick| pick.word.clone()).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub label: String,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    start: String,
    pub fields: Vec<Field>,
    pub focus: usize,
}

impl Form {
    /// `start` is the command up to its first field.
    pub fn new(title: String, start: impl ToString) -> Self {
        Self { title, start: start.to_string(), fields: vec![], focus: 0 }
    }

    pub fn text(self, label: String, suggestion: impl ToString) -> Self {
        self.field(label, Input::Text(TextField::suggesting(suggestion.to_string())))
    }

    pub fn picker(self, label: String, options: impl IntoIterator<Item = impl Into<Pick>>) -> Self {
        self.field(
            label,
            Input::Picker {
                options: options.into_iter().take(MAX_OPTIONS).map(Into::into).collect(),
                chosen: 0,
            },
        )
    }

    /// Opens the last picker on one of its options.
    pub fn choosing(mut self, option: usize) -> Self {
        if let Some(Field { input: Input::Picker { options, chosen }, .. }) = self.fields.last_mut()
        {
            *chosen = option.min(options.len().saturating_sub(1));
        }
        self
    }

    /// Puts the keyboard in this field first.
    pub fn focus(self, focus: usize) -> Self {
        Self { focus, ..self }
    }

    fn field(mut self, label: String, input: Input) -> Self {
        self.fields.push(Field { label, input });
        self
    }

    pub fn line(&self) -> String {
        let mut words = vec![];
        for field in &self.fields {
            words.push(field.input.word());
            if field.input.picked().is_some_and(|pick| pick.last) {
                break;
            }
        }
        // Empty fields at the end are optional arguments that were left out.
        let used = words.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1);
        words[..used].iter().fold(self.start.clone(), |line, word| line + " " + &quoted(word))
    }

    pub fn text_field(&mut self) -> Option<&mut TextField> {
        match &mut self.fields.get_mut(self.focus)?.input {
            Input::Text(field) => Some(field),
            Input::Picker { .. } => None,
        }
    }

    pub fn press(&mut self, key: Key) {
        use KeyCode::{BackTab, Char, Down, End, Home, Left, Right, Tab, Up};
        let count = self.fields.len();
        let Some(field) = self.fields.get_mut(self.focus) else { return };
        match (key, &mut field.input) {
            (Key::Plain(Tab | Down), _) | (Key::Plain(Char('j')), Input::Picker { .. }) => {
                self.focus = cycled(self.focus, 1, count)
            }
            (Key::Plain(BackTab | Up), _) | (Key::Plain(Char('k')), Input::Picker { .. }) => {
                self.focus = cycled(self.focus, -1, count)
            }
            (Key::Plain(Right | Char('l' | ' ')), Input::Picker { options, chosen }) => {
                *chosen = cycled(*chosen, 1, options.len())
            }
            (Key::Plain(Left | Char('h')), Input::Picker { options, chosen }) => {
                *chosen = cycled(*chosen, -1, options.len())
            }
            (Key::Plain(Home), Input::Picker { chosen, .. }) => *chosen = 0,
            (Key::Plain(End), Input::Picker { options, chosen }) => {
                *chosen = options.len().saturating_sub(1)
            }
            (_, Input::Text(field)) => field.press(key),
            _ => {}
        }
    }
}
