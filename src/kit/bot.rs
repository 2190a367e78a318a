//! Players that see only the player's view, and act through the same commands.

use super::game::{Advice, Minigame, Say};
use crate::rules::{Dice, Timestamp, keywords};

keywords!(
    pub enum Bot {
        Idle = "idle",
        Random = "random",
        Greedy = "greedy",
        Planner = "planner",
    }
);

/// How to play a minigame. Each choice depends on the view alone, so following the hints is the planner's game.
pub trait Strategy: Minigame {
    type Reason: Say + Send + 'static;

    /// The best immediate gain, as an honest first-time player would see it.
    fn greedy(view: &Self::View) -> Self::Command;

    /// The planner's next move, and why.
    fn plan(view: &Self::View) -> (Self::Command, Self::Reason);

    fn advice(&self) -> Advice {
        let (command, reason) = Self::plan(&self.view());
        Advice::new(command, reason)
    }
}

impl Bot {
    /// Only the random bot uses the dice.
    pub fn choose<G: Strategy>(self, game: &G, dice: &mut Dice) -> G::Command {
        match self {
            Self::Idle => G::END_DAY,
            Self::Random => dice.pick(&game.moves()).cloned().unwrap_or(G::END_DAY),
            Self::Greedy => G::greedy(&game.view()),
            Self::Planner => G::plan(&game.view()).0,
        }
    }

    /// Plays a game to its end. A refused move is a fault in the bot.
    pub fn play_out<G: Strategy>(self, game: &mut G, dice: &mut Dice) -> Result<(), G::Refusal> {
        while !game.progress().over {
            game.apply(&self.choose(game, dice), Timestamp::default())?;
        }
        Ok(())
    }
}
