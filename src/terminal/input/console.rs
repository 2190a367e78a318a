//! Mends the events of a Windows console, which knows no paste and gives an Alt code as a release alone.

use std::{mem, time::Duration};

use crossterm::event::{Event, KeyCode, KeyEventKind};

use crate::kit::board::Key;

/// A long paste comes in pieces, and its last letter must not be taken for a key.
const PASTE_PATIENCE: Duration = Duration::from_millis(50);
/// A dead key has no press either, but its accent comes with the next letter.
const DEAD_KEYS: &str = "¨´¸¯°ˇ˘˙˚˛˝΄";

#[derive(Default)]
pub struct Console {
    /// The keys that are down.
    held: Vec<KeyCode>,
    /// The events that came together, with no release among them.
    burst: Vec<Event>,
}

impl Console {
    pub fn push(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return self.release(key.code),
            Event::Key(key) if !self.held.contains(&key.code) => self.held.push(key.code),
            // Their releases will go to another window.
            Event::FocusLost => self.held.clear(),
            _ => {}
        }
        self.burst.push(event);
    }

    fn release(&mut self, code: KeyCode) {
        let is_off_the_keyboard = |letter: char| !letter.is_ascii() && !DEAD_KEYS.contains(letter);
        if !self.held.is_empty() {
            // A key is released under another name when Shift went up first.
            let index = self.held.iter().position(|held| *held == code);
            self.held.remove(index.unwrap_or(0));
        } else if code.as_char().is_some_and(is_off_the_keyboard) {
            self.burst.push(Event::Key(code.into()));
        }
    }

    /// How long to wait for more of the burst.
    pub fn patience(&self) -> Duration {
        if self.is_a_paste() { PASTE_PATIENCE } else { Duration::ZERO }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        if self.is_a_paste() {
            let text = self.text().collect();
            self.burst.retain(|event| typed(event).is_none());
            self.burst.push(Event::Paste(text));
        }
        mem::take(&mut self.burst)
    }

    /// No hand types two characters in the same instant.
    fn is_a_paste(&self) -> bool {
        self.text().nth(1).is_some()
    }

    fn text(&self) -> impl Iterator<Item = char> {
        self.burst.iter().filter_map(typed)
    }
}

fn typed(event: &Event) -> Option<char> {
    match event.as_key_event().and_then(Key::pressed)? {
        Key::Plain(KeyCode::Enter) => Some('\n'),
        Key::Plain(KeyCode::Tab) => Some('\t'),
        Key::Plain(code) => code.as_char(),
        Key::Ctrl(_) | Key::Alt(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    fn down(letter: char) -> Event {
        let code = if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
        Event::Key(code.into())
    }

    fn up(letter: char) -> Event {
        let key = down(letter).as_key_event().unwrap();
        Event::Key(KeyEvent { kind: KeyEventKind::Release, ..key })
    }

    fn one_by_one(events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        let mut console = Console::default();
        let mut mend = |event| {
            console.push(event);
            assert_eq!(console.patience(), Duration::ZERO);
            console.take_events()
        };
        events.into_iter().flat_map(&mut mend).collect()
    }

    #[test]
    fn keys_that_come_all_at_once_are_a_paste() {
        let mut console = Console::default();
        for event in [down('n'), up('n'), up('É'), down('\n'), up('\n'), down('q'), up('q')] {
            console.push(event);
        }
        assert_eq!(console.take_events(), [Event::Paste("nÉ\nq".into())]);
    }

    #[test]
    fn keys_that_are_typed_or_held_come_at_once_and_once_each() {
        let typed = [down('n'), down('n'), down('é'), up('n'), up('é')];
        assert_eq!(one_by_one(typed), [down('n'), down('n'), down('é')]);
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        assert_eq!(one_by_one([up('É')]), [down('É')]);
        assert_eq!(one_by_one([up('\n'), up('n'), up('¨')]), []);
        assert_eq!(one_by_one([down('2'), up('é'), up('É')]), [down('2'), down('É')]);
    }
}
