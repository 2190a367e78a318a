//! What the games in progress remember of themselves: every accepted command, and a frame for each dawn.

use std::sync::Arc;

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{entry::Entry, frame::Frame, setup::Setup};
use crate::{
    games::Game,
    kit::{
        game::{Attempt, Scope, Tab},
        text::Lang,
    },
    rules::Timestamp,
};

/// Past about this many bytes a recording starts again from the present, so that saving stays quick.
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    pub began: Timestamp,
    #[serde(default)]
    pub(super) setup: Setup,
    /// The state that it had to start again from. Most go back to the deal, and need none.
    pub(super) start: Option<Arc<Game>>,
    /// How many games each tab had before the present one.
    #[serde(default)]
    earlier_games: [u32; 4],
    /// The tab of the latest command that had one.
    #[serde(default)]
    pub last_tab: Option<Tab>,
    pub log: Vector<Entry>,
    pub(super) frames: Vector<Frame>,
    /// The size of the log and the frames, once it has been worked out.
    #[serde(skip)]
    bytes: Option<usize>,
}

impl Recording {
    pub fn new(began: Timestamp) -> Self {
        Self {
            began,
            setup: Setup::default(),
            start: None,
            earlier_games: [0; 4],
            last_tab: None,
            log: Vector::new(),
            frames: Vector::new(),
            bytes: None,
        }
    }

    /// Makes ready for a command. Returns whether it had to forget all the earlier ones.
    pub(super) fn prepare(&mut self, game: &Game, now: Timestamp, lang: Lang) -> bool {
        let is_full = self.bytes() > MAX_BYTES;
        if is_full {
            let start = Some(Arc::new(game.clone()));
            *self = Self { start, earlier_games: self.earlier_games, ..Self::new(now) };
        }
        if self.frames.is_empty() && self.log.is_empty() {
            self.add_frames(game.mode().tabs().iter().map(|tab| Frame::of(game, *tab, lang)));
        }
        is_full
    }

    pub(super) fn add_entry(&mut self, entry: Entry) {
        self.bytes = Some(self.bytes() + entry.bytes());
        self.log.push_back(entry);
    }

    /// Adds a frame after the commands so far.
    fn add_frame(&mut self, frame: Frame) {
        let frame = Frame { after: self.log.len(), ..frame };
        self.bytes = Some(self.bytes() + frame.bytes());
        self.frames.push_back(frame);
    }

    pub(super) fn add_frames(&mut self, frames: impl IntoIterator<Item = Frame>) {
        for frame in frames {
            self.add_frame(frame);
        }
    }

    fn bytes(&self) -> usize {
        self.bytes.unwrap_or_else(|| {
            let entries = self.log.iter().map(Entry::bytes);
            let frames = self.frames.iter().map(Frame::bytes);
            entries.chain(frames).sum()
        })
    }

    /// Forgets the frames that the commands from this one on have brought.
    pub(super) fn forget_frames_after(&mut self, index: usize) {
        self.frames.retain(|frame| frame.after <= index);
    }

    /// Forgets an undone command, and returns it.
    pub(super) fn remove(&mut self, index: usize) -> Entry {
        for frame in self.frames.iter_mut().rev().take_while(|frame| frame.after > index) {
            frame.after -= 1;
        }
        self.log.remove(index)
    }

    /// The same recording with the commands and frames of some tabs only.
    pub(super) fn filtered(&self, is_kept: impl Fn(Option<Tab>) -> bool) -> Self {
        let mut kept =
            Self { log: Vector::new(), frames: Vector::new(), bytes: None, ..self.clone() };
        let mut frames = self.frames.iter().filter(|frame| is_kept(Some(frame.tab))).peekable();
        for (index, entry) in self.log.iter().enumerate() {
            while let Some(frame) = frames.next_if(|frame| frame.after <= index) {
                kept.add_frame(frame.clone());
            }
            if is_kept(entry.tab()) {
                kept.add_entry(entry.clone());
            }
        }
        kept.add_frames(frames.cloned());
        kept
    }

    /// Forgets the game at a scope, whose place `next` has taken.
    pub(super) fn forget(&mut self, scope: Scope, next: &Attempt) {
        *self = self.filtered(|tab| scope != Scope::Town && tab != scope.tab());
        self.count_another_game(scope);
        if let Some(start) = &mut self.start {
            Arc::make_mut(start).redeal(scope, next.clone());
        }
        self.start.take_if(|start| start.attempts().all(|attempt| !attempt.begun));
    }

    /// Which of the scope's games the present one is, from 1.
    pub(super) fn game_number(&self, scope: Scope) -> u32 {
        self.earlier_games[Self::counter(scope)].saturating_add(1)
    }

    pub(super) fn count_another_game(&mut self, scope: Scope) {
        self.earlier_games[Self::counter(scope)] = self.game_number(scope);
    }

    /// A campaign is alone in its recording, so it can use the first tab's counter.
    fn counter(scope: Scope) -> usize {
        scope.tab().map_or(0, |tab| tab as usize)
    }
}
