//! The workshop's characters, one of whom is selected.

use std::collections::HashSet;

use imbl::Vector;
use serde::{Deserialize, Serialize};

use crate::{
    kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::{
        Amount, Dice, Invalid, Name, Text, Timestamp, checked_serde, hero,
        hero::{Action, BadSheet, Bag, Deed, Hero, Position, Sheet},
        require,
    },
};

pub const MAX_HEROES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New { name: Name, hp: i64, position: Position, capacity: Option<Amount> },
    Select(Name),
    Remove(Name),
    Act(Action),
    Say { to: Name, text: Text },
    Ping,
    Import(Box<Sheet>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Did { name: Name, deed: Deed },
    Selected { name: Name },
    Removed { name: Name },
    Imported { name: Name, replaced: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoHero,
    Unknown { name: Name },
    NameTaken { name: Name },
    TooMany { limit: usize },
    Rule(hero::Refusal),
    Sheet(BadSheet),
}

impl From<hero::Refusal> for Refusal {
    fn from(refusal: hero::Refusal) -> Self {
        Self::Rule(refusal)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Heroes {
    all: Vector<Hero>,
    selected: usize,
    dice: Dice,
}
checked_serde!(Heroes);

impl Heroes {
    pub fn new(dice: Dice) -> Self {
        Self { all: Vector::new(), selected: 0, dice }
    }

    pub fn all(&self) -> &Vector<Hero> {
        &self.all
    }

    pub fn selected(&self) -> Result<&Hero, Refusal> {
        self.all.get(self.selected).ok_or(Refusal::NoHero)
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::New { name, hp, position, capacity } => {
                let bag = Bag::new(capacity.unwrap_or(Bag::USUAL_CAPACITY));
                self.create(name, *hp, *position, &bag, now)
            }
            Command::Select(name) => self.select(name),
            Command::Remove(name) => self.remove(name),
            Command::Act(action) => {
                let deeds = self.selected_mut()?.act(action, now)?;
                self.report(deeds)
            }
            Command::Say { to, text } => self.say(to, text, now),
            Command::Ping => self.ping(now),
            Command::Import(sheet) => self.import(sheet, now),
        }
    }

    fn create(
        &mut self,
        name: &Name,
        hp: i64,
        position: Position,
        bag: &Bag,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        // The dice are rolled on a copy, because a refusal must not use up a roll.
        let mut dice = self.dice.clone();
        // An import from another game on this seed may already have the next id.
        let hero = loop {
            let hero = Hero::new(name.clone(), hp, position, bag.clone(), &mut dice, now)?;
            if !self.all.contains(&hero) {
                break hero;
            }
        };
        let deeds = hero.journal().entries().iter().map(|entry| entry.deed.clone()).collect();
        self.admit(hero, None)?;
        self.dice = dice;
        self.report(deeds)
    }

    fn import(&mut self, sheet: &Sheet, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let mut dice = self.dice.clone();
        let hero = sheet.to_hero(&mut dice, now).map_err(Refusal::Sheet)?;
        let name = hero.name().clone();
        let former = self.all.index_of(&hero);
        self.admit(hero, former)?;
        self.dice = dice;
        Ok(vec![Event::Imported { name, replaced: former.is_some() }])
    }

    fn select(&mut self, name: &Name) -> Result<Vec<Event>, Refusal> {
        self.selected = self.index_of(name)?;
        Ok(vec![Event::Selected { name: self.selected()?.name().clone() }])
    }

    /// The selection stays on its hero. If that is the one removed, it goes to the one before.
    fn remove(&mut self, name: &Name) -> Result<Vec<Event>, Refusal> {
        let index = self.index_of(name)?;
        let removed = self.all.remove(index);
        if index <= self.selected {
            self.selected = self.selected.saturating_sub(1);
        }
        Ok(vec![Event::Removed { name: removed.name().clone() }])
    }

    fn ping(&mut self, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let hero = self.all.get_mut(self.selected).ok_or(Refusal::NoHero)?;
        let latency = hero.ping(&mut self.dice, now)?;
        self.report(vec![Deed::Pinged { latency }])
    }

    fn say(&mut self, to: &Name, text: &Text, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        let mut sender = self.selected()?.clone();
        let to = self.index_of(to)?;
        let other = self.all.get_mut(to).filter(|_| to != self.selected);
        let sent = sender.send(other, text, now)?;
        *self.selected_mut()? = sender;
        self.report(vec![sent])
    }

    /// Tells deeds as the selected hero's.
    fn report(&self, deeds: Vec<Deed>) -> Result<Vec<Event>, Refusal> {
        let name = self.selected()?.name();
        Ok(deeds.into_iter().map(|deed| Event::Did { name: name.clone(), deed }).collect())
    }

    fn selected_mut(&mut self) -> Result<&mut Hero, Refusal> {
        self.all.get_mut(self.selected).ok_or(Refusal::NoHero)
    }

    fn index_of(&self, name: &Name) -> Result<usize, Refusal> {
        self.all
            .iter()
            .position(|hero| hero.name() == name)
            .ok_or_else(|| Refusal::Unknown { name: name.clone() })
    }

    /// Adds a hero, or puts it in another's place, and selects it.
    fn admit(&mut self, hero: Hero, replacing: Option<usize>) -> Result<(), Refusal> {
        if let Ok(namesake) = self.index_of(hero.name())
            && Some(namesake) != replacing
        {
            return Err(Refusal::NameTaken { name: self.all[namesake].name().clone() });
        }
        match replacing {
            Some(index) => self.all[index] = hero,
            None if self.all.len() >= MAX_HEROES => {
                return Err(Refusal::TooMany { limit: MAX_HEROES });
            }
            None => self.all.push_back(hero),
        }
        self.selected = replacing.unwrap_or(self.all.len() - 1);
        Ok(())
    }

    fn validate(&self) -> Result<(), Invalid> {
        let names: HashSet<_> = self.all.iter().map(Hero::name).collect();
        let ids: HashSet<_> = self.all.iter().map(Hero::id).collect();
        require!(self.all.len() <= MAX_HEROES);
        require!(self.selected < self.all.len().max(1));
        require!(names.len() == self.all.len());
        require!(ids.len() == self.all.len());
        Ok(())
    }
}

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Hero)
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Hero)
    }
}

impl GameRefusal for Refusal {}
