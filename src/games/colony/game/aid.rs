//! What the campaign may do to the Picnic, and ask of it.
//!
//! Each deed gives None if it changed nothing: in Classic, or once the game is over.

use super::ColonyGame;
use crate::rules::{
    Name,
    colony::{ByNeed, Cause, Form, Mood, Need, State, Wish},
};

/// What the player knows of one pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Present<'a> {
    pub name: &'a Name,
    pub state: State,
    pub naming: Naming<'a>,
    /// None once it has left.
    pub moods: Option<ByNeed<Mood>>,
    /// How many of today's meals and toys it has had, or had a share of.
    pub helpings: u8,
    pub has_its_wish: bool,
    /// None until it is grown, and in Classic.
    pub form: Option<Form>,
}

/// What became of the one try at a pet's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming<'a> {
    Untried,
    Named(&'a Name),
    Wasted,
}

impl<'a> Present<'a> {
    /// Its kind, once it is named.
    pub fn kind(&self) -> Option<&'a Name> {
        if let Naming::Named(kind) = self.naming { Some(kind) } else { None }
    }
}

impl ColonyGame {
    /// Classic has no dishes and no toys.
    pub fn has_baskets(&self) -> bool {
        self.colony.picnic().is_some()
    }

    pub fn can_serve(&self) -> bool {
        let is_left = |need: &Need| self.colony.servings_left(*need) > 0;
        self.roll_call().any(|pet| pet.state == State::Alive) && Need::BOTH.iter().any(is_left)
    }

    pub fn roll_call(&self) -> impl Iterator<Item = Present<'_>> {
        let colony = &self.colony;
        colony.pets().iter().enumerate().map(move |(place, pet)| {
            let naming = match colony.guess_about(place) {
                None => Naming::Untried,
                Some(guess) if colony.is_right(guess) => Naming::Named(&colony.kind_of(place).name),
                Some(_) => Naming::Wasted,
            };
            let (moods, form) = (pet.moods(), colony.form(place));
            let today = pet.life.changes.iter().filter(|change| change.day == colony.day());
            let helpings = today
                .filter(|it| matches!(it.cause, Cause::Served { .. } | Cause::Shared { .. }))
                .count() as u8;
            let (state, has_its_wish) =
                (pet.life.state, pet.life.wish.is_some_and(Wish::is_granted));
            Present { name: &pet.name, state, naming, moods, helpings, has_its_wish, form }
        })
    }

    /// One more meal, or playtime, today.
    pub fn add_serving(&mut self, need: Need) -> Option<()> {
        self.colony.add_serving(need)
    }

    /// Raises a gauge of every living pet.
    pub fn treat_all(&mut self, need: Need, gain: u8) -> Option<()> {
        self.colony.give_all(need, gain)
    }
}
