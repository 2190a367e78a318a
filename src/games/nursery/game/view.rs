//! What the player sees of the colony.

use std::sync::Arc;

use super::par::Hindsight;
use crate::{
    kit::game::Progress,
    rules::{
        Amount, Name,
        colony::{ByNeed, Colony, Gauge, Guess, Levels, Mood, Need, State},
        content::PetKind,
    },
};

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
    /// The campaign sets this. Its pets can be renamed, but not replaced.
    pub in_campaign: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PetView {
    pub name: Name,
    /// Any number. It picks a body and a coat, and has nothing to do with the kind.
    pub look: usize,
    pub age: u8,
    pub state: State,
    /// None once it has left.
    pub moods: Option<ByNeed<Mood>>,
    pub guess: Option<Verdict>,
    /// Each day that it has seen, today included.
    pub chart: Vec<ByNeed<Mark>>,
    /// None until the end.
    pub truth: Option<Truth>,
    /// The campaign sets this once the pets are mascots.
    pub post: Option<Post>,
}

/// The gate whose mascot a pet is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    /// The gate's keyword.
    pub gate: &'static str,
    /// What the gate's strength is multiplied by.
    pub boost: Amount,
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
    /// The gauges that it died of.
    pub ran_out: Vec<Need>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// For all ten days, used or not.
    pub dice: Vec<ByNeed<u8>>,
    pub hindsight: Option<Arc<Hindsight>>,
}

impl Mark {
    /// The mood in which the day ended, or stands so far.
    pub fn latest(self) -> Mood {
        self.care.map_or(self.dawn, |care| care.mood)
    }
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
        let life = &pet.life;
        let mark = |need: Need, levels: Levels, roll: u8| Mark {
            dawn: pet.gauges[need].mood(levels.dawn),
            care: levels.tended.map(|level| Care { roll, mood: pet.gauges[need].mood(level) }),
        };
        let mut chart = vec![];
        for (levels, day) in life.days.iter().zip(colony.days()) {
            chart.push(ByNeed::from_fn(|need| mark(need, levels[need], day.rolls[need])));
        }
        Self {
            name: pet.name.clone(),
            look: pet.look,
            age: life.age,
            state: life.state,
            moods: pet.moods(),
            guess: colony.guess_about(place).map(|guess| Verdict::of(colony, guess)),
            chart,
            truth: over.then(|| Truth {
                kind: colony.kinds()[pet.kind].name.clone(),
                gauges: pet.gauges,
                levels: life.days.clone(),
                ran_out: life.ran_out.clone(),
            }),
            post: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.state == State::Alive
    }

    /// How many meals, or playtimes, it has had.
    pub fn cares(&self, need: Need) -> usize {
        self.chart.iter().filter(|day| day[need].care.is_some()).count()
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
            in_campaign: false,
        }
    }

    pub fn hindsight(&self) -> Option<&Hindsight> {
        self.ending.as_ref()?.hindsight.as_deref()
    }

    pub fn place_of(&self, name: &Name) -> Option<usize> {
        self.pets.iter().position(|pet| pet.name == *name)
    }

    /// A pet's kind, once it has been guessed or the game is over.
    pub fn known_kind(&self, pet: &PetView) -> Option<&PetKind> {
        let guessed = pet.guess.as_ref().filter(|guess| guess.right).map(|guess| &guess.kind);
        let name = pet.truth.as_ref().map(|truth| &truth.kind).or(guessed)?;
        self.kinds.iter().find(|kind| kind.name == *name)
    }

    /// Whether nothing has been given and no night has passed.
    pub fn is_untouched(&self) -> bool {
        self.progress.day == 1 && self.care_left.energy && self.care_left.fun
    }

    pub fn living(&self) -> impl Iterator<Item = &PetView> {
        self.pets.iter().filter(|pet| pet.is_alive())
    }
}
