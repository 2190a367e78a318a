//! A hint that has been asked for. The planner thinks off the screen's thread, on a copy of the game.

use crate::{
    games::{Command, Game, Refusal},
    kit::{game::Scope, text::Lang},
    play,
};

/// Tells which question an answer is to. Only the latest is of use, and only until the game changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ticket(pub u64);

#[derive(Debug)]
pub struct Question {
    pub(super) ticket: Ticket,
    pub(super) game: Game,
    pub(super) scope: Scope,
    pub(super) lang: Lang,
}

pub struct Hint {
    pub(super) ticket: Ticket,
    /// The planner's next move, and why.
    pub(super) advice: Result<(Command, String), Refusal>,
}

impl Question {
    pub fn think(self) -> Hint {
        Hint { ticket: self.ticket, advice: play::hint(&self.game, self.scope, self.lang) }
    }
}
