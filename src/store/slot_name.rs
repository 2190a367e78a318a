//! The names of saves.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use crate::{
    kit::game::Mode,
    rules::{Date, Keyword, Seed, Timestamp},
};

/// A save's name. It is a single file name on every system, and never a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlotName(String);

#[derive(Debug, thiserror::Error)]
#[error("not a slot's name")]
pub struct BadSlotName;

impl SlotName {
    const MAX_LETTERS: usize = 60;
    /// Leaves room for the suffixes within a file name's 255 bytes.
    const MAX_BYTES: usize = 200;

    /// Where a mode is saved unless told otherwise. Each date has its own slot.
    pub fn of_mode(mode: Mode, seed: Seed) -> Self {
        if mode.is_dated() {
            Self(format!("{mode}-{}", seed.as_date()))
        } else {
            Self(mode.to_string())
        }
    }

    /// The date of the dated mode's slot that a file's name starts with.
    pub(super) fn date_in(file_name: &str, mode: Mode) -> Option<Date> {
        let rest = file_name.strip_prefix(mode.keyword())?.strip_prefix('-')?;
        rest.get(.."yyyy-MM-dd".len())?.parse().ok()
    }

    /// The name of an archive of this slot. `number` tells apart those of the same second.
    pub(super) fn archived(&self, now: Timestamp, number: u32) -> Self {
        let mut suffix = format!("-{}", now.compact());
        if number > 1 {
            suffix += &format!("-{number}");
        }
        let stem: String = self.0.chars().take(Self::MAX_LETTERS - suffix.len()).collect();
        Self(stem + &suffix)
    }

    /// Whether [`Self::archived`] could have made this name.
    pub(super) fn is_archived(&self) -> bool {
        let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let numbers = self.0.rsplit('-').take_while(|part| is_number(part));
        let widths_from_the_end: Vec<_> = numbers.map(str::len).collect();
        matches!(widths_from_the_end[..], [6, 8, ..] | [_, 6, 8, ..])
    }
}

/// Windows reserves these names, whatever their extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim().to_ascii_lowercase();
    let is_port = stem.len() == 4
        && (stem.starts_with("com") || stem.starts_with("lpt"))
        && stem.ends_with(char::is_numeric);
    is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

impl FromStr for SlotName {
    type Err = BadSlotName;

    fn from_str(typed: &str) -> Result<Self, BadSlotName> {
        let name: String = typed.trim().replace('’', "'").nfc().collect();
        let is_allowed = |letter: char| letter.is_alphanumeric() || " -_'.".contains(letter);
        let is_plain = name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed);
        let is_short = name.chars().count() <= Self::MAX_LETTERS && name.len() <= Self::MAX_BYTES;
        if is_plain && is_short && !is_windows_device(&name) {
            Ok(Self(name))
        } else {
            Err(BadSlotName)
        }
    }
}

impl fmt::Display for SlotName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}
