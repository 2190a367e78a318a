//! What a game remembers of itself: its start, every accepted command, and a frame for each dawn.

use std::sync::Arc;

use imbl::Vector;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    games::{Game, modes::json as show},
    kit::{
        game::{RULES, Tab},
        text::{Describe, Lang},
    },
    rules::{Keyword, Timestamp},
};

/// Past about this many bytes a recording starts again from the present, so that saving stays quick.
pub const MAX_RECORDING: usize = 16 << 20;
/// What a log entry weighs in a file besides its command.
const ENTRY_WEIGHT: usize = 42;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub command: Arc<str>,
}

/// A tab's `show`, which can be viewed under any later rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frame {
    /// How many commands had been played.
    pub after: usize,
    pub tab: Tab,
    pub day: Option<u8>,
    pub data: Arc<RawValue>,
    pub text: Arc<str>,
}

impl Frame {
    pub fn of(game: &Game, tab: Tab, after: usize, lang: Lang) -> Self {
        let view = game.view(tab);
        let data = show::view(&view, lang).into();
        let text = view.describe(lang).join("\n").into();
        Self { after, tab, day: game.progress(tab).map(|progress| progress.day), data, text }
    }
}

impl Frame {
    /// The first frames are as large as the game, however young the recording, so they do not count.
    fn weight(&self) -> usize {
        if self.after == 0 { 0 } else { self.data.get().len() + self.text.len() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// The rules under which it was begun.
    pub rules: u32,
    pub began: Timestamp,
    /// The game before the first command. It is taken only then, to keep start-up short.
    pub start: Option<Arc<Game>>,
    pub log: Vector<Entry>,
    frames: Vector<Frame>,
    #[serde(skip)]
    weight: Option<usize>,
}

impl Recording {
    pub fn new(began: Timestamp) -> Self {
        Self {
            rules: RULES,
            began,
            start: None,
            log: Vector::new(),
            frames: Vector::new(),
            weight: None,
        }
    }

    pub(super) fn begin(&mut self, game: &Game, lang: Lang) {
        self.start = Some(Arc::new(game.clone()));
        Tab::ALL.iter().for_each(|tab| self.add_frame(game, *tab, lang));
    }

    pub(super) fn add_command(&mut self, at: Timestamp, command: String) {
        *self.weight() += command.len() + ENTRY_WEIGHT;
        self.log.push_back(Entry { at, command: command.into() });
    }

    pub(super) fn add_frame(&mut self, game: &Game, tab: Tab, lang: Lang) {
        let after = self.log.len();
        let frame = Frame::of(game, tab, after, lang);
        *self.weight() += frame.weight();
        self.frames.push_back(frame);
    }

    pub(super) fn frames(&self) -> Vec<Frame> {
        self.frames.iter().cloned().collect()
    }

    /// Forgets an undone command.
    pub(super) fn remove(&mut self, index: usize) {
        self.log.remove(index);
        self.frames
            .iter_mut()
            .rev()
            .take_while(|frame| frame.after > index)
            .for_each(|frame| frame.after -= 1);
    }

    pub(super) fn is_full(&mut self) -> bool {
        *self.weight() > MAX_RECORDING
    }

    fn weight(&mut self) -> &mut usize {
        self.weight.get_or_insert_with(|| {
            let frames = self.frames.iter().map(Frame::weight);
            self.log.iter().map(|entry| entry.command.len() + ENTRY_WEIGHT).chain(frames).sum()
        })
    }
}
