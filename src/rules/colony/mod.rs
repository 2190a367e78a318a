//! Tamagoshis with hidden needs, and one meal and one playtime a day between them.
//!
//! These are the base rules, Classic. A colony that holds a [`Picnic`] adds its basket, tastes and weather to them.

mod appetite;
mod birth;
mod care;
mod check;
mod clues;
mod gauge;
mod growth;
mod outside;
mod pet;
mod picnic;
mod plain;
mod staging;
#[cfg(test)]
mod tests;
mod wish;

use std::sync::Arc;

pub use appetite::{Appetite, Cause, EASY_LOSS, PERK, Reaction, STORM_LOSS, Weather};
pub use care::Cared;
pub use clues::Clue;
pub use gauge::{ALERTS, ByNeed, DESPERATE, Gauge, MAXIMA, Mood, Need, ROLLS, STARTS, roll};
pub use growth::{Form, FormTerms, Occasion, Stage, Upbringing, Wish, WishTerms};
pub use pet::{Change, GROWN_AGE, Levels, Pet, State};
pub use picnic::{MAX_GUESTS, Picnic, Terms, Variant};
use serde::{Deserialize, Serialize};
pub use staging::Staging;

use super::{
    Amount, Name, checked_serde,
    content::{Content, Entry, PetKind, Treat},
};

pub const MAX_PETS: usize = 12;
const DAYS: usize = GROWN_AGE as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPets,
    TooManyPets,
    TooManyGuests { most: usize },
    NameTaken { name: Name },
    UnknownPet { name: Name, known: Vec<Name> },
    UnknownKind { word: Name, known: Vec<Name> },
    Dead { name: Name },
    CareUsed { need: Need },
    NotInBasket { word: Name, need: Need, basket: Vec<Treat> },
    NoBasket,
    AlreadyGuessed { name: Name },
    NoWishes,
    NoWishYet { name: Name, day: u8 },
    AlreadyWishing { name: Name },
    NotWished { name: Name, offered: Vec<Form> },
    NotPlain,
    Over,
}

/// A day's two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub rolls: ByNeed<u8>,
}

/// The places of a pet and of the kind that it was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub pet: usize,
    pub kind: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Colony {
    kinds: Arc<[PetKind]>,
    pets: Vec<Pet>,
    days: [Day; DAYS],
    nights: u8,
    guesses: Vec<Guess>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picnic: Option<Box<Picnic>>,
    /// The pets that have yet to turn up, in order, each as it will be on that morning.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    eggs: Vec<Pet>,
}
checked_serde!(Colony);

impl Colony {
    pub fn picnic(&self) -> Option<&Picnic> {
        self.picnic.as_deref()
    }

    /// Nights count from 1.
    pub fn weather(&self, night: u8) -> Weather {
        self.picnic().map_or(Weather::Clear, |picnic| picnic.outing(night).weather)
    }

    pub fn kinds(&self) -> &Arc<[PetKind]> {
        &self.kinds
    }

    pub fn pets(&self) -> &[Pet] {
        &self.pets
    }

    /// The pets, and then the eggs that have yet to turn up.
    fn cast(&self) -> impl Iterator<Item = &Pet> {
        self.pets.iter().chain(&self.eggs)
    }

    /// The days on which the late eggs turn up, or did.
    pub fn egg_days(&self) -> Vec<u8> {
        self.cast().filter(|pet| pet.nights_away > 0).map(|pet| pet.nights_away + 1).collect()
    }

    pub fn days(&self) -> &[Day] {
        &self.days
    }

    /// In the order they were made.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn guess_about(&self, place: usize) -> Option<Guess> {
        self.guesses.iter().copied().find(|guess| guess.pet == place)
    }

    pub fn is_right(&self, guess: Guess) -> bool {
        self.pets[guess.pet].kind == guess.kind
    }

    /// Whether a pet's kind has been guessed right.
    pub fn is_named(&self, place: usize) -> bool {
        self.guess_about(place).is_some_and(|guess| self.is_right(guess))
    }

    pub fn kind_of(&self, place: usize) -> &PetKind {
        &self.kinds[self.pets[place].kind]
    }

    pub fn appetite(&self, place: usize, need: Need) -> Appetite {
        Appetite::of(self.kind_of(place), need)
    }

    /// None until it is grown, and in Classic.
    pub fn form(&self, place: usize) -> Option<Form> {
        self.heading(place).filter(|_| self.pets[place].life.state == State::Grown)
    }

    /// The form that a pet would take if it grew up now. None in Classic.
    pub fn heading(&self, place: usize) -> Option<Form> {
        let (life, terms) = (&self.pets[place].life, self.picnic()?.terms);
        Some(match life.wish {
            _ if terms.wishes.is_none() => life.upbringing().form(terms.forms),
            Some(wish) if wish.is_granted() => wish.form,
            Some(_) | None => Form::Gentle,
        })
    }

    pub fn is_over(&self) -> bool {
        !self.pets.iter().any(Pet::is_alive)
    }

    /// The day being played, from 1. It stays at the last one.
    pub fn day(&self) -> u8 {
        if self.is_over() { self.nights } else { self.nights + 1 }
    }

    /// Each pet's wish has its points, and the days lived share the rest of 100.
    pub fn score(&self) -> Amount {
        let points = self.wish_terms().map_or(0, |terms| u64::from(terms.points));
        let granted = self.pets.iter().filter(|pet| pet.life.wish.is_some_and(Wish::is_granted));
        let lived = self.score_of(self.pets.iter().map(|pet| u32::from(pet.life.age)).sum());
        let rest = 100 - points * self.cast().count() as u64;
        lived.share(rest, 100) + Amount::percent(points * granted.count() as u64, 100)
    }

    /// The score that this sum of ages would make, with no wishes.
    pub fn score_of(&self, ages: u32) -> Amount {
        Amount::percent(ages.into(), (DAYS * self.cast().count()) as u64)
    }

    pub fn check_running(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::Over) } else { Ok(()) }
    }

    pub fn check_guess(&self, name: &Name, word: &Name) -> Result<Guess, Refusal> {
        let pet = self.living(name)?;
        let kind = self.kind_called(word)?;
        if self.guess_about(pet).is_some() {
            return Err(Refusal::AlreadyGuessed { name: self.pets[pet].name.clone() });
        }
        Ok(Guess { pet, kind })
    }

    pub fn guess(&mut self, name: &Name, word: &Name) -> Result<Guess, Refusal> {
        let guess = self.check_guess(name, word)?;
        self.guesses.push(guess);
        Ok(guess)
    }

    /// The place of the pet that would be renamed. It may take its own name, in another spelling.
    pub fn check_rename(&self, name: &Name, new: &Name) -> Result<usize, Refusal> {
        let place = self.living(name)?;
        if self.cast().position(|pet| pet.name == *new).is_some_and(|holder| holder != place) {
            return Err(Refusal::NameTaken { name: new.clone() });
        }
        Ok(place)
    }

    /// Returns the old name, as it was spelt.
    pub fn rename(&mut self, name: &Name, new: &Name) -> Result<Name, Refusal> {
        let place = self.check_rename(name, new)?;
        Ok(std::mem::replace(&mut self.pets[place].name, new.clone()))
    }

    /// Returns the places of the pets that left in the night.
    pub fn end_day(&mut self) -> Result<Vec<usize>, Refusal> {
        self.check_running()?;
        self.nights += 1;
        let weather = self.weather(self.nights);
        let mut left = vec![];
        for (place, pet) in self.pets.iter_mut().enumerate().filter(|(_, pet)| pet.is_alive()) {
            pet.sleep(&self.kinds[pet.kind], weather);
            if !pet.is_alive() {
                left.push(place);
            }
        }
        if !self.is_over() {
            self.pets.extend(self.eggs.extract_if(.., |egg| egg.nights_away == self.nights));
        }
        Ok(left)
    }

    /// The same colony with other secrets. Before the first night, the pets are born again with them.
    #[cfg(test)]
    pub fn rigged(mut self, rig: impl FnOnce(&mut [Pet], &mut [Day])) -> Self {
        rig(&mut self.pets, &mut self.days);
        if self.nights == 0 { self.reborn() } else { self }
    }

    fn living_places(&self) -> Vec<usize> {
        (0..self.pets.len()).filter(|place| self.pets[*place].is_alive()).collect()
    }

    fn place_of(&self, name: &Name) -> Option<usize> {
        self.pets.iter().position(|pet| pet.name == *name)
    }

    fn living(&self, name: &Name) -> Result<usize, Refusal> {
        self.check_running()?;
        let Some(place) = self.place_of(name) else {
            let known = self.pets.iter().map(|pet| pet.name.clone()).collect();
            return Err(Refusal::UnknownPet { name: name.clone(), known });
        };
        let pet = &self.pets[place];
        if pet.is_alive() { Ok(place) } else { Err(Refusal::Dead { name: pet.name.clone() }) }
    }

    fn kind_called(&self, word: &Name) -> Result<usize, Refusal> {
        let unknown =
            || Refusal::UnknownKind { word: word.clone(), known: Entry::names(&self.kinds) };
        // A pack's `sleepy` is translated as the Picnic's is, so it must answer to that word too.
        let namesake = || Entry::find(Content::builtin_guests(), word);
        let found = Entry::find(&self.kinds, word).or_else(namesake).ok_or_else(unknown)?;
        self.kinds.iter().position(|kind| kind.name == found.name).ok_or_else(unknown)
    }
}
