//! A command's declaration, and the typed reading of its arguments.

use std::num::IntErrorKind;

use super::{ParseError, words::Words};
use crate::rules::{Amount, Keyword, Name, Text, is_invisible, loosely};

/// What the game prints around a name, as in "the west gate" or « la porte ouest ». A player may type it too.
const BEFORE_A_NOUN: [&str; 7] = ["the", "unit", "le", "la", "les", "porte", "unite"];
const AFTER_A_NOUN: [&str; 2] = ["gate", "kind"];

fn is_among(words: &[&str], word: &str) -> bool {
    words.contains(&loosely(word).as_str())
}

/// One of the game's own words, without what was quoted with it or joined to it by an apostrophe.
fn bare(noun: &str) -> &str {
    let is_the_noun =
        |word: &&str| !is_among(&BEFORE_A_NOUN, word) && !is_among(&AFTER_A_NOUN, word);
    let words: Vec<_> = noun.split_whitespace().filter(is_the_noun).collect();
    let [word] = words[..] else { return noun };
    match word.split_once(['\'', '’']) {
        Some(("l" | "L", after)) => after,
        Some((before, "" | "s")) => before,
        _ => word,
    }
}

fn as_name(word: &str) -> Result<Name, ParseError> {
    word.parse().map_err(|cause| ParseError::BadName { cause })
}

/// One row of a table of commands. Parsing, `help`, completion and the reference all come from it.
pub struct Spec<C> {
    /// Keywords, then arguments: `arena improve NAME RUNE [N]`.
    pub usage: &'static str,
    /// The id of the message that explains it.
    pub help: &'static str,
    pub parse: fn(&mut Args) -> Result<C, ParseError>,
}

pub const fn spec<C>(
    usage: &'static str,
    help: &'static str,
    parse: fn(&mut Args) -> Result<C, ParseError>,
) -> Spec<C> {
    Spec { usage, help, parse }
}

pub fn is_keyword(word: &&str) -> bool {
    word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
}

pub struct Args<'a> {
    words: Words<'a>,
    usage: &'static str,
    taken: usize,
}

impl<'a> Args<'a> {
    pub fn new(words: Words<'a>, usage: &'static str) -> Self {
        Self { words, usage, taken: 0 }
    }

    fn missing(&self) -> ParseError {
        let what = self.usage.split(' ').skip_while(is_keyword).nth(self.taken).unwrap_or_default();
        ParseError::Missing { what, usage: self.usage }
    }

    pub fn word(&mut self) -> Result<String, ParseError> {
        let word = self.words.next()?.ok_or_else(|| self.missing())?;
        self.taken += 1;
        Ok(word)
    }

    /// The rest of the line, as typed.
    pub fn rest(&mut self) -> Result<String, ParseError> {
        if self.words.is_empty() { Err(self.missing()) } else { Ok(self.words.take_rest()) }
    }

    pub fn name(&mut self) -> Result<Name, ParseError> {
        as_name(&self.word()?)
    }

    fn noun(&mut self) -> Result<String, ParseError> {
        let mut word = self.word()?;
        while is_among(&BEFORE_A_NOUN, &word)
            && let Some(next) = self.words.next()?
        {
            word = next;
        }
        let mut rest = self.words;
        if rest.next()?.is_some_and(|next| is_among(&AFTER_A_NOUN, &next)) {
            self.words = rest;
        }
        Ok(word)
    }

    /// A name that a pack may have given, with or without its article. What is quoted stays whole.
    pub fn term(&mut self) -> Result<Name, ParseError> {
        as_name(&self.noun()?)
    }

    /// A name of the game's own, in any form that the game prints.
    pub fn own_name(&mut self) -> Result<Name, ParseError> {
        as_name(bare(&self.noun()?))
    }

    /// Whether what is left is more than numbers.
    pub fn has_letters(&self) -> bool {
        self.words.rest().contains(char::is_alphabetic)
    }

    /// Every remaining word, up to one more than `most`.
    pub fn names(&mut self, most: usize) -> Result<Vec<Name>, ParseError> {
        let names =
            std::iter::from_fn(|| self.optional(Self::name).transpose()).take(most + 1).collect();
        self.words.take_rest();
        names
    }

    pub fn text(&mut self) -> Result<Text, ParseError> {
        self.rest()?.parse().map_err(|cause| ParseError::BadText { cause })
    }

    fn figure(&mut self) -> Result<String, ParseError> {
        Ok(self.word()?.trim().replace(['−', '–'], "-").replace(is_invisible, ""))
    }

    pub fn amount(&mut self) -> Result<Amount, ParseError> {
        let word = self.figure()?;
        word.parse().map_err(|cause| ParseError::BadAmount { word, cause })
    }

    /// A whole number that fits `T`.
    pub fn whole<T: TryFrom<i128>>(&mut self) -> Result<T, ParseError> {
        let word = self.figure()?;
        match word.parse::<i128>().map_err(|error| *error.kind()) {
            Ok(number) => T::try_from(number).map_err(|_| ParseError::OutOfRange { word }),
            Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
                Err(ParseError::OutOfRange { word })
            }
            Err(_) => Err(ParseError::NotWhole { word }),
        }
    }

    pub fn keyword<K: Keyword>(&mut self) -> Result<K, ParseError> {
        let word = self.noun()?;
        K::find(bare(&word)).ok_or_else(|| ParseError::UnknownWord {
            word,
            known: K::ALL.iter().map(|it| it.keyword()).collect(),
        })
    }

    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        if self.words.is_empty() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn finish(self) -> Result<(), ParseError> {
        if self.words.is_empty() {
            Ok(())
        } else {
            Err(ParseError::Extra { words: self.words.rest().to_owned(), usage: self.usage })
        }
    }
}
