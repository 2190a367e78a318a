//! Each tab's own bots, chosen by the view.

use super::game::{Command, Reason, View};
use crate::{
    games::{arena::ArenaGame, colony::ColonyGame, hero::HeroGame, mail::MailGame},
    kit::bot::Strategy,
};

/// The planner's next move, and why. None for a colony that has ended before the other games.
pub fn plan(view: &View) -> Option<(Command, Reason)> {
    fn wrapped((command, reason): (impl Into<Command>, impl Into<Reason>)) -> (Command, Reason) {
        (command.into(), reason.into())
    }
    match view {
        View::Hero(view) => Some(wrapped(HeroGame::plan(view))),
        View::Arena(view) => Some(wrapped(ArenaGame::plan(view))),
        View::Colony(view) => (!view.progress.over).then(|| wrapped(ColonyGame::plan(view))),
        View::Mail(view) => Some(wrapped(MailGame::plan(view))),
    }
}

/// The greedy bot's next move. None for a colony that has ended before the other games.
pub fn greedy(view: &View) -> Option<Command> {
    match view {
        View::Hero(view) => Some(HeroGame::greedy(view).into()),
        View::Arena(view) => Some(ArenaGame::greedy(view).into()),
        View::Colony(view) => (!view.progress.over).then(|| ColonyGame::greedy(view).into()),
        View::Mail(view) => Some(MailGame::greedy(view).into()),
    }
}
