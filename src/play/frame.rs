//! A tab's `show` at one moment, which can be viewed under any later rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    games::Game,
    kit::{game::Tab, text::Lang},
};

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
    /// Whoever files the frame sets its `after`.
    pub(super) fn of(game: &Game, tab: Tab, lang: Lang) -> Self {
        let shown = game.pane(tab).recorded(lang);
        Self {
            after: 0,
            tab,
            day: game.progress(tab).map(|progress| progress.day),
            data: shown.data.into(),
            text: shown.text.join("\n").into(),
        }
    }

    /// The first frames do not count, since they are as large as the game however young the recording.
    pub(super) fn bytes(&self) -> usize {
        if self.after == 0 { 0 } else { self.data.get().len() + self.text.len() }
    }
}
