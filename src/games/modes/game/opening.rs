//! The first position of a game that older rules dealt, and that its seed no longer gives.

use super::Game;
use crate::{
    kit::game::{Scope, Tab},
    rules::Keyword,
};

impl Game {
    /// Whether it holds the first position of `later`'s game at a scope.
    pub fn is_opening_of(&self, later: &Self, scope: Scope) -> bool {
        let attempts = self.attempt_at(scope).zip(later.attempt_at(scope));
        attempts.is_some_and(|(first, later)| {
            !first.begun && first.seed == later.seed && first.rules == later.rules
        })
    }

    /// Takes each of its games back to its first position. One that has lost it stays as it is.
    ///
    /// `start` is where its recording began.
    pub fn rewound(&self, start: &Self) -> Self {
        let (Self::Minigames(own), Self::Minigames(first)) = (self, start) else {
            let opening = if start.is_opening_of(self, Scope::Town) { start } else { self };
            return opening.clone();
        };
        let mut rewound = own.clone();
        for &tab in Tab::ALL {
            if start.is_opening_of(self, Scope::Tab(tab)) {
                rewound.copy_game(tab, first);
            } else if tab == Tab::Hero {
                rewound.rewind_hero();
            }
        }
        Self::Minigames(rewound)
    }
}
