//! What the campaign may do to the Picnic, and ask of it.
//!
//! Each deed gives None if it changed nothing: in Classic, or once the game is over.

use super::{Aid, ColonyGame, Event};
use crate::rules::{
    Name,
    colony::{Form, GROWN_AGE, Need, State},
};

/// What the player knows of one pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Present<'a> {
    pub name: &'a Name,
    pub state: State,
    pub naming: Naming<'a>,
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
    pub fn roll_call(&self) -> impl Iterator<Item = Present<'_>> {
        let colony = &self.colony;
        colony.pets().iter().enumerate().map(move |(place, pet)| {
            let naming = match colony.guess_about(place) {
                None => Naming::Untried,
                Some(guess) if colony.is_right(guess) => Naming::Named(&colony.kind_of(place).name),
                Some(_) => Naming::Wasted,
            };
            Present { name: &pet.name, state: pet.life.state, naming, form: colony.form(place) }
        })
    }

    /// A living pet loses fun, but never the last of it. Done at dawn, it leaves the player a day to make up for it.
    pub fn frighten(&mut self, place: usize, loss: u8) -> Option<Event> {
        self.colony.frighten(place, loss)?;
        let name = self.colony.pets()[place].name.clone();
        Some(Event::Aided(Aid::Frightened { name, loss }))
    }

    /// One more meal, or playtime, today.
    pub fn add_serving(&mut self, need: Need) -> Option<()> {
        self.colony.add_serving(need, 1)
    }

    /// One more meal, or playtime, today and every day after.
    pub fn add_daily_serving(&mut self, need: Need) -> Option<()> {
        self.colony.add_serving(need, GROWN_AGE)
    }

    /// On the last calm night after tonight, up to night 9, if there is one.
    pub fn add_storm(&mut self) -> Option<Event> {
        let night = self.colony.add_storm()?;
        Some(Event::Aided(Aid::Storm { night, weather: self.colony.weather(night) }))
    }

    /// Raises a gauge of every living pet.
    pub fn treat_all(&mut self, need: Need, gain: u8) -> Option<()> {
        self.colony.give_all(need, gain)
    }
}
