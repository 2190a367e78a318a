//! Taking back commands in the Workshop.

use std::collections::VecDeque;

use crate::{
    games::{Command, Game, workshop::Workshop},
    kit::game::Tab,
};

const DEPTH: usize = 200;

pub(super) struct Step {
    tab: Tab,
    pub before: Workshop,
    /// Where the command stands in the log.
    pub entry: usize,
}

impl Step {
    /// None for a command that cannot be taken back.
    pub fn before(command: &Command, game: &Game, entry: usize) -> Option<Self> {
        let Game::Workshop(workshop) = game else { return None };
        let is_undoable = matches!(
            command,
            Command::WorkshopHero(_) | Command::WorkshopArena(_) | Command::WorkshopMail(_)
        );
        let tab = command.scope().tab().filter(|_| is_undoable)?;
        Some(Self { tab, before: Workshop::clone(workshop), entry })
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

    pub fn has(&self, tab: Tab) -> bool {
        self.0.iter().any(|step| step.tab == tab)
    }

    /// Takes a tab's last step. The later steps move up, since its command leaves the log.
    pub fn pop(&mut self, tab: Tab) -> Option<Step> {
        let index = self.0.iter().rposition(|step| step.tab == tab)?;
        for later in self.0.range_mut(index + 1..) {
            later.entry -= 1;
        }
        self.0.remove(index)
    }
}
