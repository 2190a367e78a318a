//! Each tab's own bots, chosen by the view.

use super::game::{Command, Reason, View};
use crate::{
    games::{gates::Gates, nursery::Nursery, outskirts::Outskirts, round::Round},
    kit::bot::Strategy,
};

/// The planner's next move, and why. None for a colony that has ended before the other games.
pub fn plan(view: &View) -> Option<(Command, Reason)> {
    fn wrapped((command, reason): (impl Into<Command>, impl Into<Reason>)) -> (Command, Reason) {
        (command.into(), reason.into())
    }
    match view {
        View::Outskirts(view) => Some(wrapped(Outskirts::plan(view))),
        View::Gates(view) => Some(wrapped(Gates::plan(view))),
        View::Nursery(view) => (!view.progress.over).then(|| wrapped(Nursery::plan(view))),
        View::Round(view) => Some(wrapped(Round::plan(view))),
    }
}

/// The greedy bot's next move. None for a colony that has ended before the other games.
pub fn greedy(view: &View) -> Option<Command> {
    match view {
        View::Outskirts(view) => Some(Outskirts::greedy(view).into()),
        View::Gates(view) => Some(Gates::greedy(view).into()),
        View::Nursery(view) => (!view.progress.over).then(|| Nursery::greedy(view).into()),
        View::Round(view) => Some(Round::greedy(view).into()),
    }
}
