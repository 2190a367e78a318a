//! A line of text being typed.

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use super::Key;
use crate::rules::is_control;

/// More than any command needs, and little enough to edit at once.
pub const MAX_CHARS: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct TextField {
    pub input: Input,
    /// A suggestion that has not been touched: typing replaces it.
    pub suggested: bool,
    /// Whether text was left out for want of room, until the player has been told.
    pub has_overflowed: bool,
}

impl TextField {
    pub fn suggesting(text: String) -> Self {
        Self { input: Input::new(text), suggested: true, has_overflowed: false }
    }

    pub fn holding(text: String) -> Self {
        Self { input: Input::new(text), suggested: false, has_overflowed: false }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Line breaks become spaces, so a paste can never press Enter.
    pub fn insert(&mut self, text: &str) {
        let kept = if self.suggested { "" } else { self.text() };
        let mut letters: Vec<_> = kept.chars().collect();
        let cursor = self.input.cursor().min(letters.len());
        let room = MAX_CHARS.saturating_sub(letters.len());
        let added: Vec<_> = text.chars().take(room).map(visible).collect();
        self.has_overflowed = text.chars().nth(room).is_some();
        let after = cursor + added.len();
        letters.splice(cursor..cursor, added);
        self.input = Input::new(letters.into_iter().collect()).with_cursor(after);
        self.suggested = false;
    }

    pub fn press(&mut self, key: Key) {
        if let Key::Plain(KeyCode::Char(letter)) = key {
            self.insert(&letter.to_string());
            return;
        }
        let request = match key {
            Key::Plain(KeyCode::Backspace) => InputRequest::DeletePrevChar,
            Key::Plain(KeyCode::Delete) => InputRequest::DeleteNextChar,
            Key::Plain(KeyCode::Left) => InputRequest::GoToPrevChar,
            Key::Plain(KeyCode::Right) => InputRequest::GoToNextChar,
            Key::Plain(KeyCode::Home) | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::Plain(KeyCode::End) | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::WORD_LEFT => InputRequest::GoToPrevWord,
            Key::WORD_RIGHT => InputRequest::GoToNextWord,
            Key::DELETE_WORD => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        self.suggested = false;
        self.input.handle(request);
    }
}

fn visible(letter: char) -> char {
    match letter {
        '\n' | '\r' | '\t' => ' ',
        _ if is_control(letter) => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_moves_by_words() {
        let mut field = TextField::holding("arena buy 2".into());
        for key in [Key::WORD_LEFT, Key::WORD_LEFT, Key::WORD_LEFT, Key::WORD_RIGHT] {
            field.press(key);
        }
        field.insert("*");
        assert_eq!(field.text(), "arena *buy 2");
    }
}
