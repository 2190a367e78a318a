//! The colony's players.

mod belief;
mod classic;
mod greedy;
mod imagined;
mod planner;
mod serving;
mod table;
#[cfg(test)]
mod tests;

pub use planner::Planner;

use super::game::{ColonyGame, Command, Reason, View};
use crate::{
    kit::{bot::Strategy, game::Minigame},
    rules::{Amount, colony::Need},
};

fn next_need(view: &View) -> Option<Need> {
    Need::BOTH.into_iter().find(|need| view.care_left[*need])
}

impl Strategy for ColonyGame {
    type Reason = Reason;

    fn greedy(view: &View) -> Command {
        greedy::choose(view)
    }

    fn plan(view: &View) -> (Command, Reason) {
        Planner::CAREFUL.plan(view)
    }
}

/// What a finished game is measured against: Classic's exact best, or the planner's score at the same Picnic.
/// The campaign's Picnic has none, since the town had a hand in it.
pub fn par(view: &View) -> Option<Amount> {
    let Some(rematch) = &view.ending.as_ref()?.rematch else { return view.par };
    if view.in_campaign {
        return None;
    }
    rematch.score(|colony| {
        let mut game = ColonyGame::from(colony);
        Planner::CAREFUL.play_out(&mut game).ok()?;
        Some(game.progress().score)
    })
}
