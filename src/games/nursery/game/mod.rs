//! The colony's base rules as a scored game. The Workshop's colony is one too.

mod message;
mod par;
#[cfg(test)]
mod tests;
mod view;

use std::sync::{Arc, OnceLock};

pub use message::{Command, Event, Plea, Reason};
pub use par::{Hindsight, MOST_PETS_WITH_PAR};
use serde::{Deserialize, Serialize};
pub use view::{Care, Mark, PetView, Post, Verdict, View};

pub use crate::rules::colony::Refusal;
use crate::{
    kit::game::{ByLevel, Deal, Minigame, Progress, tuning},
    rules::{
        Dice, Name, Seed, Timestamp,
        colony::{Cared, Colony, MAX_PETS, Need, State},
        content::PetKind,
    },
};

pub const TUNING: &str = include_str!("../../../../assets/nursery/tuning.toml");
const NAMES: &str = include_str!("../../../../assets/nursery/names.txt");

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub pets: ByLevel<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Nursery {
    colony: Colony,
    /// Worked out when a finished game is first looked at, which bots never do.
    #[serde(skip)]
    hindsight: OnceLock<Option<Arc<Hindsight>>>,
}

impl PartialEq for Nursery {
    fn eq(&self, other: &Self) -> bool {
        self.colony == other.colony
    }
}

impl Eq for Nursery {}

/// The names that a seed gives its first `count` pets.
pub fn dealt_names(seed: Seed, count: usize) -> Vec<Name> {
    let mut names: Vec<&'static str> = NAMES.lines().collect();
    Dice::new(seed, "nursery names").shuffle(&mut names);
    names.into_iter().take(count).map(Name::literal).collect()
}

impl Nursery {
    /// A refusal takes no dice.
    pub fn start(names: &[Name], kinds: &[PetKind], dice: &mut Dice) -> Result<Self, Refusal> {
        Ok(Self { colony: Colony::start(names, kinds, dice)?, hindsight: OnceLock::new() })
    }

    /// The deal's pets and dice, under the player's own names.
    pub fn named(deal: &Deal, names: &[Name]) -> Result<Self, Refusal> {
        Self::start(names, deal.content.kinds(), &mut deal.dice("nursery"))
    }

    /// Each pet's name and state, and whether its kind was guessed right.
    pub fn roll_call(&self) -> impl Iterator<Item = (&Name, State, bool)> {
        let colony = &self.colony;
        colony.pets().iter().enumerate().map(move |(place, pet)| {
            let known = colony.guess_about(place).is_some_and(|guess| colony.is_right(guess));
            (&pet.name, pet.life.state, known)
        })
    }

    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let count = (*tuning.pets.at(deal.level)).clamp(1, MAX_PETS);
        Self::named(deal, &dealt_names(deal.seed, count)).expect("the built-in names are distinct")
    }

    /// None until the end, and above six pets.
    fn hindsight(&self) -> Option<&Arc<Hindsight>> {
        if !self.colony.is_over() {
            return None;
        }
        self.hindsight.get_or_init(|| Hindsight::of(&self.colony).map(Arc::new)).as_ref()
    }

    /// The same game with other secrets.
    #[cfg(test)]
    pub fn rigged(
        &self,
        rig: impl FnOnce(&mut [crate::rules::colony::Pet], &mut [crate::rules::colony::Day]),
    ) -> Self {
        Self { colony: self.colony.clone().rigged(rig), hindsight: OnceLock::new() }
    }

    fn pleas(&self) -> Vec<Plea> {
        let mut pleas = vec![];
        for pet in self.colony.pets() {
            let Some(moods) = pet.moods() else { continue };
            for need in Need::BOTH {
                if moods[need].wants_care() {
                    pleas.push(Plea { name: pet.name.clone(), need, mood: moods[need] });
                }
            }
        }
        pleas
    }

    fn care(&mut self, need: Need, name: &Name) -> Result<Vec<Event>, Refusal> {
        let Cared { place, roll, mood } = self.colony.care(need, name)?;
        let name = self.colony.pets()[place].name.clone();
        Ok(vec![Event::Cared { need, name, day: self.colony.day(), roll, mood }])
    }

    fn end_day(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        for place in self.colony.end_day()? {
            let pet = &self.colony.pets()[place];
            let name = pet.name.clone();
            if pet.life.state == State::Grown {
                events.push(Event::Grown { name });
            } else {
                events.push(Event::Died { name, age: pet.life.age });
            }
        }
        if self.colony.is_over() {
            events.push(Event::Ended { score: self.colony.score() });
        } else {
            events.push(Event::Dawn { day: self.colony.day(), pleas: self.pleas() });
        }
        Ok(events)
    }
}

impl Minigame for Nursery {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Feed(name) => self.colony.check_care(Need::Energy, name).map(drop),
            Command::Play(name) => self.colony.check_care(Need::Fun, name).map(drop),
            Command::Guess(name, kind) => self.colony.check_guess(name, kind).map(drop),
            Command::Rename(name, new) => self.colony.check_rename(name, new).map(drop),
            Command::Next => self.colony.check_running(),
        }
    }

    fn apply(&mut self, command: &Command, _: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Feed(name) => self.care(Need::Energy, name),
            Command::Play(name) => self.care(Need::Fun, name),
            Command::Guess(name, kind) => {
                let guess = self.colony.guess(name, kind)?;
                Ok(vec![Event::Guessed(Verdict::of(&self.colony, guess))])
            }
            Command::Rename(name, new) => {
                let old = self.colony.rename(name, new)?;
                Ok(vec![Event::Renamed { old, new: new.clone() }])
            }
            Command::Next => self.end_day(),
        }
    }

    /// A new name is no move: it changes nothing in the game, and there is no end to the names.
    fn moves(&self) -> Vec<Command> {
        let pets = self.colony.pets();
        let mut moves = vec![];
        for need in Need::BOTH {
            moves.extend(pets.iter().map(|pet| Command::care(need, pet.name.clone())));
        }
        for pet in pets {
            for kind in self.colony.kinds().iter() {
                moves.push(Command::Guess(pet.name.clone(), kind.name.clone()));
            }
        }
        moves.push(Command::Next);
        moves.retain(|command| self.check(command).is_ok());
        moves
    }

    fn view(&self) -> View {
        View::of(&self.colony, self.progress(), self.hindsight())
    }

    fn progress(&self) -> Progress {
        Progress {
            day: self.colony.day(),
            over: self.colony.is_over(),
            lost: self.colony.pets().iter().all(|pet| pet.life.state == State::Dead),
            score: self.colony.score(),
        }
    }

    fn needs_attention(&self) -> bool {
        self.pleas().iter().any(|plea| self.colony.check_care(plea.need, &plea.name).is_ok())
    }
}
