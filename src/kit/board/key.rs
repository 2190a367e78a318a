//! A key press, as the key table and `config.toml` name it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_normalization::UnicodeNormalization;

use crate::{
    kit::text::{Lang, Say},
    rules::is_control,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
    Alt(char),
}

/// A key with two names is written with the first.
const NAMED: [(&str, KeyCode); 17] = [
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("escape", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("shift-tab", KeyCode::BackTab),
    ("space", KeyCode::Char(' ')),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("page-up", KeyCode::PageUp),
    ("page-down", KeyCode::PageDown),
];
const FUNCTION_KEYS: RangeInclusive<u8> = 1..=24;

/// The full-width forms of `!` to `~`, in the same order.
const FULL_WIDTH: RangeInclusive<char> = '！'..='～';

impl Key {
    /// The keys of a move by a word. Ctrl or Alt with an arrow arrives as one of them.
    pub const WORD_LEFT: Self = Self::Alt('b');
    pub const WORD_RIGHT: Self = Self::Alt('f');
    /// Alt with Backspace arrives as this too.
    pub const DELETE_WORD: Self = Self::Ctrl('w');

    /// None for a key's release, which Windows reports too.
    pub fn pressed(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        let shift = event.modifiers.contains(KeyModifiers::SHIFT);
        Some(match event.code {
            // Windows reports AltGr as Ctrl with Alt, and the character is the one that was typed.
            KeyCode::Char(_) if ctrl && alt => Self::Plain(event.code),
            // Some terminals send Backspace as Ctrl-H, and a line feed arrives as Ctrl-J.
            KeyCode::Char('h') if ctrl => Self::Plain(KeyCode::Backspace),
            KeyCode::Char('j') if ctrl => Self::Plain(KeyCode::Enter),
            KeyCode::Char(letter) if ctrl => Self::Ctrl(letter.to_ascii_lowercase()),
            KeyCode::Char(letter) if alt => Self::Alt(letter),
            KeyCode::Tab if shift => Self::Plain(KeyCode::BackTab),
            KeyCode::Left if ctrl || alt => Self::WORD_LEFT,
            KeyCode::Right if ctrl || alt => Self::WORD_RIGHT,
            KeyCode::Backspace if alt => Self::DELETE_WORD,
            code => Self::Plain(code),
        })
    }

    /// The key that was pressed, when an input method has typed it full-width, as `？` or `３`.
    pub fn narrowed(self) -> Self {
        let Self::Plain(KeyCode::Char(letter)) = self else { return self };
        if !FULL_WIDTH.contains(&letter) && letter != '\u{3000}' {
            return self;
        }
        Self::Plain(KeyCode::Char(letter.nfkc().next().unwrap_or(letter)))
    }

    /// Whether a terminal can send it. With Ctrl, other characters come as Tab, Enter, Esc and so on, or alone.
    pub fn can_be_sent(self) -> bool {
        match self {
            Self::Ctrl('h' | 'i' | 'j' | 'm') => false,
            Self::Ctrl(letter) => matches!(letter, 'a'..='z' | '4'..='7'),
            Self::Plain(_) | Self::Alt(_) => true,
        }
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(written: &str) -> Result<Self, ()> {
        // A lone character keeps its case, and may be a space.
        if let Some(letter) = one_character(written) {
            return Ok(Self::Plain(KeyCode::Char(letter)));
        }
        let name = written.trim().to_lowercase();
        if let Some(letter) = character_after("ctrl", &name) {
            return Ok(Self::Ctrl(letter));
        }
        if let Some(letter) = character_after("alt", &name) {
            return Ok(Self::Alt(letter));
        }
        named_key(&name).or_else(|| function_key(&name)).map(Self::Plain).ok_or(())
    }
}

fn one_character(word: &str) -> Option<char> {
    word.parse().ok().filter(|letter| !is_control(*letter))
}

fn character_after(modifier: &str, name: &str) -> Option<char> {
    one_character(name.strip_prefix(modifier)?.strip_prefix(['-', '+'])?)
}

/// `page-up`, `page_up` and `pageup` are one name.
fn named_key(name: &str) -> Option<KeyCode> {
    let joined = name.replace(['-', '_', '+'], "");
    let is_named = |known: &str| known.chars().filter(|sign| *sign != '-').eq(joined.chars());
    let (_, code) = NAMED.iter().find(|(known, _)| is_named(known))?;
    Some(*code)
}

fn function_key(name: &str) -> Option<KeyCode> {
    let number = name.strip_prefix('f')?.parse().ok()?;
    FUNCTION_KEYS.contains(&number).then_some(KeyCode::F(number))
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ctrl(letter) => write!(out, "ctrl-{letter}"),
            Self::Alt(letter) => write!(out, "alt-{letter}"),
            Self::Plain(KeyCode::F(number)) => write!(out, "f{number}"),
            Self::Plain(code) => match NAMED.iter().find(|(_, named)| named == code) {
                Some((name, _)) => out.write_str(name),
                None => write!(out, "{}", code.as_char().unwrap_or('?')),
            },
        }
    }
}

impl Say for Key {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Ctrl(letter) => format!("Ctrl-{}", letter.to_uppercase()),
            Self::Alt(letter) => format!("Alt-{letter}"),
            Self::Plain(KeyCode::Char(letter)) if *letter != ' ' => letter.to_string(),
            Self::Plain(_) => lang
                .try_message(&format!("global-named-{self}"))
                .unwrap_or_else(|| self.to_string().to_uppercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_back_as_it_is_written() {
        for name in ["n", "N", "é", "-", "ctrl-q", "alt--", "f", "f24", "esc", "space", "page-up"]
        {
            assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn a_name_may_be_spelt_in_other_ways() {
        let spellings = [("Ctrl+Q", "ctrl-q"), ("PageUp", "page-up"), ("escape", "esc")];
        for (written, name) in spellings {
            assert_eq!(written.parse::<Key>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn what_is_not_a_key_is_refused() {
        for written in ["", "\t", "f0", "f25", "ctrl-", "ctrl-up", "nn"] {
            assert_eq!(written.parse::<Key>(), Err(()), "{written:?}");
        }
    }

    #[test]
    fn a_full_width_character_is_its_ascii_key_and_no_other_changes() {
        let key = |letter| Key::Plain(KeyCode::Char(letter));
        for (typed, meant) in "？３ｎＮ：\u{3000}²é猫".chars().zip("?3nN: ²é猫".chars())
        {
            assert_eq!(key(typed).narrowed(), key(meant));
        }
    }

    #[test]
    fn on_windows_altgr_types_its_character_and_a_release_does_nothing() {
        let hash = KeyEvent::new(KeyCode::Char('#'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(Key::pressed(hash), Some(Key::Plain(KeyCode::Char('#'))));
        assert_eq!(Key::pressed(KeyEvent { kind: KeyEventKind::Release, ..hash }), None);
    }
}
