//! What a finished game is measured against.

use std::sync::Arc;

use crate::{
    games::{Game, modes::bot},
    kit::game::Scope,
    rules::Amount,
};

/// A par that is still to be worked out. That takes a whole game, so the screen leaves it to another thread.
#[derive(Clone, Debug)]
pub struct Par {
    pub(super) game: Game,
    pub(super) scope: Scope,
    pub(super) opening: Option<Arc<Game>>,
}

impl Par {
    pub fn work_out(&self) -> Option<Amount> {
        bot::par(&self.game, self.scope, self.opening.as_deref())
    }
}
