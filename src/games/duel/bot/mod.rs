//! The rivals, the planner behind the hints, and the players of `sim`.

mod instinct;
mod search;

pub use instinct::appeal;
use instinct::greedy_among;

use super::game::{Field, Move, TUNING};
use crate::{
    kit::{bot::Bot, game::Level},
    rules::{Dice, Seed},
};

/// Who chooses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    Bot(Bot),
    Rival(Level),
}

impl Mind {
    /// None once the duel is over. The same field and seed always give the same move.
    pub fn choose(self, field: &Field, seed: Seed) -> Option<Move> {
        let dice = &mut Dice::new(seed, &format!("duel move {}", field.moves_made));
        let moves = field.moves();
        match self {
            Self::Bot(Bot::Idle) => moves.last().copied(),
            Self::Bot(Bot::Random) => dice.pick(&moves).copied(),
            Self::Bot(Bot::Greedy) => greedy_among(field, moves),
            Self::Bot(Bot::Planner) => search::best(field, TUNING.planner, dice),
            Self::Rival(level) => match *TUNING.rivals.at(level) {
                0 => instinct::beginner(field, dice),
                playouts => search::best(field, playouts, dice),
            },
        }
    }
}
