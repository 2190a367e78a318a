//! The messages under a tab.

use std::collections::VecDeque;

const MAX_NOTES: usize = 200;
/// A tip waits for a turn whose news fits one line.
const ONE_LINE: usize = 76;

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

/// Oldest first.
#[derive(Default)]
pub struct Notes(VecDeque<Note>);

impl Notes {
    pub fn all(&self) -> &VecDeque<Note> {
        &self.0
    }

    pub fn add(&mut self, text: String, tone: Tone) {
        // A refusal answers one key, and is of no use afterwards.
        self.0.pop_back_if(|last| last.tone == Tone::Refusal);
        if !text.is_empty() {
            self.0.push_back(Note { text, tone });
        }
        if self.0.len() > MAX_NOTES {
            self.0.pop_front();
        }
    }

    pub fn has_room_for_a_tip(&self) -> bool {
        self.0
            .back()
            .is_none_or(|last| last.tone == Tone::News && last.text.chars().count() <= ONE_LINE)
    }
}
