//! A key press, as the key table and `config.toml` name it.

use std::{fmt, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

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

const NAMED: [(&str, KeyCode); 17] = [
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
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
    ("escape", KeyCode::Esc),
];

impl Key {
    /// None for a key's release, which Windows reports too.
    pub fn pressed(event: KeyEvent) -> Option<Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        (event.kind != KeyEventKind::Release).then_some(
            match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
                // Some terminals send Backspace as Ctrl-H, and a line feed arrives as Ctrl-J.
                (KeyCode::Char('h'), true, false) => Self::Plain(KeyCode::Backspace),
                (KeyCode::Char('j'), true, false) => Self::Plain(KeyCode::Enter),
                (KeyCode::Char(letter), true, false) => Self::Ctrl(letter.to_ascii_lowercase()),
                (KeyCode::Char(letter), false, true) => Self::Alt(letter),
                (KeyCode::Tab, ..) if held(KeyModifiers::SHIFT) => Self::Plain(KeyCode::BackTab),
                // Shift is already in the character, and Ctrl with Alt is how Windows reports AltGr.
                (code, ..) => Self::Plain(code),
            },
        )
    }
}

impl FromStr for Key {
    type Err = ();
    fn from_str(written: &str) -> Result<Self, ()> {
        let single = |word: &str| word.parse::<char>().ok().filter(|letter| !is_control(*letter));
        if let Some(letter) = single(written) {
            return Ok(Self::Plain(KeyCode::Char(letter)));
        }
        let name = written.trim().to_lowercase();
        let with = |modifier| single(name.strip_prefix(modifier)?.strip_prefix(['-', '+'])?);
        let named = NAMED
            .iter()
            .find(|(known, _)| letters(known).eq(letters(&name)))
            .map(|(_, code)| *code);
        let function = name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=24).contains(number));
        let plain = named.or(function.map(KeyCode::F)).map(Self::Plain);
        plain.or(with("ctrl").map(Self::Ctrl)).or(with("alt").map(Self::Alt)).ok_or(())
    }
}

/// `page-up`, `page_up` and `pageup` are one name.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|byte| !b"-_+".contains(byte))
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ctrl(letter) => write!(out, "ctrl-{letter}"),
            Self::Alt(letter) => write!(out, "alt-{letter}"),
            Self::Plain(code) => match (NAMED.iter().find(|(_, named)| named == code), code) {
                (Some((name, _)), _) => out.write_str(name),
                (None, KeyCode::F(number)) => write!(out, "f{number}"),
                (None, code) => write!(out, "{}", code.as_char().unwrap_or('?')),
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
