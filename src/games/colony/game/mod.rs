//! The colony as a scored game: the Picnic, or Classic. The Workshop's colony is one too.

mod aid;
mod chart;
mod guest;
mod message;
mod par;
mod rematch;
mod slip;
mod staging;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod wrapping;

use std::sync::OnceLock;

pub use aid::Naming;
pub use chart::{Care, Mark};
pub use guest::{Guest, Numbers, PicnicView};
pub use message::{Command, Event, Plea, Reason, Tasting};
pub use par::MOST_PETS_WITH_PAR;
use serde::{Deserialize, Serialize};
pub use slip::Slip;
pub use tuning::{TUNING, Tuning};
use view::Retrospect;
pub use view::{PetView, Post, Stand, Verdict, View};

pub use crate::rules::colony::Refusal;
use crate::{
    kit::game::{self, Deal, Minigame, Progress},
    rules::{
        Dice, Keyword, Name, Seed, Timestamp,
        colony::{Cared, Colony, Need, State, Variant},
        content::{PetKind, Treat},
    },
};

const NAMES: &str = include_str!("../../../../assets/colony/names.txt");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ColonyGame {
    colony: Colony,
    /// Worked out when a finished game is first looked at, which bots never do.
    #[serde(skip)]
    ending: OnceLock<Retrospect>,
}

impl From<Colony> for ColonyGame {
    fn from(colony: Colony) -> Self {
        Self { colony, ending: OnceLock::new() }
    }
}

impl PartialEq for ColonyGame {
    fn eq(&self, other: &Self) -> bool {
        self.colony == other.colony
    }
}

impl Eq for ColonyGame {}

/// The names that a seed gives its first `count` pets.
pub fn dealt_names(seed: Seed, count: usize) -> Vec<Name> {
    let mut names: Vec<&'static str> = NAMES.lines().collect();
    Dice::new(seed, "nursery names").shuffle(&mut names);
    names.into_iter().take(count).map(Name::literal).collect()
}

impl ColonyGame {
    /// A Classic colony. A refusal takes no dice.
    pub fn start(names: &[Name], kinds: &[PetKind], dice: &mut Dice) -> Result<Self, Refusal> {
        Colony::start(names, kinds, dice).map(Self::from)
    }

    /// The deal's pets and dice, under the player's own names if there are any.
    pub fn named(deal: &Deal, variant: Variant, names: &[Name]) -> Result<Self, Refusal> {
        let mut tuning: Tuning = game::tuning(TUNING);
        tuning.variant = variant;
        if names.is_empty() {
            return Ok(Self::with_tuning(deal, tuning));
        }
        Self::dealt(deal, &tuning, names).map(Self::from)
    }

    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let names = dealt_names(deal.seed, tuning.pets(deal.level));
        let colony = Self::dealt(deal, &tuning, &names).expect("there are names and kinds enough");
        colony.with_eggs_on(tuning.egg_days()).into()
    }

    fn dealt(deal: &Deal, tuning: &Tuning, names: &[Name]) -> Result<Colony, Refusal> {
        match tuning.variant {
            Variant::Classic => {
                Colony::start(names, deal.content.kinds(), &mut deal.dice("nursery"))
            }
            Variant::Picnic => {
                let kinds = deal.content.picnic_kinds();
                let terms = tuning.terms(deal.level);
                Colony::start_picnic(names, &kinds, terms, &mut deal.dice("picnic"))
            }
        }
    }

    /// None until the end.
    fn ending(&self) -> Option<&Retrospect> {
        self.colony.is_over().then(|| self.ending.get_or_init(|| Retrospect::of(&self.colony)))
    }

    /// The same game with other secrets.
    #[cfg(test)]
    pub fn rigged(
        &self,
        rig: impl FnOnce(&mut [crate::rules::colony::Pet], &mut [crate::rules::colony::Day]),
    ) -> Self {
        self.colony.clone().rigged(rig).into()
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

    fn care(
        &mut self,
        need: Need,
        name: &Name,
        word: Option<&Name>,
    ) -> Result<Vec<Event>, Refusal> {
        let Cared { place, roll, mood, treat, bonus, shared, perked, granted } =
            self.colony.care(need, name, word)?;
        let name_at = |place: usize| self.colony.pets()[place].name.clone();
        let tasting = treat.map(|treat| Tasting {
            treat,
            reaction: self.colony.kind_of(place).reaction(treat),
            bonus,
            shared: shared.into_iter().map(name_at).collect(),
            perked: perked.into_iter().map(name_at).collect(),
        });
        let day = self.colony.day();
        let mut events =
            vec![Event::Cared { need, name: name_at(place), day, roll, mood, tasting }];
        events.extend(granted.into_iter().filter_map(|place| {
            let (form, terms) = (self.colony.heading(place)?, self.colony.wish_terms()?);
            Some(Event::Granted { name: name_at(place), form, terms })
        }));
        Ok(events)
    }

    fn check_plain_care(&self) -> Result<Vec<(usize, Treat)>, Refusal> {
        self.colony.check_running()?;
        Some(self.colony.plain_care()).filter(|it| !it.is_empty()).ok_or(Refusal::NotPlain)
    }

    fn give_plain_care(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![Event::PlainCare];
        for (place, treat) in self.check_plain_care()? {
            let name = self.colony.pets()[place].name.clone();
            events.extend(self.care(treat.need(), &name, Some(&Name::literal(treat.keyword())))?);
        }
        Ok(events)
    }

    /// Every way to give a pet one of today's meals, or playtimes.
    fn servings(&self, need: Need, name: &Name) -> Vec<Command> {
        let Some(picnic) = self.colony.picnic() else {
            return vec![Command::care(need, name.clone())];
        };
        let treats = picnic.outing(self.colony.day()).treats(need);
        treats.map(|treat| Command::serve(name.clone(), treat)).collect()
    }

    fn end_day(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        let known = self.colony.pets().len();
        for place in self.colony.end_day()? {
            let pet = &self.colony.pets()[place];
            let name = pet.name.clone();
            if pet.life.state == State::Grown {
                events.push(Event::Grown { name, form: self.colony.form(place) });
            } else {
                events.push(Event::Died { name, age: pet.life.age });
            }
        }
        if self.colony.is_over() {
            events.push(Event::Ended { score: self.colony.score() });
        } else {
            let day = self.colony.day();
            events.push(Event::Dawn {
                day,
                egg: self.colony.pets().get(known).map(|pet| pet.name.clone()),
                pleas: self.pleas(),
                weather: self.colony.weather(day),
                variant: self.colony.picnic().map_or(Variant::Classic, |_| Variant::Picnic),
            });
        }
        Ok(events)
    }
}

impl Minigame for ColonyGame {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, game::tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Feed(name, dish) => {
                self.colony.check_care(Need::Energy, name, dish.as_ref()).map(drop)
            }
            Command::Play(name, toy) => {
                self.colony.check_care(Need::Fun, name, toy.as_ref()).map(drop)
            }
            Command::Guess(name, kind) => self.colony.check_guess(name, kind).map(drop),
            Command::Rename(name, new) => self.colony.check_rename(name, new).map(drop),
            Command::Raise(name, form) => self.colony.check_raise(name, *form).map(drop),
            Command::Care => self.check_plain_care().map(drop),
            Command::Next => self.colony.check_running(),
        }
    }

    fn apply(&mut self, command: &Command, _: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Feed(name, dish) => self.care(Need::Energy, name, dish.as_ref()),
            Command::Play(name, toy) => self.care(Need::Fun, name, toy.as_ref()),
            Command::Guess(name, kind) => {
                let guess = self.colony.guess(name, kind)?;
                Ok(vec![Event::Guessed(Verdict::of(&self.colony, guess))])
            }
            Command::Rename(name, new) => {
                let old = self.colony.rename(name, new)?;
                Ok(vec![Event::Renamed { old, new: new.clone() }])
            }
            Command::Raise(name, form) => {
                let place = self.colony.raise(name, *form)?;
                Ok(vec![Event::Wished {
                    name: self.colony.pets()[place].name.clone(),
                    form: *form,
                }])
            }
            Command::Care => self.give_plain_care(),
            Command::Next => self.end_day(),
        }
    }

    /// A new name is no move: it changes nothing in the game, and there is no end to the names.
    fn moves(&self) -> Vec<Command> {
        let pets = self.colony.pets();
        let mut moves = vec![];
        for need in Need::BOTH {
            moves.extend(pets.iter().flat_map(|pet| self.servings(need, &pet.name)));
        }
        for pet in pets {
            for kind in self.colony.kinds().iter() {
                moves.push(Command::Guess(pet.name.clone(), kind.name.clone()));
            }
        }
        for (place, pet) in pets.iter().enumerate() {
            let offers = self.colony.wishes_on_offer(place).into_iter();
            moves.extend(offers.map(|wish| Command::Raise(pet.name.clone(), wish.form)));
        }
        moves.extend([Command::Care, Command::Next]);
        moves.retain(|command| self.check(command).is_ok());
        moves
    }

    fn view(&self) -> View {
        View::of(&self.colony, self.progress(), self.ending())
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
        let can_help = self.pleas().iter().any(|plea| self.colony.servings_left(plea.need) > 0);
        can_help || self.view().pets.iter().any(PetView::is_waiting)
    }
}
