//! Splits a terminal's bytes into events.
//!
//! `vte` finds the end of every standard sequence, known or not. What is left here is what only
//! keyboards do: Esc is a key and Alt too, and a few terminals have sequences of their own shape.

mod meaning;
#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

use crossterm::event::{Event, KeyCode};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// No finger follows Esc with another key this fast, so the two are that key with Alt.
const ALT_PATIENCE: Duration = Duration::from_millis(30);
/// The Esc key acts this late, so the wait is about the longest that cannot be felt.
const ESC_PATIENCE: Duration = Duration::from_millis(100);
/// Nobody waits on half a sequence, and its second half would be read as letters.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(500);
/// A paste whose end never comes must not hold the keyboard for ever.
const PASTE_PATIENCE: Duration = Duration::from_secs(5);

/// After Esc, these start a key or a click.
fn starts_a_sequence(byte: u8) -> bool {
    b"[O".contains(&byte)
}

/// After Esc, these start a string, such as the terminal's late answer to another program.
fn starts_a_string(byte: u8) -> bool {
    b"]PX^_".contains(&byte)
}

#[derive(Default)]
pub struct Decoder {
    parser: vte::Parser,
    /// The bytes of an event that is not yet whole.
    pending: Vec<u8>,
    /// Whether an Esc came just before those bytes.
    follows_esc: bool,
    events: Vec<Event>,
}

/// What `vte` found with its last byte.
enum Found {
    Nothing,
    Character,
    Sequence,
}

impl vte::Perform for Found {
    fn print(&mut self, _: char) {
        *self = Self::Character;
    }

    fn execute(&mut self, _: u8) {
        *self = Self::Character;
    }

    fn csi_dispatch(&mut self, _: &vte::Params, _: &[u8], _: bool, _: char) {
        *self = Self::Sequence;
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, _: u8) {
        *self = Self::Sequence;
    }

    fn osc_dispatch(&mut self, _: &[&[u8]], ends_with_a_bell: bool) {
        if ends_with_a_bell {
            *self = Self::Sequence;
        }
    }
}

impl Decoder {
    /// Takes in the bytes of one read, which came after some silence.
    pub fn feed(&mut self, bytes: &[u8], silence: Duration) {
        let goes_on = bytes.first().is_none_or(|byte| starts_a_sequence(*byte));
        if self.pending == [ESC] && silence > ALT_PATIENCE && !goes_on {
            self.stop_waiting();
        }
        for &byte in bytes {
            self.push(byte);
        }
    }

    /// How long to wait for the rest of an event. None when no event has begun.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] => Some(ESC_PATIENCE),
            [ESC, letter] if starts_a_string(letter) => Some(ESC_PATIENCE),
            _ if self.is_pasting() => Some(PASTE_PATIENCE),
            _ => Some(SEQUENCE_PATIENCE),
        }
    }

    /// Makes what it can of an event whose rest has not come.
    pub fn stop_waiting(&mut self) {
        let event = match self.pending[..] {
            [ESC] => Some(Event::Key(KeyCode::Esc.into())),
            [ESC, letter] => meaning::of(&[letter]).as_ref().and_then(meaning::with_alt),
            _ if self.is_pasting() => meaning::of(&[&self.pending, PASTE_END].concat()),
            _ => None,
        };
        self.finish(event);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }

    fn push(&mut self, byte: u8) {
        if self.pending == [ESC] && !starts_a_sequence(byte) && !starts_a_string(byte) {
            // This Esc may be Alt for what comes next. One that came before it was the Esc key.
            self.finish(None);
            self.follows_esc = true;
        } else if self.is_interrupted_by(byte) {
            self.stop_waiting();
        }
        self.pending.push(byte);
        match self.advance(byte) {
            Found::Nothing => {}
            // `vte` drops a sequence that it finds absurd without a word, so this byte came after one.
            Found::Character if self.pending[0] == ESC => {
                self.finish(None);
                self.push(byte);
            }
            Found::Character | Found::Sequence => self.finish(meaning::of(&self.pending)),
        }
    }

    fn advance(&mut self, byte: u8) -> Found {
        let ends_if = |is_whole| if is_whole { Found::Sequence } else { Found::Nothing };
        let byte = match &self.pending[..] {
            paste if self.is_pasting() => return ends_if(paste.ends_with(PASTE_END)),
            // The oldest kind of mouse report has three raw bytes: the button, the column and the row.
            [ESC, b'[', b'M', report @ ..] => return ends_if(report.len() == 3),
            // F1 to F5 on the Linux console.
            [ESC, b'[', b'[', letter @ ..] => return ends_if(letter.len() == 1),
            // Shift with Home, Delete and their neighbours in rxvt.
            [ESC, b'[', b'1'..=b'9', b'$'] | [ESC, b'[', b'1'..=b'9', b'0'..=b'9', b'$'] => {
                return Found::Sequence;
            }
            // From a keyboard, `ESC O` takes parameters as `ESC [` does.
            [ESC, b'O'] => b'[',
            _ => byte,
        };
        let mut found = Found::Nothing;
        self.parser.advance(&mut found, &[byte]);
        found
    }

    /// Whether a byte starts a new event, although the last one is not whole.
    fn is_interrupted_by(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] => false,
            _ if self.is_pasting() => false,
            [ESC, b'[', b'M', ..] => byte == ESC,
            [ESC, letter, ..] if starts_a_string(letter) => {
                byte < b' ' && ![ESC, BELL].contains(&byte)
            }
            [ESC, ..] => byte.is_ascii_control() || !byte.is_ascii(),
            // The rest of a character in UTF-8.
            [_, ..] => !(0x80..0xc0).contains(&byte),
        }
    }

    fn is_pasting(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    /// Gives out what the pending bytes meant, if anything, and starts afresh.
    fn finish(&mut self, event: Option<Event>) {
        let with_alt = event.as_ref().filter(|_| self.follows_esc).and_then(meaning::with_alt);
        if self.follows_esc && with_alt.is_none() {
            self.events.push(Event::Key(KeyCode::Esc.into()));
        }
        self.events.extend(with_alt.or(event));
        *self = Self { events: self.take_events(), ..Self::default() };
    }
}
