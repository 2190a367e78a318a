//! The separate games that a mode holds, and how each of them was dealt.

use super::{Command, Game, STREET};
use crate::{
    kit::game::{Attempt, Deal, Minigame, Scope, Tab},
    rules::{Keyword, colony::Variant},
};

impl Command {
    /// The attempt that this command starts in place of `current`, if it starts one.
    pub fn next_attempt(&self, current: &Attempt) -> Option<Attempt> {
        match self {
            Self::New(_) => Some(current.following()),
            Self::Again(_) => Some(current.again()),
            Self::Found(names) => Some(current.with_colony(Variant::Classic, names.clone())),
            Self::Choose(variant, names) => Some(current.with_colony(*variant, names.clone())),
            _ => None,
        }
    }
}

impl Game {
    /// One scope for each game: the four tabs of the Minigames, the puzzle's street, or else the whole town.
    pub fn scopes(&self) -> Vec<Scope> {
        match self {
            Self::Minigames(_) => Tab::ALL.iter().copied().map(Scope::Tab).collect(),
            Self::Puzzle(_) => vec![STREET],
            Self::Workshop(_) | Self::Campaign(_) => vec![Scope::Town],
        }
    }

    /// The attempt at one of [`Self::scopes`]. The Workshop has none.
    pub fn attempt_at(&self, scope: Scope) -> Option<&Attempt> {
        match self {
            Self::Workshop(_) => None,
            Self::Minigames(minigames) => Some(minigames.attempt(scope.tab()?)),
            Self::Campaign(campaign) => Some(campaign.attempt()),
            Self::Puzzle(puzzle) => (scope == STREET).then_some(&puzzle.attempt),
        }
    }

    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.scopes().into_iter().filter_map(|scope| self.attempt_at(scope))
    }

    /// The `rules` version of each game.
    pub fn rules(&self) -> Vec<u32> {
        match self {
            Self::Workshop(workshop) => vec![workshop.rules],
            Self::Minigames(_) | Self::Campaign(_) | Self::Puzzle(_) => {
                self.attempts().map(|attempt| attempt.rules).collect()
            }
        }
    }

    /// Whether the scored game at a scope has ended.
    pub fn is_over(&self, scope: Scope) -> bool {
        match self {
            Self::Workshop(_) => false,
            Self::Minigames(minigames) => {
                scope.tab().is_some_and(|tab| minigames.games.progress(tab).over)
            }
            Self::Campaign(campaign) => campaign.progress().over,
            Self::Puzzle(puzzle) => scope == STREET && puzzle.round.progress().over,
        }
    }

    /// Puts an attempt, before its first move, in the place of the game at a scope.
    pub fn deal_as(&mut self, scope: Scope, attempt: Attempt) {
        match (self, scope) {
            (Self::Campaign(campaign), _) => campaign.deal_as(attempt),
            (Self::Puzzle(puzzle), _) => puzzle.deal_as(attempt),
            (Self::Minigames(minigames), Scope::Tab(tab)) => {
                // Only a damaged file holds names that a colony refuses, and its replay then differs.
                let _ = minigames.deal_as(tab, attempt);
            }
            (Self::Minigames(_), Scope::Town) | (Self::Workshop(_), _) => {}
        }
    }

    /// Each of its games as it was before its first move.
    pub fn as_dealt(&self) -> Self {
        let mut dealt = Self::new(self.mode(), self.deal().clone());
        for scope in self.scopes() {
            if let Some(attempt) = self.attempt_at(scope) {
                dealt.deal_as(scope, attempt.clone());
            }
        }
        dealt
    }

    /// A new game of this mode, level and content, whose own seed is that of an attempt.
    pub fn dealt_for(&self, scope: Scope, attempt: &Attempt) -> Self {
        let deal = Deal { seed: attempt.seed, ..self.deal().clone() };
        let mut dealt = Self::new(self.mode(), deal);
        dealt.deal_as(scope, attempt.clone());
        dealt
    }
}
