//! What is kept of a game outside its save.

use super::{recording::Recording, replay::Replay, score::Score};
use crate::{
    games::Game,
    kit::{game::Scope, text::Lang},
    rules::Timestamp,
};

/// A game that has ended, or that the player has left.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// When its save's recording began.
    pub began: Timestamp,
    /// With `began` and its scope, this tells it from every other game of its save.
    pub number: u32,
    pub replay: Replay,
    /// None unless it has just ended.
    pub score: Option<Score>,
}

impl Outcome {
    pub(super) fn of(game: &Game, scope: Scope, recording: &Recording, lang: Lang) -> Self {
        let replay = Replay::of_one_game(game, scope, recording, lang);
        let number = recording.game_number(replay.scope);
        Self { began: recording.began, number, replay, score: None }
    }

    /// The game at a scope, if it has been begun and has not ended.
    pub fn unfinished(
        game: &Game,
        scope: Scope,
        recording: &Recording,
        lang: Lang,
    ) -> Option<Self> {
        let attempt = game.attempt_at(scope);
        let is_begun = attempt.map_or(!recording.log.is_empty(), |attempt| attempt.begun);
        (is_begun && !game.is_over(scope)).then(|| Self::of(game, scope, recording, lang))
    }
}
