//! The JSON-to-JSON steps that bring an old file up to date. A released step is never edited.
//!
//! Each folder is named after the format that it produces. A step knows only JSON, never today's
//! types, so it keeps working when those change.

mod format_2;
mod format_3;
mod games;

use serde_json::Value;

/// Turns a file of one format into the next.
pub(super) type Migration = fn(&mut Value);

/// In each list, the step at index `n` turns format `n + 1` into format `n + 2`.
pub(super) const SAVE: &[Migration] = &[format_2::save, format_3::save];
pub(super) const REPLAY: &[Migration] = &[format_2::replay];
pub(super) const COMPANION: &[Migration] = &[format_3::companion];
