//! Tamagoshis with hidden needs, and one meal and one playtime a day between them.

mod gauge;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use gauge::{ALERTS, Appetite, ByNeed, Gauge, MAXIMA, Mood, Need, ROLLS, STARTS};
use serde::{Deserialize, Serialize};

use super::{
    Amount, Dice, Invalid, Name, checked_serde,
    content::{Entry, PetKind},
    keywords, require,
};

pub const MAX_PETS: usize = 12;
pub const GROWN_AGE: u8 = 10;
const DAYS: usize = GROWN_AGE as usize;

keywords!(
    pub enum State {
        Alive = "alive",
        Dead = "dead",
        Grown = "grown",
    }
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPets,
    TooManyPets,
    NameTaken { name: Name },
    UnknownPet { name: Name, known: Vec<Name> },
    UnknownKind { word: Name, known: Vec<Name> },
    Dead { name: Name },
    CareUsed { need: Need },
    AlreadyGuessed { name: Name },
    Over,
}

/// A tamagoshi as it was born.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pet {
    pub name: Name,
    /// Its place in [`Colony::kinds`].
    pub kind: usize,
    pub gauges: ByNeed<Gauge>,
}

/// A day's two dice, and the places of the pets that got them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub rolls: ByNeed<u8>,
    pub cared: ByNeed<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub pet: usize,
    pub kind: usize,
}

/// A gauge through one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    pub dawn: u8,
    /// After the day's care, if it got any.
    pub tended: Option<u8>,
}

impl Levels {
    pub fn latest(self) -> u8 {
        self.tended.unwrap_or(self.dawn)
    }
}

/// What has become of a pet so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Life {
    pub age: u8,
    pub state: State,
    /// Each day that it has seen, today included.
    pub days: Vec<ByNeed<Levels>>,
}

/// Only the births, the dice and the choices are kept. Ages and levels follow from them, and so cannot disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Colony {
    kinds: Arc<[PetKind]>,
    pets: Vec<Pet>,
    days: [Day; DAYS],
    nights: u8,
    guesses: Vec<Guess>,
}
checked_serde!(Colony);

impl Colony {
    pub fn start(names: &[Name], kinds: &[PetKind], dice: &mut Dice) -> Result<Self, Refusal> {
        Self::check_names(names.iter())?;
        let days = std::array::from_fn(|_| Day {
            rolls: ByNeed::from_fn(|_| gauge::roll(ROLLS, dice)),
            cared: ByNeed::default(),
        });
        let places: Vec<usize> = (0..kinds.len()).collect();
        let born = |name: &Name| Pet {
            name: name.clone(),
            kind: dice.pick_weighted(&places, |place| kinds[*place].chance).copied().unwrap_or(0),
            gauges: ByNeed::from_fn(|_| Gauge::roll(dice)),
        };
        let pets = names.iter().map(born).collect();
        Ok(Self { kinds: kinds.into(), pets, days, nights: 0, guesses: vec![] })
    }

    fn check_names<'a>(names: impl ExactSizeIterator<Item = &'a Name>) -> Result<(), Refusal> {
        match names.len() {
            0 => return Err(Refusal::NoPets),
            1..=MAX_PETS => {}
            _ => return Err(Refusal::TooManyPets),
        }
        let mut seen = vec![];
        for name in names {
            if seen.contains(&name) {
                return Err(Refusal::NameTaken { name: name.clone() });
            }
            seen.push(name);
        }
        Ok(())
    }

    pub fn kinds(&self) -> &Arc<[PetKind]> {
        &self.kinds
    }

    pub fn pets(&self) -> &[Pet] {
        &self.pets
    }

    pub fn days(&self) -> &[Day] {
        &self.days
    }

    /// In the order they were made.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn is_right(&self, guess: Guess) -> bool {
        self.pets[guess.pet].kind == guess.kind
    }

    pub fn appetite(&self, place: usize, need: Need) -> Appetite {
        Appetite::of(&self.kinds[self.pets[place].kind], need)
    }

    pub fn life(&self, place: usize) -> Life {
        let gauges = self.pets[place].gauges;
        let mut levels = ByNeed::from_fn(|need| gauges[need].start);
        let mut life = Life { age: 0, state: State::Alive, days: Vec::with_capacity(DAYS) };
        for day in &self.days {
            let today = ByNeed::from_fn(|need| Levels {
                dawn: levels[need],
                tended: (day.cared[need] == Some(place)).then(|| {
                    let appetite = self.appetite(place, need);
                    appetite.after_care(levels[need], gauges[need].max, day.rolls[need])
                }),
            });
            life.days.push(today);
            if life.age == self.nights {
                break;
            }
            life.age += 1;
            levels = ByNeed::from_fn(|need| {
                self.appetite(place, need).after_night(today[need].latest())
            });
            if life.age == GROWN_AGE {
                life.state = State::Grown;
            } else if levels.energy == 0 || levels.fun == 0 {
                life.state = State::Dead;
                break;
            }
        }
        life
    }

    fn lives(&self) -> impl Iterator<Item = Life> {
        (0..self.pets.len()).map(|place| self.life(place))
    }

    /// None once it has left.
    pub fn moods(&self, place: usize) -> Option<ByNeed<Mood>> {
        let life = self.life(place);
        let today = life.days.last().filter(|_| life.state == State::Alive)?;
        Some(ByNeed::from_fn(|need| self.pets[place].gauges[need].mood(today[need].latest())))
    }

    pub fn is_over(&self) -> bool {
        self.lives().all(|life| life.state != State::Alive)
    }

    /// The day being played, from 1. It stays at the last one.
    pub fn day(&self) -> u8 {
        self.nights + u8::from(!self.is_over())
    }

    pub fn score(&self) -> Amount {
        self.score_of(self.lives().map(|life| u32::from(life.age)).sum())
    }

    /// The score that this sum of ages would make.
    pub fn score_of(&self, ages: u32) -> Amount {
        Amount::percent(ages.into(), (DAYS * self.pets.len()) as u64)
    }

    pub fn check_running(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::Over) } else { Ok(()) }
    }

    fn living(&self, name: &Name) -> Result<usize, Refusal> {
        self.check_running()?;
        let names = self.pets.iter().map(|pet| &pet.name);
        let place = names.clone().position(|own| own == name).ok_or_else(|| {
            Refusal::UnknownPet { name: name.clone(), known: names.cloned().collect() }
        })?;
        match self.life(place).state {
            State::Alive => Ok(place),
            _ => Err(Refusal::Dead { name: self.pets[place].name.clone() }),
        }
    }

    /// The place of the pet that would get the care.
    pub fn check_care(&self, need: Need, name: &Name) -> Result<usize, Refusal> {
        let place = self.living(name)?;
        match self.days[usize::from(self.nights)].cared[need] {
            None => Ok(place),
            Some(_) => Err(Refusal::CareUsed { need }),
        }
    }

    /// Feeds a pet or plays with it, and gives its place and the roll.
    pub fn care(&mut self, need: Need, name: &Name) -> Result<(usize, u8), Refusal> {
        let place = self.check_care(need, name)?;
        let today = &mut self.days[usize::from(self.nights)];
        today.cared[need] = Some(place);
        Ok((place, today.rolls[need]))
    }

    pub fn check_guess(&self, name: &Name, word: &Name) -> Result<Guess, Refusal> {
        let pet = self.living(name)?;
        let kind = Entry::find(&self.kinds, word)
            .and_then(|found| self.kinds.iter().position(|kind| kind.name == found.name))
            .ok_or_else(|| Refusal::UnknownKind {
                word: word.clone(),
                known: Entry::names(&self.kinds),
            })?;
        if self.guesses.iter().any(|guess| guess.pet == pet) {
            return Err(Refusal::AlreadyGuessed { name: self.pets[pet].name.clone() });
        }
        Ok(Guess { pet, kind })
    }

    pub fn guess(&mut self, name: &Name, word: &Name) -> Result<Guess, Refusal> {
        let guess = self.check_guess(name, word)?;
        self.guesses.push(guess);
        Ok(guess)
    }

    /// Gives the pets that left in the night, by their places.
    pub fn end_day(&mut self) -> Result<Vec<(usize, Life)>, Refusal> {
        self.check_running()?;
        self.nights += 1;
        let just_left = |life: &Life| life.age == self.nights && life.state != State::Alive;
        Ok(self.lives().enumerate().filter(|(_, life)| just_left(life)).collect())
    }

    /// The same colony with other secrets.
    #[cfg(test)]
    pub fn rigged(mut self, rig: impl FnOnce(&mut [Pet], &mut [Day])) -> Self {
        rig(&mut self.pets, &mut self.days);
        self
    }

    fn validate(&self) -> Result<(), Invalid> {
        PetKind::validate_all(&self.kinds)?;
        require!(Self::check_names(self.pets.iter().map(|pet| &pet.name)).is_ok());
        for pet in &self.pets {
            require!(pet.kind < self.kinds.len());
            require!(pet.gauges.energy.is_possible() && pet.gauges.fun.is_possible());
        }
        for Day { rolls, .. } in &self.days {
            require!(ROLLS.contains(&rolls.energy) && ROLLS.contains(&rolls.fun));
        }
        let lives: Vec<Life> = self.lives().collect();
        require!(lives.iter().any(|life| life.age == self.nights));
        for (index, day) in self.days.iter().enumerate() {
            for place in [day.cared.energy, day.cared.fun].into_iter().flatten() {
                require!(lives.get(place).is_some_and(|life| index < life.days.len()));
            }
        }
        for (index, guess) in self.guesses.iter().enumerate() {
            require!(guess.pet < self.pets.len() && guess.kind < self.kinds.len());
            require!(self.guesses[..index].iter().all(|earlier| earlier.pet != guess.pet));
        }
        Ok(())
    }
}
