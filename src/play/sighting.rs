//! A deal whose secrets a profile has seen is practice, however it is reached. This names those secrets.

use super::recording::Recording;
use crate::{
    games::{Game, Mode},
    kit::game::Scope,
    rules::{Keyword, Seed},
};

/// What one seed hides on one tab. The level makes little difference to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    pub seed: Seed,
    /// The tab, or the mode if it has secrets of its own.
    pub of: &'static str,
}

impl Secret {
    pub fn all_of(mode: Mode, scope: Scope, seed: Seed) -> Vec<Self> {
        if !mode.spec().shares_secrets {
            return vec![Self { seed, of: mode.keyword() }];
        }
        scope.tabs().map(|tab| Self { seed, of: tab.keyword() }).collect()
    }
}

/// A game that has just been dealt or begun, for the profile to look up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub scope: Scope,
    pub secrets: Vec<Secret>,
    /// Tells it from the other games of its save.
    pub game: String,
    /// Secrets come out from the first move on.
    pub is_begun: bool,
}

impl Sighting {
    /// None where there is no scored game, or it is over.
    pub fn of(game: &Game, scope: Scope, recording: &Recording) -> Option<Self> {
        let attempt = game.attempt_at(scope).filter(|_| !game.is_over(scope))?;
        Some(Self {
            scope,
            secrets: Secret::all_of(game.mode(), scope, attempt.seed),
            game: format!("{}-{}", recording.began.compact(), recording.game_number(scope)),
            is_begun: attempt.begun,
        })
    }
}
