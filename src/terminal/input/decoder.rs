//! Finds where each event starts and ends in a terminal's bytes. `terminput` says what it means.
//!
//! The Esc key sends the byte that also starts most other events, so only what follows it, and how
//! soon, can tell them apart.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

const ESC: u8 = 0x1b;
/// After Esc, either of these starts a sequence, such as an arrow or a click.
const INTRODUCERS: [u8; 2] = [b'[', b'O'];
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// The Esc key acts this late, so the wait is about the longest that cannot be felt.
const ESC_PATIENCE: Duration = Duration::from_millis(100);
/// Nobody waits on half a sequence, and its second half would be read as letters.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(500);
/// A paste whose end never comes must not hold the keyboard for ever.
const PASTE_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Decoder {
    /// The bytes of an event that is not yet whole.
    pending: Vec<u8>,
    events: Vec<Event>,
}

impl Decoder {
    /// Takes in the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) {
        // Alt and its letter come in one read, so a letter that comes later is a key of its own.
        if self.pending == [ESC] && bytes.first().is_some_and(|byte| !INTRODUCERS.contains(byte)) {
            self.stop_waiting();
        }
        for &byte in bytes {
            self.push(byte);
        }
    }

    /// How long to wait for the rest of an event. None when no event has begun.
    pub fn patience(&self) -> Option<Duration> {
        if self.pending.is_empty() {
            None
        } else if self.pending == [ESC] {
            Some(ESC_PATIENCE)
        } else if self.is_pasting() {
            Some(PASTE_PATIENCE)
        } else {
            Some(SEQUENCE_PATIENCE)
        }
    }

    /// Makes what it can of an event whose rest has not come.
    pub fn stop_waiting(&mut self) {
        if self.is_pasting() {
            self.pending.extend(PASTE_END);
            self.parse();
        } else if self.pending == [ESC] {
            self.events.push(Event::Key(KeyCode::Esc.into()));
        } else if let [ESC, letter] = self.pending[..]
            && INTRODUCERS.contains(&letter)
        {
            let key = KeyEvent::new(KeyCode::Char(letter.into()), KeyModifiers::ALT);
            self.events.push(Event::Key(key));
        }
        self.pending.clear();
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn push(&mut self, byte: u8) {
        if self.is_interrupted_by(byte) {
            self.stop_waiting();
        }
        self.pending.push(byte);
        if self.pending != [ESC] {
            self.parse();
        }
    }

    /// Whether a byte starts a new event, although the last one is not whole.
    fn is_interrupted_by(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] => false,
            // Enter, Tab, Backspace, Esc and the Ctrl keys have no form with Alt that can be bound.
            [ESC] => byte.is_ascii_control(),
            [ESC, b'[' | b'O', ..] => byte < b' ' && !self.is_pasting(),
            // The rest of a character in UTF-8 is never ASCII.
            [_, ..] => byte.is_ascii(),
        }
    }

    fn is_pasting(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    /// Bytes that mean nothing are dropped.
    fn parse(&mut self) {
        match terminput::Event::parse_from(&self.pending) {
            Ok(None) => {}
            Ok(Some(event)) => {
                self.events.extend(terminput_crossterm::to_crossterm(event));
                self.pending.clear();
            }
            Err(_) => self.pending.clear(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::MouseEventKind;

    use super::*;
    use crate::kit::board::Key;

    /// The events in some reads that are followed by silence. Keys are named as in `config.toml`.
    fn decoded(reads: &[impl AsRef<[u8]>]) -> String {
        let mut decoder = Decoder::default();
        for read in reads {
            decoder.feed(read.as_ref());
        }
        decoder.stop_waiting();
        let names: Vec<_> = decoder.take_events().into_iter().map(name).collect();
        names.join(" ")
    }

    fn name(event: Event) -> String {
        match event {
            Event::Key(key) => Key::pressed(key).unwrap().to_string(),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => "move".to_owned(),
            Event::Mouse(mouse) => format!("click({},{})", mouse.column, mouse.row),
            Event::Paste(text) => format!("paste({text})"),
            other => format!("{other:?}"),
        }
    }

    const EVENTS: [(&str, &str); 17] = [
        ("\x1b", "esc"),
        ("\r", "enter"),
        ("\n", "enter"),
        ("\t", "tab"),
        ("\x7f", "backspace"),
        ("\x08", "backspace"),
        ("\x03", "ctrl-c"),
        ("\x1b[B", "down"),
        ("\x1bOA", "up"),
        ("\x1b[Z", "shift-tab"),
        ("\x1b[6~", "page-down"),
        ("\x1b[1;5C", "right"),
        ("\x1bOP", "f1"),
        ("\x1b[O", "FocusLost"),
        ("\x1b[<0;12;5M", "click(11,4)"),
        ("\x1b[<35;12;5M", "move"),
        ("\x1b[200~é\r\x1b[Bq\x1b[201~", "paste(é\r\x1b[Bq)"),
    ];

    #[test]
    fn any_two_events_in_one_read_both_arrive() {
        for (first, first_name) in EVENTS {
            for (second, second_name) in EVENTS {
                let both = format!("{first}{second}");
                assert_eq!(decoded(&[both]), format!("{first_name} {second_name}"));
            }
        }
    }

    #[test]
    fn an_event_that_is_cut_anywhere_arrives_whole() {
        for (sent, name) in EVENTS.into_iter().chain([("É", "É"), ("€", "€")]) {
            for cut in 0..=sent.len() {
                let (start, end) = sent.as_bytes().split_at(cut);
                assert_eq!(decoded(&[start, end]), name, "cut at {cut}");
            }
        }
    }

    #[test]
    fn esc_and_a_character_are_alt_in_one_read_and_two_keys_in_two() {
        for letter in ["3", "n", "N", "é", "?"] {
            assert_eq!(decoded(&[format!("\x1b{letter}")]), format!("alt-{letter}"));
            assert_eq!(decoded(&["\x1b", letter]), format!("esc {letter}"));
        }
    }

    #[test]
    fn the_characters_that_start_a_sequence_are_keys_when_nothing_follows() {
        assert_eq!(decoded(&["\x1bO"]), "alt-O");
        assert_eq!(decoded(&["\x1b["]), "alt-[");
    }

    #[test]
    fn a_broken_event_does_not_swallow_the_next_key() {
        assert_eq!(decoded(&["\x1b[<35;1\x03"]), "ctrl-c");
        assert_eq!(decoded(&["\x1b[1;\x1b[B"]), "down");
        assert_eq!(decoded(&["\x1b[99~q"]), "q");
        assert_eq!(decoded(&[b"\xe9q\xffn"]), "q n");
    }

    #[test]
    fn a_paste_with_no_end_is_still_text() {
        assert_eq!(decoded(&["\x1b[200~quiche"]), "paste(quiche)");
    }

    #[test]
    fn only_an_unfinished_event_is_waited_for() {
        let mut decoder = Decoder::default();
        decoder.feed(b"n\x1b[B");
        assert_eq!(decoder.patience(), None);
        decoder.feed(b"\x1b");
        assert_eq!(decoder.patience(), Some(ESC_PATIENCE));
    }
}
