//! What the player sees of the colony.

use std::sync::Arc;

use super::Hindsight;
use crate::{
    kit::game::Progress,
    rules::{
        Amount, Name,
        colony::{ByNeed, Colony, Gauge, Guess, Levels, Mood, Need, State},
        content::PetKind,
    },
};

/// How many different looks there are.
pub const BODIES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub progress: Progress,
    /// The kinds that a pet may be.
    pub kinds: Arc<[PetKind]>,
    pub pets: Vec<PetView>,
    /// Whether today's meal and playtime can still be given.
    pub care_left: ByNeed<bool>,
    /// In the order they were made.
    pub guesses: Vec<Verdict>,
    /// None until the end, and above six pets.
    pub par: Option<Amount>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PetView {
    pub name: Name,
    /// Its looks, below [`BODIES`].
    pub body: usize,
    pub age: u8,
    pub state: State,
    /// None once it has left.
    pub moods: Option<ByNeed<Mood>>,
    pub guess: Option<Verdict>,
    /// Each day that it has seen, today included.
    pub chart: Vec<ByNeed<Mark>>,
    /// None until the end.
    pub truth: Option<Truth>,
}

/// What showed of one gauge on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub dawn: Mood,
    pub care: Option<Care>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Care {
    pub roll: u8,
    /// The mood that followed.
    pub mood: Mood,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub name: Name,
    pub kind: Name,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Truth {
    pub kind: Name,
    pub gauges: ByNeed<Gauge>,
    /// The numbers behind each day of the chart.
    pub levels: Vec<ByNeed<Levels>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// For all ten days, used or not.
    pub dice: Vec<ByNeed<u8>>,
    pub hindsight: Option<Arc<Hindsight>>,
}

impl Verdict {
    pub(super) fn of(colony: &Colony, guess: Guess) -> Self {
        Self {
            name: colony.pets()[guess.pet].name.clone(),
            kind: colony.kinds()[guess.kind].name.clone(),
            right: colony.is_right(guess),
        }
    }
}

impl PetView {
    fn of(colony: &Colony, place: usize, over: bool) -> Self {
        let pet = &colony.pets()[place];
        let life = colony.life(place);
        let mark = |need: Need, levels: Levels, roll: u8| Mark {
            dawn: pet.gauges[need].mood(levels.dawn),
            care: levels.tended.map(|level| Care { roll, mood: pet.gauges[need].mood(level) }),
        };
        let chart = (life.days.iter().zip(colony.days()))
            .map(|(levels, day)| ByNeed::from_fn(|need| mark(need, levels[need], day.rolls[need])))
            .collect();
        // The eldest's name picks a body and the others follow on, so that neighbours differ.
        let first: usize = colony.pets()[0].name.as_str().bytes().map(usize::from).sum();
        let guess = colony.guesses().iter().find(|guess| guess.pet == place);
        Self {
            name: pet.name.clone(),
            body: (first + place) % BODIES,
            age: life.age,
            state: life.state,
            moods: colony.moods(place),
            guess: guess.map(|guess| Verdict::of(colony, *guess)),
            chart,
            truth: over.then(|| Truth {
                kind: colony.kinds()[pet.kind].name.clone(),
                gauges: pet.gauges,
                levels: life.days,
            }),
        }
    }

    pub fn guessed_right(&self) -> bool {
        self.guess.as_ref().is_some_and(|guess| guess.right)
    }
}

impl View {
    pub(super) fn of(
        colony: &Colony,
        progress: Progress,
        hindsight: Option<&Arc<Hindsight>>,
    ) -> Self {
        let Progress { day, over, .. } = progress;
        let today = colony.days()[usize::from(day) - 1];
        Self {
            progress,
            kinds: colony.kinds().clone(),
            pets: (0..colony.pets().len()).map(|place| PetView::of(colony, place, over)).collect(),
            care_left: ByNeed::from_fn(|need| !over && today.cared[need].is_none()),
            guesses: colony.guesses().iter().map(|guess| Verdict::of(colony, *guess)).collect(),
            par: hindsight.map(|hindsight| hindsight.par),
            ending: over.then(|| Ending {
                dice: colony.days().iter().map(|day| day.rolls).collect(),
                hindsight: hindsight.cloned(),
            }),
        }
    }

    pub fn hindsight(&self) -> Option<&Hindsight> {
        self.ending.as_ref()?.hindsight.as_deref()
    }

    pub fn living(&self) -> impl Iterator<Item = &PetView> {
        self.pets.iter().filter(|pet| pet.state == State::Alive)
    }
}
