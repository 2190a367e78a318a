//! The first position of a game that older rules dealt, and that its seed no longer gives.

use super::Game;
use crate::kit::game::Scope;

impl Game {
    /// Whether it holds the first position of `later`'s game at a scope.
    pub fn is_opening_of(&self, later: &Self, scope: Scope) -> bool {
        let attempts = self.attempt_at(scope).zip(later.attempt_at(scope));
        attempts.is_some_and(|(first, later)| {
            !first.begun && first.seed == later.seed && first.rules == later.rules
        })
    }
}
