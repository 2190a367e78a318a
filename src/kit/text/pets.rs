//! The voice of each kind of tamagoshi, in a game and in the garden alike.

use super::Lang;
use crate::rules::Name;

/// How many lines a kind has for a quiet moment.
const QUIET_LINES: usize = 4;

/// One of a kind's own lines, such as `delighted`. A kind from a pack has none.
pub fn own_line(kind: &Name, line: &str, lang: Lang) -> Option<String> {
    lang.try_message(&format!("garden-voice-{kind}-{line}"))
}

/// What a kind says in a quiet moment. Any number picks a line.
pub fn quiet_line(kind: &Name, turn: usize, lang: Lang) -> Option<String> {
    own_line(kind, &format!("content-{}", turn % QUIET_LINES), lang)
}
