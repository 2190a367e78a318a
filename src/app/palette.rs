//! The `:` command line, with completion and history.

use crossterm::event::KeyCode;

use crate::{
    games::{
        Game,
        modes::command::{completions, syntaxes},
    },
    kit::{
        board::{Key, TextField, cycled},
        command::quoted,
    },
    rules::loosely,
};

const MAX_HISTORY: usize = 200;

/// The lines that were entered, oldest first.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<String>);

impl History {
    pub fn remember(&mut self, line: &str) {
        self.0.retain(|earlier| earlier != line);
        self.0.push(line.to_owned());
        if self.0.len() > MAX_HISTORY {
            self.0.remove(0);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub field: TextField,
    /// The words that could end the line.
    pub completions: Vec<String>,
    pub completed: Option<usize>,
    /// The usage and help of the command being typed.
    pub usage: Option<(&'static str, &'static str)>,
    /// The line up to the word being completed.
    stem: String,
    /// How many lines back in the history the field is.
    recalled: usize,
}

impl Palette {
    pub fn new(game: &Game) -> Self {
        let mut palette = Self::default();
        palette.refresh(game);
        palette
    }

    pub fn press(&mut self, key: Key, history: &History, game: &Game) {
        match key {
            Key::Plain(KeyCode::Tab) => self.complete(1),
            Key::Plain(KeyCode::BackTab) => self.complete(-1),
            Key::Plain(KeyCode::Up) => self.recall(1, history),
            Key::Plain(KeyCode::Down) => self.recall(-1, history),
            _ => self.field.press(key),
        }
        // While Tab goes round several words, the list of them must stay as it is.
        let is_cycling = matches!(key, Key::Plain(KeyCode::Tab | KeyCode::BackTab))
            && self.completions.len() > 1;
        if !is_cycling {
            self.refresh(game);
        }
    }

    fn complete(&mut self, by: isize) {
        let count = self.completions.len();
        let next = self.completed.map_or(0, |current| cycled(current, by, count));
        let Some(word) = self.completions.get(next) else { return };
        let space = if count == 1 { " " } else { "" };
        self.field = TextField::holding(format!("{}{word}{space}", self.stem));
        self.completed = Some(next);
    }

    fn recall(&mut self, by: isize, History(lines): &History) {
        self.recalled = self.recalled.saturating_add_signed(by).min(lines.len());
        let line = lines.get(lines.len() - self.recalled);
        self.field = TextField::holding(line.cloned().unwrap_or_default());
    }

    pub fn refresh(&mut self, game: &Game) {
        let line = self.field.text();
        let (stem, begun) = line.split_at(line.rfind(' ').map_or(0, |space| space + 1));
        let typed: Vec<_> = stem.split_whitespace().map(loosely).collect();
        let typed: Vec<_> = typed.iter().map(String::as_str).collect();
        let words = completions(game, &typed, &loosely(begun.trim_start_matches('"')));
        let syntax = syntaxes(game.mode()).find(|syntax| typed.starts_with(&syntax.keywords));
        self.completions = words.iter().map(|word| quoted(word)).collect();
        self.completed = None;
        self.usage = syntax.map(|syntax| (syntax.usage, syntax.help));
        self.stem = stem.to_owned();
    }
}
