//! The names of saves.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use crate::{
    games::Mode,
    rules::{Date, Keyword, Seed, Timestamp},
};

const EXTENSION: &str = ".json";

/// A save's name, which is never a path. A new one is a plain file name on every system. One that
/// is found on disk, such as a sync tool's conflict copy, is taken as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SlotName {
    file_name: String,
}

#[derive(Debug, thiserror::Error)]
#[error("not a slot's name")]
pub struct BadSlotName;

impl SlotName {
    const MAX_LETTERS: usize = 60;
    /// Leaves room for the suffixes within a file name's 255 bytes.
    const MAX_BYTES: usize = 200;

    fn new(name: impl fmt::Display) -> Self {
        Self { file_name: format!("{name}{EXTENSION}") }
    }

    /// The slot of a file that the folder of saves lists.
    pub(super) fn of_file(file_name: String) -> Self {
        Self { file_name }
    }

    pub(super) fn file_name(&self) -> &str {
        &self.file_name
    }

    fn name(&self) -> &str {
        self.file_name.strip_suffix(EXTENSION).unwrap_or(&self.file_name)
    }

    /// Whether a player who typed this meant it.
    pub(super) fn answers_to(&self, typed: &str) -> bool {
        normalised(self.name()) == normalised(typed)
    }

    /// As much of it as can start the name of another file.
    pub(super) fn as_prefix(&self) -> &str {
        &self.name()[..self.name().floor_char_boundary(Self::MAX_BYTES)]
    }

    /// Where a mode is saved unless told otherwise. Each date has its own slot.
    pub fn of_mode(mode: Mode, seed: Seed) -> Self {
        if mode.is_dated() {
            Self::new(format!("{mode}-{}", seed.as_date()))
        } else {
            Self::new(mode)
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
        let stem: String = self.name().chars().take(Self::MAX_LETTERS - suffix.len()).collect();
        Self::new(stem + &suffix)
    }

    /// Whether [`Self::archived`] could have made this name.
    pub(super) fn is_archived(&self) -> bool {
        let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let numbers = self.name().rsplit('-').take_while(|part| is_number(part));
        let widths_from_the_end: Vec<_> = numbers.map(str::len).collect();
        matches!(widths_from_the_end[..], [6, 8, ..] | [_, 6, 8, ..])
    }
}

fn normalised(name: &str) -> String {
    name.trim().replace('’', "'").nfc().collect()
}

/// Windows reserves these names, whatever their extension.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim().to_ascii_lowercase();
    let number = stem.strip_prefix("com").or(stem.strip_prefix("lpt")).unwrap_or_default();
    let is_port = number.parse().is_ok_and(|digit: char| "0123456789¹²³".contains(digit));
    is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

impl FromStr for SlotName {
    type Err = BadSlotName;

    fn from_str(typed: &str) -> Result<Self, BadSlotName> {
        let name = normalised(typed);
        let is_allowed = |letter: char| letter.is_alphanumeric() || " -_'.".contains(letter);
        let is_plain = name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed);
        let is_short = name.chars().count() <= Self::MAX_LETTERS && name.len() <= Self::MAX_BYTES;
        if is_plain && is_short && !is_windows_device(&name) {
            Ok(Self::new(name))
        } else {
            Err(BadSlotName)
        }
    }
}

impl fmt::Display for SlotName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
