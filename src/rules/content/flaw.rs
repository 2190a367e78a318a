//! What can be wrong with a pack, or with any other TOML file.

use super::{guise::Sort, tastes::Treat};
use crate::rules::{Amount, BadAmount, BadText, Name, keywords};

/// The bytes of a line in which a `Slip` is looked for.
const LONGEST_READ: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// `detail` is the parser's own account, in English.
    Syntax {
        detail: String,
        slip: Option<Slip>,
    },
    RepeatedKey {
        key: String,
    },
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    MissingKey {
        key: &'static str,
    },
    NotATable {
        key: String,
    },
    NotText {
        key: &'static str,
    },
    NotAList {
        key: &'static str,
        limit: usize,
    },
    NotASwitch {
        key: &'static str,
    },
    NotInRange {
        key: &'static str,
        least: u32,
        most: u32,
    },
    BadAmount {
        key: &'static str,
        cause: BadAmount,
    },
    BadName {
        key: &'static str,
        cause: BadText,
    },
    /// `sort` is that of the thing which has the name.
    NameTaken {
        name: Name,
        sort: Sort,
    },
    /// It is none of the weapons, races or runes.
    UnknownName {
        key: &'static str,
        name: Name,
        known: Vec<Name>,
    },
    NotADishAndAToy {
        key: &'static str,
    },
    UnknownDish {
        word: Name,
    },
    UnknownToy {
        word: Name,
    },
    UnknownNature {
        word: Name,
    },
    LovedAndFrownedAt {
        treat: Treat,
    },
    TooMany {
        limit: usize,
    },
    TooManyPacks {
        limit: usize,
    },
    OutOfRange {
        key: &'static str,
        least: Amount,
        most: Amount,
    },
    UnknownWord {
        word: String,
        known: Vec<&'static str>,
    },
    NotInBraces {
        key: &'static str,
        known: Vec<&'static str>,
    },
    /// Neither a word nor a table of one key.
    NotOneCase {
        key: &'static str,
        known: Vec<&'static str>,
    },
    Unfit {
        key: &'static str,
    },
    OneOf {
        keys: [&'static str; 2],
    },
    OnlyWith {
        key: &'static str,
        other: &'static str,
    },
    UnknownPaint {
        letter: char,
    },
    /// Each is in pixels, across and down.
    SpriteTooLarge {
        size: (usize, usize),
        frame: (usize, usize),
    },
    NotTwoDays,
    SecondSum,
    NeedsADeed {
        key: &'static str,
    },
    OnlyOnTheScroll,
    /// A gift that could set off its own trigger for ever.
    EndlessGift,
    BuiltInOnly {
        key: &'static str,
    },
}

keywords!(
    /// A common way to write what is not TOML.
    pub enum Slip {
        DecimalComma = "decimal-comma",
        BareHeading = "bare-heading",
    }
);

impl Slip {
    fn on(line: &str) -> Option<Self> {
        // What is in quotes or in a comment may hold anything.
        let bare: String = line.split(['"', '\'']).step_by(2).collect();
        let bare = bare.split('#').next().unwrap_or_default().trim();
        let is_a_decimal = |it: &[u8]| matches!(it, [b'0'..=b'9', b',', b'0'..=b'9']);
        if let Some((name, _)) = bare.strip_prefix('[').and_then(|it| it.split_once(']')) {
            return (!name.is_ascii() || name.trim().contains(' ')).then_some(Self::BareHeading);
        }
        // In a list with no braces, a comma parts two numbers.
        let is_a_list = bare.contains('[') && !bare.contains('{');
        (!is_a_list && bare.as_bytes().windows(3).any(is_a_decimal)).then_some(Self::DecimalComma)
    }
}

impl Flaw {
    pub fn unless_within(
        key: &'static str,
        amount: Amount,
        least: Amount,
        most: Amount,
    ) -> Result<Amount, Self> {
        if (least..=most).contains(&amount) {
            Ok(amount)
        } else {
            Err(Self::OutOfRange { key, least, most })
        }
    }

    /// Whether the text is not TOML at all.
    pub fn is_syntax(&self) -> bool {
        matches!(self, Self::Syntax { .. })
    }
}

/// Finds the line of a place in a text.
pub struct LineIndex {
    breaks: Vec<usize>,
}

impl LineIndex {
    pub fn of(source: &str) -> Self {
        Self { breaks: source.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    /// Lines count from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.breaks.partition_point(|at| *at < offset) + 1
    }

    /// One of the TOML parser's errors in `source`.
    pub fn mistake(&self, source: &str, error: &toml::de::Error) -> Mistake {
        let span = error.span().unwrap_or_default();
        let line = self.line_at(span.start);
        let flaw = match source.get(span.clone()) {
            Some(key) if error.message() == "duplicate key" => {
                Flaw::RepeatedKey { key: key.into() }
            }
            Some(_) | None => Flaw::Syntax {
                detail: error.message().to_owned(),
                slip: self.text_of(line, source).and_then(Slip::on),
            },
        };
        Mistake { line, flaw }
    }

    /// Only its start, since one long line may hold any number of mistakes.
    fn text_of<'a>(&self, line: usize, source: &'a str) -> Option<&'a str> {
        let start = line.checked_sub(2).map_or(0, |before| self.breaks[before] + 1);
        let end = self.breaks.get(line - 1).copied().unwrap_or(source.len());
        source.get(start..end.min(start + LONGEST_READ))
    }
}
