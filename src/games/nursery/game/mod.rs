//! The Nursery: the colony's base rules as a scored game. The workshop's colony is one too.

mod par;
#[cfg(test)]
mod tests;
mod view;

use std::sync::{Arc, OnceLock};

pub use par::Hindsight;
use serde::{Deserialize, Serialize};
pub use view::{BODIES, Mark, PetView, Truth, Verdict, View};

pub use crate::rules::colony::Refusal;
use crate::{
    kit::game::{ByLevel, Deal, Minigame, Progress, tuning},
    rules::{
        Amount, Dice, Name, Seed, Timestamp,
        colony::{Colony, MAX_PETS, Mood, Need, State},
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Feed(Name),
    Play(Name),
    /// A pet, then a kind.
    Guess(Name, Name),
    Next,
}

impl Command {
    pub fn care(need: Need, name: Name) -> Self {
        match need {
            Need::Energy => Self::Feed(name),
            Need::Fun => Self::Play(name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Cared { need: Need, name: Name, day: u8, roll: u8, mood: Mood },
    Guessed(Verdict),
    Died { name: Name, age: u8 },
    Grown { name: Name },
    Dawn { day: u8, pleas: Vec<Plea> },
    Ended { score: Amount },
}

/// A living pet that is asking or desperate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plea {
    pub name: Name,
    pub need: Need,
    pub mood: Mood,
}

/// Why the planner moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Without this care the pet has `risk` chances in 100 of dying tonight.
    Rescue {
        name: Name,
        need: Need,
        risk: u8,
    },
    /// A pet in worse shape is passed over, because the care buys more days elsewhere.
    Triage {
        name: Name,
        passed: Name,
    },
    /// Nobody needs it tonight, and this pet will first.
    Reserve {
        name: Name,
        need: Need,
    },
    Kind {
        name: Name,
        kind: Name,
        odds: u8,
    },
    AllDone,
    /// On the last day every living pet grows up, whatever its gauges.
    LastDay,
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
            let known = colony.guesses().iter().any(|it| it.pet == place && colony.is_right(*it));
            (&pet.name, colony.life(place).state, known)
        })
    }

    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let count = (*tuning.pets.at(deal.level)).clamp(1, MAX_PETS);
        Self::named(deal, &dealt_names(deal.seed, count)).expect("the built-in names are distinct")
    }

    /// None until the end, and above six pets.
    fn hindsight(&self) -> Option<&Arc<Hindsight>> {
        let solve = || Hindsight::of(&self.colony).map(Arc::new);
        self.colony.is_over().then(|| self.hindsight.get_or_init(solve))?.as_ref()
    }

    /// The same game with other secrets.
    #[cfg(test)]
    pub fn rigged(
        &self,
        rig: impl FnOnce(&mut [crate::rules::colony::Pet], &mut [crate::rules::colony::Day]),
    ) -> Self {
        Self { colony: self.colony.clone().rigged(rig), hindsight: OnceLock::new() }
    }

    fn pleas(&self) -> impl Iterator<Item = Plea> {
        self.colony.pets().iter().enumerate().flat_map(|(place, pet)| {
            let moods = self.colony.moods(place);
            Need::BOTH.into_iter().filter_map(move |need| {
                let mood = moods?[need];
                mood.wants_care().then(|| Plea { name: pet.name.clone(), need, mood })
            })
        })
    }

    fn care(&mut self, need: Need, name: &Name) -> Result<Vec<Event>, Refusal> {
        let (place, roll) = self.colony.care(need, name)?;
        let name = self.colony.pets()[place].name.clone();
        let day = self.colony.day();
        let cared = |mood| Event::Cared { need, name, day, roll, mood };
        Ok(self.colony.moods(place).map(|moods| cared(moods[need])).into_iter().collect())
    }

    fn end_day(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        for (place, life) in self.colony.end_day()? {
            let name = self.colony.pets()[place].name.clone();
            events.push(match life.state {
                State::Grown => Event::Grown { name },
                _ => Event::Died { name, age: life.age },
            });
        }
        events.push(match self.progress() {
            Progress { over: true, score, .. } => Event::Ended { score },
            Progress { day, .. } => Event::Dawn { day, pleas: self.pleas().collect() },
        });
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
            Command::Next => self.end_day(),
        }
    }

    fn moves(&self) -> Vec<Command> {
        let names = || self.colony.pets().iter().map(|pet| pet.name.clone());
        let guesses = names().flat_map(|name| {
            let kinds = self.colony.kinds().iter();
            kinds.map(move |kind| Command::Guess(name.clone(), kind.name.clone()))
        });
        let cares = names().map(Command::Feed).chain(names().map(Command::Play));
        cares.chain(guesses).chain([Command::Next]).filter(|it| self.check(it).is_ok()).collect()
    }

    fn view(&self) -> View {
        View::of(&self.colony, self.progress(), self.hindsight())
    }

    fn progress(&self) -> Progress {
        let day = self.colony.day();
        let over = self.colony.is_over();
        let mut states = (0..self.colony.pets().len()).map(|place| self.colony.life(place).state);
        let lost = over && states.all(|state| state == State::Dead);
        Progress { day, over, lost, score: self.colony.score() }
    }

    fn needs_attention(&self) -> bool {
        self.pleas().any(|plea| self.colony.check_care(plea.need, &plea.name).is_ok())
    }
}
