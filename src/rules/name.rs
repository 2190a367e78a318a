//! What players type: names, which match loosely, and free text. Neither can hold a control character.

use std::{borrow::Cow, cmp::Ordering, fmt, hash, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::letters::{fold, is_control, is_invisible, is_space, loosely};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadText {
    #[error("nothing visible")]
    Empty,
    #[error("a control character")]
    Control(char),
    #[error("more than {limit} characters")]
    TooLong { limit: usize },
}

/// No letter takes more bytes than this, even with its accents written apart.
const MAX_BYTES_PER_LETTER: usize = 16;

/// Trims what was typed and makes its spaces plain, if it can be shown and is short enough.
fn tidy(typed: &str, limit: usize) -> Result<String, BadText> {
    let typed = typed.trim_matches(is_space);
    if let Some(control) = typed.chars().find(|letter| is_control(*letter)) {
        return Err(BadText::Control(control));
    }
    // The byte count comes first, so that an enormous text is never normalised.
    let is_enormous = typed.len() > limit * MAX_BYTES_PER_LETTER;
    if is_enormous || (typed.len() > limit && typed.nfc().count() > limit) {
        return Err(BadText::TooLong { limit });
    }
    let is_blank = |letter| is_space(letter) || is_invisible(letter) || is_combining_mark(letter);
    if typed.chars().all(is_blank) {
        return Err(BadText::Empty);
    }
    Ok(typed.replace(is_space, " "))
}

/// Shown as typed, and equal whatever its letter case, composition or style of apostrophe.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Name {
    /// The name as typed, then its folded form. They share one allocation, since an army has 100,000.
    both: Arc<str>,
    /// How many bytes of `both` are the name as typed.
    shown: usize,
}

impl Name {
    pub const LIMIT: usize = 60;

    fn from_tidy(mut name: String) -> Self {
        let shown = name.len();
        name.push_str(&fold(&name));
        Self { both: name.into(), shown }
    }

    /// A name written in the game's own source.
    pub fn literal(name: &'static str) -> Self {
        debug_assert!(tidy(name, Self::LIMIT).is_ok());
        Self::from_tidy(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.both[..self.shown]
    }

    fn key(&self) -> &[u8] {
        &self.both.as_bytes()[self.shown..]
    }

    /// Without its case or accents. Most names have no accent, and so are already kept in that form.
    pub fn loosely(&self) -> Cow<'_, str> {
        let folded = &self.both[self.shown..];
        if folded.is_ascii() { folded.into() } else { loosely(self.as_str()).into() }
    }

    /// `Hunts-3`, with the stem cut short where the whole would pass the limit.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!("-{number}");
        let room = Self::LIMIT - suffix.len();
        let stem = if self.shown <= room {
            self.as_str().to_owned()
        } else {
            self.as_str().nfc().take(room).collect()
        };
        Self::from_tidy(stem + &suffix)
    }
}

impl FromStr for Name {
    type Err = BadText;
    fn from_str(typed: &str) -> Result<Self, BadText> {
        tidy(typed, Self::LIMIT).map(Self::from_tidy)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Name {}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(other.key())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl hash::Hash for Name {
    fn hash<H: hash::Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

/// One line of a player's own words.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Text(Arc<str>);

impl Text {
    pub const LIMIT: usize = 500;

    /// For text that the game itself built around a player's, and so may run longer.
    pub fn within(typed: &str, limit: usize) -> Result<Self, BadText> {
        tidy(&typed.replace('\t', " "), limit).map(|text| Self(text.into()))
    }

    pub fn number(number: u32) -> Self {
        Self(number.to_string().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Text {
    type Err = BadText;
    fn from_str(typed: &str) -> Result<Self, BadText> {
        Self::within(typed, Self::LIMIT)
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        Self(name.as_str().into())
    }
}

macro_rules! written_as_a_string {
    ($($type:ty),+) => {$(
        impl TryFrom<String> for $type {
            type Error = BadText;
            fn try_from(typed: String) -> Result<Self, BadText> {
                typed.parse()
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.pad(self.as_str())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(self.as_str(), out)
            }
        }
    )+};
}
written_as_a_string!(Name, Text);

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap()
    }

    #[test]
    fn names_match_whatever_their_case_composition_spaces_or_apostrophe() {
        assert_eq!(name("ÉLOÏSE"), name("E\u{301}loi\u{308}se"));
        assert_eq!(name("O’Brien"), name("o'brien"));
        assert_eq!(name("Jean\u{a0} Paul "), name("jean paul"));
        assert_eq!(name("Straße"), name("STRASSE"));
        assert_ne!(name("Éloïse"), name("Eloise"));
    }

    #[test]
    fn a_name_is_shown_as_typed() {
        assert_eq!(name("  O’Brien ").as_str(), "O’Brien");
    }

    #[test]
    fn invisible_names_and_control_characters_are_refused() {
        assert_eq!("\u{200b} \u{301}".parse::<Name>(), Err(BadText::Empty));
        assert_eq!("a\u{1b}[2J".parse::<Name>(), Err(BadText::Control('\u{1b}')));
        assert_eq!("a\u{202e}b".parse::<Text>(), Err(BadText::Control('\u{202e}')));
    }

    #[test]
    fn a_numbered_name_can_always_be_typed() {
        let member = name(&"é".repeat(Name::LIMIT)).numbered(10_000);
        assert_eq!(name(member.as_str()), member);
    }
}
