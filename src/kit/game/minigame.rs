//! What the four scored games have in common.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    any::{GameCommand, GameEvent, GameRefusal},
    deal::Deal,
};
use crate::rules::{Amount, Timestamp};

/// Every scored game lasts a tamagoshi's life.
pub const DAYS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// The day being played, from 1. It stays at the last one.
    pub day: u8,
    pub over: bool,
    #[serde(skip)]
    pub lost: bool,
    /// A running figure, out of 100.
    pub score: Amount,
}

/// A scored ten-day game. Its tuning is part of its state, so a save plays on as it began.
pub trait Minigame: Clone + Debug + Serialize + DeserializeOwned {
    type Command: GameCommand + Clone + PartialEq;
    type Event: GameEvent + Clone;
    type Refusal: GameRefusal + Clone;
    /// All that the player can see, and nothing hidden.
    type View: Debug + PartialEq;

    const END_DAY: Self::Command;

    fn deal(deal: &Deal) -> Self;

    /// The one check behind [`Self::apply`], [`Self::moves`] and the reason on a disabled action.
    fn check(&self, command: &Self::Command) -> Result<(), Self::Refusal>;

    /// A refusal changes nothing.
    fn apply(
        &mut self,
        command: &Self::Command,
        now: Timestamp,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Every command that would be accepted now and changes the game. Empty only once it is over.
    fn moves(&self) -> Vec<Self::Command>;

    fn view(&self) -> Self::View;

    fn progress(&self) -> Progress;

    /// Whether something that the player would regret is still undone today.
    fn needs_attention(&self) -> bool;
}
