//! The four scored games side by side. The minigames and the campaign are both built on it.

use serde::{Deserialize, Serialize};

use super::{
    Command, Event, Minigame, Progress, Refusal, Tab, View, gates::Gates, nursery::Nursery,
    outskirts::Outskirts, round::Round, wrap,
};
use crate::rules::Timestamp;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Quartet {
    pub(super) outskirts: Outskirts,
    pub(super) gates: Gates,
    pub(super) nursery: Nursery,
    pub(super) round: Round,
}

/// Evaluates the same expression on whichever game a tab holds.
macro_rules! on_tab {
    ($quartet:expr, $tab:expr, |$game:ident| $body:expr) => {
        match ($tab, $quartet) {
            (Tab::Hero, Quartet { outskirts: $game, .. }) => $body,
            (Tab::Arena, Quartet { gates: $game, .. }) => $body,
            (Tab::Colony, Quartet { nursery: $game, .. }) => $body,
            (Tab::Mail, Quartet { round: $game, .. }) => $body,
        }
    };
}
pub(super) use on_tab;

impl Quartet {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Outskirts(command) => Ok(self.outskirts.check(command)?),
            Command::Gates(command) => Ok(self.gates.check(command)?),
            Command::Nursery(command) => Ok(self.nursery.check(command)?),
            Command::Round(command) => Ok(self.round.check(command)?),
            _ => Err(Refusal::NotInThisMode),
        }
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Outskirts(command) => wrap(self.outskirts.apply(command, now)),
            Command::Gates(command) => wrap(self.gates.apply(command, now)),
            Command::Nursery(command) => wrap(self.nursery.apply(command, now)),
            Command::Round(command) => wrap(self.round.apply(command, now)),
            _ => Err(Refusal::NotInThisMode),
        }
    }

    /// The command that ends one tab's day.
    pub fn end_day(tab: Tab) -> Command {
        match tab {
            Tab::Hero => Outskirts::END_DAY.into(),
            Tab::Arena => Gates::END_DAY.into(),
            Tab::Colony => Nursery::END_DAY.into(),
            Tab::Mail => Round::END_DAY.into(),
        }
    }

    pub fn moves(&self, tab: Tab) -> Vec<Command> {
        on_tab!(self, tab, |game| game.moves().into_iter().map(Into::into).collect())
    }

    pub fn progress(&self, tab: Tab) -> Progress {
        on_tab!(self, tab, |game| game.progress())
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        on_tab!(self, tab, |game| game.needs_attention())
    }

    pub fn view(&self, tab: Tab) -> View {
        match tab {
            Tab::Hero => View::Outskirts(self.outskirts.view()),
            Tab::Arena => View::Gates(self.gates.view()),
            Tab::Colony => View::Nursery(Some(self.nursery.view())),
            Tab::Mail => View::Round(self.round.view()),
        }
    }
}
