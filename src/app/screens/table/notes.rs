//! The messages under a tab.

use std::collections::VecDeque;

const MAX_NOTES: usize = 200;
/// The characters of a row on the smallest screen.
const ONE_LINE: usize = 78;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Refusal,
    Tip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

#[derive(Default)]
pub struct Notes {
    /// Oldest first.
    all: VecDeque<Note>,
    /// How many of the latest have come since the player's last key.
    fresh: usize,
}

impl Notes {
    pub fn all(&self) -> &VecDeque<Note> {
        &self.all
    }

    pub fn fresh(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.all.iter().skip(self.all.len().saturating_sub(self.fresh))
    }

    pub fn add(&mut self, text: String, tone: Tone) {
        if !text.is_empty() {
            self.all.push_back(Note { text, tone });
            self.fresh += 1;
        }
        if self.all.len() > MAX_NOTES {
            self.all.pop_front();
        }
    }

    /// A refusal answers one key, and is of no use afterwards. The rest stay in the list of messages.
    pub fn put_away(&mut self) {
        self.all.pop_back_if(|last| last.tone == Tone::Refusal);
        self.fresh = 0;
    }

    /// Whether a tip would hide none of them.
    pub fn has_room_for(&self, tip: &str) -> bool {
        let is_short = |text: &str| text.chars().count() <= ONE_LINE;
        self.fresh().all(|note| note.tone == Tone::News && is_short(&note.text) && is_short(tip))
    }
}
