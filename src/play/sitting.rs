//! What `--record` keeps: every game of a sitting, where a save keeps only the latest.

use super::{recording::Recording, replay::Replay};
use crate::{games::Game, kit::text::Lang};

#[derive(Clone, Debug)]
pub struct Sitting {
    /// The games that were in progress when it began.
    pub(super) first: Game,
    pub(super) recording: Recording,
}

impl Sitting {
    pub fn replay(&self, last: &Game, lang: Lang) -> Replay {
        Replay::spanning(&self.first, last, &self.recording, lang)
    }
}
