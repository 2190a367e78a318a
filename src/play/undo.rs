//! Taking back commands, in a mode that allows it.

use std::collections::VecDeque;

use crate::{
    games::Game,
    kit::game::{AnyCommand, Scope, Tab},
};

const DEPTH: usize = 200;

/// A command that can be taken back.
pub(super) struct Step {
    pub scope: Scope,
    pub before: Game,
    /// Where the command stands in the log.
    pub entry: usize,
}

impl Step {
    /// None for a command that cannot be taken back.
    pub fn before(command: &AnyCommand, game: &Game, entry: usize) -> Option<Self> {
        game.is_undoable(command).then(|| Self {
            scope: command.scope(),
            before: game.clone(),
            entry,
        })
    }
}

#[derive(Default)]
pub(super) struct History(VecDeque<Step>);

impl History {
    pub fn push(&mut self, step: Step) {
        if self.0.len() == DEPTH {
            self.0.pop_front();
        }
        self.0.push_back(step);
    }

    /// The place of a tab's last step, in a log of so many entries.
    ///
    /// One that changed the whole town must be the last of all, or taking it back would lose what came after.
    pub fn last(&self, tab: Tab, entries: usize) -> Option<usize> {
        let index = self.0.iter().rposition(|step| step.scope.includes(tab))?;
        let Step { scope, entry, .. } = self.0[index];
        (scope != Scope::Town || entry + 1 == entries).then_some(index)
    }

    /// Takes a tab's last step. The later steps move up, since its command leaves the log.
    pub fn pop(&mut self, tab: Tab, entries: usize) -> Option<Step> {
        let index = self.last(tab, entries)?;
        for later in self.0.range_mut(index + 1..) {
            later.entry -= 1;
        }
        self.0.remove(index)
    }
}
