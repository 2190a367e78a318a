//! The workshop's characters, one of whom is selected.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Amount, Dice, Invalid, Name, Text, Timestamp, checked_serde, hero,
    hero::{Action, BadSheet, Bag, Deed, Hero, Position, Sheet},
    require,
};

pub const MAX_HEROES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New { name: Name, hp: i64, position: Position, capacity: Option<Amount> },
    Select(Name),
    Act(Action),
    Say { to: Name, text: Text },
    Ping,
    Import(Box<Sheet>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Did { name: Name, deed: Deed },
    Selected { name: Name },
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
        // A refusal must not use up a roll.
        let mut dice = self.dice.clone();
        let deeds = match command {
            Command::Select(name) => {
                self.selected = self.index_of(name)?;
                return Ok(vec![Event::Selected { name: self.selected()?.name().clone() }]);
            }
            Command::Import(sheet) => {
                let hero = sheet.to_hero(&mut dice, now).map_err(Refusal::Sheet)?;
                let name = hero.name().clone();
                let former = self.all.index_of(&hero);
                self.admit(hero, former)?;
                self.dice = dice;
                return Ok(vec![Event::Imported { name, replaced: former.is_some() }]);
            }
            Command::New { name, hp, position, capacity } => {
                let bag = Bag::new(capacity.unwrap_or(Bag::USUAL_CAPACITY));
                // An import from another game on this seed may already have the next id.
                let hero = loop {
                    let hero = Hero::new(name.clone(), *hp, *position, bag.clone(), &mut dice, now)
                        .map_err(Refusal::Rule)?;
                    if !self.all.contains(&hero) {
                        break hero;
                    }
                };
                let deeds =
                    hero.journal().entries().iter().map(|entry| entry.deed.clone()).collect();
                self.admit(hero, None)?;
                Ok(deeds)
            }
            Command::Act(action) => self.selected_mut()?.act(action, now),
            Command::Ping => self
                .selected_mut()?
                .ping(&mut dice, now)
                .map(|latency| vec![Deed::Pinged { latency }]),
            Command::Say { to, text } => Ok(vec![self.say(to, text, now)?]),
        };
        let (deeds, name): (Vec<_>, _) =
            (deeds.map_err(Refusal::Rule)?, self.selected()?.name().clone());
        self.dice = dice;
        Ok(deeds.into_iter().map(|deed| Event::Did { name: name.clone(), deed }).collect())
    }

    fn say(&mut self, to: &Name, text: &Text, now: Timestamp) -> Result<Deed, Refusal> {
        let mut sender = self.selected()?.clone();
        let to = self.index_of(to)?;
        let recipient = self.all.get_mut(to).filter(|_| to != self.selected);
        let sent = sender.send(recipient, text, now).map_err(Refusal::Rule)?;
        *self.selected_mut()? = sender;
        Ok(sent)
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

    fn admit(&mut self, hero: Hero, replacing: Option<usize>) -> Result<(), Refusal> {
        if let Some(namesake) =
            self.index_of(hero.name()).ok().filter(|index| Some(*index) != replacing)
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
        use std::collections::HashSet;
        require!(self.all.len() <= MAX_HEROES && self.selected < self.all.len().max(1));
        require!(self.all.iter().map(Hero::name).collect::<HashSet<_>>().len() == self.all.len());
        require!(self.all.iter().map(Hero::id).collect::<HashSet<_>>().len() == self.all.len());
        Ok(())
    }
}
