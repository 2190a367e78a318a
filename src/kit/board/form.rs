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
    /// One argument.
    Text(TextField),
    /// Several arguments, split at commas, or where there are none at spaces.
    List(TextField),
    Picker {
        options: Vec<Pick>,
        chosen: usize,
    },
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
    /// What the command would do, or why it would be refused.
    pub outlook: Result<String, String>,
}

impl Form {
    /// `start` is the command up to its first field.
    pub fn new(title: String, start: impl ToString) -> Self {
        Self {
            title,
            start: start.to_string(),
            fields: vec![],
            focus: 0,
            outlook: Ok(String::new()),
        }
    }

    pub fn text(self, label: String, suggestion: impl ToString) -> Self {
        self.field(label, Input::Text(TextField::suggesting(suggestion.to_string())))
    }

    pub fn list(self, label: String, suggestion: impl ToString) -> Self {
        self.field(label, Input::List(TextField::suggesting(suggestion.to_string())))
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
        let words = |field: &Field| match &field.input {
            Input::Text(field) => vec![field.text().trim().to_owned()],
            Input::List(field) => {
                let words = field
                    .text()
                    .split(if field.text().contains(',') { ',' } else { ' ' })
                    .map(str::trim);
                words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
            }
            Input::Picker { options, chosen } => {
                vec![options.get(*chosen).map(|pick| pick.word.clone()).unwrap_or_default()]
            }
        };
        let is_last = |field: &Field| matches!(&field.input, Input::Picker { options, chosen } if options.get(*chosen).is_some_and(|pick| pick.last));
        let used = self.fields.iter().position(is_last).map_or(self.fields.len(), |last| last + 1);
        let mut words: Vec<_> = self.fields[..used].iter().flat_map(words).collect();
        while words.pop_if(|word| word.is_empty()).is_some() {}
        words.iter().fold(self.start.clone(), |line, word| line + " " + &quoted(word))
    }

    pub fn text_field(&mut self) -> Option<&mut TextField> {
        match &mut self.fields.get_mut(self.focus)?.input {
            Input::Text(field) | Input::List(field) => Some(field),
            Input::Picker { .. } => None,
        }
    }

    pub fn press(&mut self, key: Key) {
        use KeyCode::{BackTab, Char, Down, Left, Right, Tab, Up};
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
            (_, Input::Text(field) | Input::List(field)) => field.press(key),
            _ => {}
        }
    }
}
