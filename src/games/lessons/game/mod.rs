//! The four small games, and how far the player is through each one's steps.

mod message;
mod script;

pub use message::{Adopt, Cue, Event, Refusal};
pub use script::{DAYS, SCRIPT, Step};
use serde::{Deserialize, Serialize};

use crate::{
    games::minigames::game::Minigames,
    kit::game::{AnyCommand, AnyRefusal, Applied, Deal, GrownPet, Restart, Tab, Unplayable},
    rules::{Keyword, Name, Timestamp},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Lessons {
    saved: Saved,
    pub games: Minigames,
    /// How many steps of each tab's lesson have been taken.
    taken: [usize; 4],
}

/// A save holds only the moves, which are played again as it is read. So the lessons can be rewritten
/// with no migration: each goes on from the last move that still fits.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Saved {
    deal: Deal,
    /// For each tab.
    moves: [Vec<String>; 4],
    /// The name that the player gave the pet.
    pet: Option<Name>,
}

impl From<Lessons> for Saved {
    fn from(lessons: Lessons) -> Self {
        lessons.saved
    }
}

impl From<Saved> for Lessons {
    fn from(mut saved: Saved) -> Self {
        let moves = std::mem::take(&mut saved.moves);
        let mut lessons = Self { saved, games: SCRIPT.games(), taken: [0; 4] };
        for (&tab, lines) in Tab::ALL.iter().zip(moves) {
            for line in lines {
                let legal = lessons.legal(tab, &line);
                if legal.is_none_or(|it| lessons.play(&it, Timestamp::default()).is_err()) {
                    break;
                }
            }
        }
        lessons
    }
}

impl Lessons {
    pub fn new(deal: Deal) -> Self {
        Saved { deal, moves: Default::default(), pet: None }.into()
    }

    pub fn dealt(&self) -> &Deal {
        &self.saved.deal
    }

    /// None once the tab's lesson is over.
    pub fn step(&self, tab: Tab) -> Option<&'static Step> {
        SCRIPT.steps(tab).get(self.taken[tab as usize])
    }

    /// The first lesson that is not over.
    pub fn next_lesson(&self) -> Option<Tab> {
        SCRIPT.tabs().find(|tab| self.step(*tab).is_some())
    }

    pub fn cue(&self, tab: Tab) -> Cue {
        match self.step(tab) {
            Some(step) => Cue::Step(step),
            None if tab == Tab::Colony && self.saved.pet.is_none() => Cue::Name,
            None if self.next_lesson().is_some() => Cue::NextLesson,
            None => Cue::Nothing,
        }
    }

    /// None until the player has named it.
    pub fn pet(&self) -> Option<GrownPet> {
        Some(GrownPet { name: self.saved.pet.clone()?, ..SCRIPT.pet.clone() })
    }

    /// The move of the tab's game that is spelt so, if it can be made now.
    pub fn legal(&self, tab: Tab, line: &str) -> Option<AnyCommand> {
        self.games.moves(tab).into_iter().find(|it| it.print() == line)
    }

    /// The moves that take the tab's step, in the step's own order.
    pub fn wanted(&self, tab: Tab) -> Vec<AnyCommand> {
        let Some(step) = self.step(tab) else { return vec![] };
        let mut moves = self.games.moves(tab);
        moves.retain(|it| step.asks_for(it));
        moves.sort_by_key(|it| step.place_of(it));
        moves
    }

    pub fn play(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        let tab = command.scope().tab().ok_or(Unplayable::NotInThisMode)?;
        let mut events = if let Some(Restart::Again(_)) = command.get() {
            self.saved.moves[tab as usize].clear();
            *self = self.saved.clone().into();
            vec![Event::Restarted(tab).into()]
        } else if let Some(Adopt(name)) = command.get() {
            self.may_adopt()?;
            self.saved.pet = Some(name.clone());
            vec![Event::Adopted(name.clone()).into()]
        } else {
            self.make_move(&self.allowed(command, tab)?, tab, now)?
        };
        if !command.is_a_note() {
            events.push(Event::Waits(tab, self.cue(tab)).into());
        }
        Ok(events)
    }

    fn may_adopt(&self) -> Result<(), Refusal> {
        match &self.saved.pet {
            Some(name) => Err(Refusal::HasAPet(name.clone())),
            None if self.step(Tab::Colony).is_some() => Err(Refusal::NoPetYet),
            None => Ok(()),
        }
    }

    /// The command as `moves` spells it, if the step lets it be played. A pencil mark always is.
    fn allowed(&self, command: &AnyCommand, tab: Tab) -> Result<AnyCommand, AnyRefusal> {
        let step = self.step(tab).ok_or(Refusal::Over)?;
        self.games.check(command)?;
        let command = self.as_listed(command, tab);
        if step.asks_for(&command) || step.lets_by(&command) {
            return Ok(command);
        }
        let slip = step.slip(&command).map(|why| Refusal::Slip(tab, why));
        Err(slip.unwrap_or(Refusal::NotYet(tab, step)).into())
    }

    /// A typed move may name a dish in French, or leave it out. It is then known by what it does.
    fn as_listed(&self, command: &AnyCommand, tab: Tab) -> AnyCommand {
        let effect = |it: &AnyCommand| self.games.clone().apply(it, Timestamp::default()).ok();
        let moves = self.games.moves(tab);
        let same = moves.iter().find(|it| *it == command).or_else(|| {
            let own = effect(command);
            moves.iter().find(|it| effect(it) == own)
        });
        same.unwrap_or(command).clone()
    }

    fn make_move(&mut self, command: &AnyCommand, tab: Tab, now: Timestamp) -> Applied {
        let events = self.games.apply(command, now)?;
        if tab == Tab::Hero && command.ends_the_day() {
            self.games.hero.lay_todays_treasures(&SCRIPT.hero);
        }
        self.saved.moves[tab as usize].push(command.print());
        self.taken[tab as usize] +=
            usize::from(self.step(tab).is_some_and(|it| !it.lets_by(command)));
        Ok(events)
    }
}
