//! Splits a line into words, and quotes a word so that it splits back the same.

use std::fmt::Display;

use super::ParseError;
use crate::rules::{is_invisible, is_space};

/// What a word processor or a French keyboard makes of a double quote.
const OPENING: [char; 5] = ['"', '“', '”', '„', '«'];
const CLOSING: [char; 4] = ['"', '”', '“', '»'];

fn is_blank(letter: char) -> bool {
    is_space(letter) || letter == '\u{200b}' || letter == '\u{feff}'
}

/// What is left of a line.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(
            line.trim_start_matches(is_blank)
                .trim_end_matches(|letter| is_space(letter) || letter == '\r'),
        )
    }

    pub fn is_empty(self) -> bool {
        self.0.chars().all(|letter| is_blank(letter) || is_invisible(letter))
    }

    pub fn rest(self) -> &'a str {
        self.0
    }

    pub fn next(&mut self) -> Result<Option<String>, ParseError> {
        let (word, rest) = match self.0.chars().next() {
            None => return Ok(None),
            Some(opening) if OPENING.contains(&opening) => {
                let inside = &self.0[opening.len_utf8()..];
                // Straight quotes may hold curly ones, unless those are all that could close them.
                let straight = unquote(inside, &['"']).filter(|_| opening == '"');
                let (word, rest) = straight
                    .or_else(|| unquote(inside, &CLOSING))
                    .ok_or(ParseError::UnclosedQuote)?;
                if !rest.is_empty() && !rest.starts_with(is_blank) {
                    return Err(ParseError::NoSpaceAfterQuote);
                }
                (word, rest)
            }
            Some(_) => {
                let (word, rest) = self.0.split_at(self.0.find(is_space).unwrap_or(self.0.len()));
                (word.to_owned(), rest)
            }
        };
        self.0 = rest.trim_start_matches(is_blank);
        Ok(Some(word))
    }

    /// The rest of the line, without its quotes if it is one quoted word.
    pub fn take_rest(&mut self) -> String {
        let whole = self.0;
        let word = self.next().ok().flatten().filter(|_| self.0.is_empty());
        self.0 = "";
        word.unwrap_or_else(|| whole.to_owned())
    }
}

fn unquote<'a>(inside: &'a str, closing: &[char]) -> Option<(String, &'a str)> {
    let mut word = String::new();
    let mut letters = inside.chars();
    loop {
        match letters.next()? {
            '\\' if letters.as_str().starts_with(['"', '\\']) => word.extend(letters.next()),
            letter if closing.contains(&letter) => return Some((word, letters.as_str())),
            letter => word.push(letter),
        }
    }
}

pub fn quoted(word: &str) -> String {
    if word.is_empty() || word.starts_with(OPENING) || word.contains(is_blank) {
        format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        word.to_owned()
    }
}

/// A command's line, from its keywords and its arguments.
pub fn printed(keywords: &str, arguments: &[&dyn Display]) -> String {
    arguments
        .iter()
        .fold(keywords.to_owned(), |line, argument| line + " " + &quoted(&argument.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(line: &str) -> Result<Vec<String>, ParseError> {
        let mut words = Words::new(line);
        std::iter::from_fn(|| words.next().transpose()).take(9).collect()
    }

    #[test]
    fn every_style_of_quote_keeps_words_together() {
        for line in
            ["a \"Jean Paul\" b", "a “Jean Paul” b", "a\u{a0}«Jean Paul»\tb", "a \"Jean Paul” b"]
        {
            assert_eq!(split(line).unwrap(), ["a", "Jean Paul", "b"], "{line}");
        }
    }

    #[test]
    fn only_a_quote_or_a_backslash_can_be_escaped() {
        assert_eq!(split(r#""a\"b\\c\d" l'ami 5"x"#).unwrap(), [r#"a"b\c\d"#, "l'ami", "5\"x"]);
    }

    #[test]
    fn an_open_quote_is_refused() {
        assert_eq!(split("a \"b c"), Err(ParseError::UnclosedQuote));
    }
}
