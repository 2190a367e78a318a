//! The Workshop's Hero tab: a cursor in the journal or the bag, and what keys and clicks ask for.

mod forms;
mod keys;

pub use keys::Act;

use crate::{
    games::workshop::game::heroes::{Command, Event, Heroes},
    kit::{
        board::{Board, Direction, Intent, Voice, cycled},
        text::{Say, tr},
    },
    rules::{
        Keyword, Name,
        hero::{Action, Hero, Status, Verb},
    },
};

/// The list that the cursor is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Journal,
    Bag,
}

#[derive(Clone, Default)]
pub struct WorkshopHeroBoard {
    pane: Pane,
    /// How many of the journal's entries are newer than the selected one.
    newer_entries: usize,
    item: usize,
}

/// Heroes, entries and items are known by their place in their list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Hero(usize),
    Verb(Verb),
    Entry(usize),
    Item(usize),
}

impl WorkshopHeroBoard {
    /// An empty bag cannot hold the cursor.
    pub fn pane(&self, hero: &Hero) -> Pane {
        if hero.bag().items().is_empty() { Pane::Journal } else { self.pane }
    }

    pub fn entry(&self, hero: &Hero) -> usize {
        last_entry(hero).saturating_sub(self.newer_entries)
    }

    pub fn item(&self, hero: &Hero) -> usize {
        self.item.min(hero.bag().items().len().saturating_sub(1))
    }

    fn select_entry(&mut self, hero: &Hero, entry: usize) {
        self.pane = Pane::Journal;
        self.newer_entries = last_entry(hero).saturating_sub(entry);
    }

    /// Moves the cursor along its list, and stops at either end.
    fn move_by(&mut self, hero: &Hero, rows: isize) {
        match self.pane(hero) {
            Pane::Journal => self.select_entry(hero, self.entry(hero).saturating_add_signed(rows)),
            Pane::Bag => self.item = self.item(hero).saturating_add_signed(rows),
        }
    }

    fn attempt(&self, heroes: &Heroes, hero: &Hero, verb: Verb, voice: Voice) -> Intent<Command> {
        let lang = voice.lang;
        if let Err(refusal) = hero.may(verb) {
            return Intent::Unavailable(refusal.say(lang));
        }
        let action = |action| Intent::Do(Command::Act(action));
        match verb {
            Verb::Connect => action(Action::Connect),
            Verb::Disconnect => action(Action::Disconnect),
            Verb::EnterCombat => action(Action::EnterCombat),
            Verb::LeaveCombat => action(Action::LeaveCombat),
            Verb::Ping => Intent::Do(Command::Ping),
            Verb::Hear => Intent::Moved,
            Verb::Damage => Intent::Form(forms::damage(title(Act::Damage, voice), lang)),
            Verb::Heal => Intent::Form(forms::heal(title(Act::Heal, voice), lang)),
            Verb::Move => Intent::Form(forms::walk(title(Act::Move, voice), hero, lang)),
            Verb::Take => Intent::Form(forms::take(title(Act::Take, voice), hero, lang)),
            Verb::Say => Intent::Form(forms::say(title(Act::Say, voice), heroes, hero, lang)),
            Verb::Drop if hero.bag().items().is_empty() => {
                Intent::Unavailable(tr!(lang, "workshop-hero-bag-empty"))
            }
            Verb::Drop => {
                Intent::Form(forms::drop(title(Act::Drop, voice), hero, self.item(hero), lang))
            }
        }
    }
}

fn last_entry(hero: &Hero) -> usize {
    hero.journal().entries().len().saturating_sub(1)
}

fn next_hero(heroes: &Heroes, hero: &Hero, voice: Voice) -> Intent<Command> {
    let all = heroes.all();
    let next = &all[cycled(all.index_of(hero).unwrap_or(0), 1, all.len())];
    if next == hero {
        return Intent::Unavailable(tr!(voice.lang, "workshop-hero-alone"));
    }
    Intent::Do(Command::Select(next.name().clone()))
}

impl Board for WorkshopHeroBoard {
    type Act = Act;
    type View = Heroes;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, heroes: &Heroes, direction: Direction) {
        let Ok(hero) = heroes.selected() else { return };
        match direction {
            Direction::Left => self.pane = Pane::Journal,
            Direction::Right => self.pane = Pane::Bag,
            Direction::Up | Direction::Down => self.move_by(hero, direction.sign()),
        }
    }

    fn jump(&mut self, heroes: &Heroes, towards: Direction) {
        if let Ok(hero) = heroes.selected() {
            self.move_by(hero, towards.sign() * isize::MAX);
        }
    }

    fn act(&mut self, heroes: &Heroes, act: Act, voice: Voice) -> Intent<Command> {
        let title = title(act, voice);
        let lang = voice.lang;
        let Ok(hero) = heroes.selected() else {
            return match act {
                Act::Create => Intent::Form(forms::create(title, heroes, lang)),
                Act::Import => Intent::Form(forms::file(title, "hero import", lang)),
                _ => Intent::Hidden,
            };
        };
        let attempt = |verb| self.attempt(heroes, hero, verb, voice);
        match act {
            Act::Connect if hero.status() == Status::Offline => attempt(Verb::Connect),
            Act::Connect => attempt(Verb::Disconnect),
            Act::Combat if hero.status() == Status::InCombat => attempt(Verb::LeaveCombat),
            Act::Combat => attempt(Verb::EnterCombat),
            Act::Move => attempt(Verb::Move),
            Act::Damage => attempt(Verb::Damage),
            Act::Heal => attempt(Verb::Heal),
            Act::Take => attempt(Verb::Take),
            Act::Drop => attempt(Verb::Drop),
            Act::Say => attempt(Verb::Say),
            Act::Ping => attempt(Verb::Ping),
            Act::Create => Intent::Form(forms::create(title, heroes, lang)),
            Act::Switch => next_hero(heroes, hero, voice),
            Act::Remove => Intent::Do(Command::Remove(hero.name().clone())),
            Act::Export => Intent::Form(forms::file(title, "hero export", lang)),
            Act::Import => Intent::Form(forms::file(title, "hero import", lang)),
        }
    }

    /// A second click moves the selected hero, or drops the selected item.
    fn click(&mut self, heroes: &Heroes, target: Target, voice: Voice) -> Intent<Command> {
        let Ok(hero) = heroes.selected() else { return Intent::Hidden };
        match target {
            Target::Verb(verb) => self.attempt(heroes, hero, verb, voice),
            Target::Hero(index) => match heroes.all().get(index) {
                Some(other) if other != hero => Intent::Do(Command::Select(other.name().clone())),
                Some(_) => self.attempt(heroes, hero, Verb::Move, voice),
                None => Intent::Hidden,
            },
            Target::Entry(entry) => {
                self.select_entry(hero, entry);
                Intent::Moved
            }
            Target::Item(item) if self.pane == Pane::Bag && item == self.item(hero) => {
                self.attempt(heroes, hero, Verb::Drop, voice)
            }
            Target::Item(item) => {
                self.pane = Pane::Bag;
                self.item = item;
                Intent::Moved
            }
        }
    }

    fn draws_key(&self, act: Act) -> bool {
        Verb::ALL.iter().any(|verb| Act::of(*verb) == Some(act))
    }

    fn names(&self, heroes: &Heroes, _: &[&str], placeholder: &str) -> Option<Vec<Name>> {
        match placeholder {
            "NAME" => Some(heroes.all().iter().map(|hero| hero.name().clone()).collect()),
            "ITEM" => {
                let items = heroes.selected().ok()?.bag().items();
                Some(items.iter().map(|item| item.name().clone()).collect())
            }
            _ => None,
        }
    }

    fn advice(&self, heroes: &Heroes, voice: Voice) -> String {
        let lang = voice.lang;
        let key = |act| voice.key(act);
        let Ok(hero) = heroes.selected() else {
            return tr!(lang, "workshop-hero-advice-create", key = key(Act::Create));
        };
        if self.pane(hero) == Pane::Bag && hero.may(Verb::Drop).is_ok() {
            return tr!(lang, "workshop-hero-advice-drop", key = key(Act::Drop));
        }
        match hero.status() {
            Status::Offline => tr!(lang, "workshop-hero-advice-connect", key = key(Act::Connect)),
            Status::Online => {
                tr!(
                    lang,
                    "workshop-hero-advice-online",
                    walk = key(Act::Move),
                    fight = key(Act::Combat)
                )
            }
            Status::InCombat => {
                tr!(
                    lang,
                    "workshop-hero-advice-combat",
                    hurt = key(Act::Damage),
                    leave = key(Act::Combat)
                )
            }
            Status::Ko => tr!(lang, "workshop-hero-advice-heal", key = key(Act::Heal)),
        }
    }

    fn observe(&mut self, _: &Heroes, _: &Heroes, _: &[Event]) -> usize {
        self.newer_entries = 0;
        0
    }
}

/// A form is headed by the help of its key.
fn title(act: Act, voice: Voice) -> String {
    voice.keymap.binding(act).help(voice.lang)
}
