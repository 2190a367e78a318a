//! The four games on one calendar, with what the player cannot see yet.

mod day;
mod drafting;
mod errands;
mod links;
mod stirring;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    charter::{DRAFT, Deck},
    council::{Council, Helpers},
    dealing::{self, Dealt},
    ending::{Points, breakdown},
    mascot::Pet,
    message::{Event, Order},
    scroll::MOST_PLACES,
};
use crate::{
    games::{
        arena::{Champion, Gate, Town},
        colony::Naming,
        minigames::Minigames,
    },
    kit::game::{AnyCommand, AnyEvent, Applied, Deal, Progress, Tab},
    rules::{Amount, Keyword, Name, Timestamp, colony},
};

/// No game holds this many finds, laws or errands.
const MAX_THINGS: usize = 200;

/// The record of one day and its night.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Night {
    /// The wall and the purse once the battle was over.
    pub wall: Amount,
    pub purse: Amount,
    pub loss: Amount,
    /// Letters delivered at the first knock.
    pub clean: u32,
    pub treasure: Amount,
    pub guard: Option<Gate>,
    /// Whether the hero left the spot where the day began, and set foot in the far land.
    pub walked: bool,
    pub went_far: bool,
    /// At the warlord's gate.
    pub boost: Amount,
    /// What the weakest gate's strength would score, on the last night.
    pub glory: Amount,
    /// The greatest strength that the scroll made at any gate. It is whole, and may be more than a stored amount can.
    pub peak: u64,
}

/// A campaign at one moment. Its copy of the morning is a second one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct State {
    pub(super) games: Minigames,
    pub(super) council: Council,
    pub(super) nights: Vec<Night>,
    today: Night,
    deck: Deck,
    /// The score as the game ended, which no later rules can change.
    result: Option<Vec<Points>>,
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    /// The gates' scroll is in no save, and is worked out again.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut state = Self::deserialize(deserializer)?;
        if state.is_sound() && !state.town().progress().over {
            state.post_help();
        }
        Ok(state)
    }
}

/// What a command has brought about so far, and when.
struct Turn {
    now: Timestamp,
    events: Vec<AnyEvent>,
}

impl Turn {
    fn at(now: Timestamp) -> Self {
        Self { now, events: vec![] }
    }

    fn note(&mut self, events: impl IntoIterator<Item = impl Into<AnyEvent>>) {
        self.events.extend(events.into_iter().map(Into::into));
    }
}

impl State {
    pub fn new(deal: &Deal) -> Self {
        let Dealt { games, council, deck } = dealing::deal(deal);
        let today = Night::default();
        let mut state = Self { games, council, nights: vec![], today, deck, result: None };
        let mut turn = Turn::at(Timestamp::default());
        if let Some(omen) = state.council.omen.clone() {
            let given = state.council.pass(&omen, state.games.arena.town_mut());
            state.tell(given, &mut turn);
        }
        state.dawn(&mut turn);
        state
    }

    pub fn town(&self) -> &Town {
        self.games.arena.town()
    }

    fn town_mut(&mut self) -> &mut Town {
        self.games.arena.town_mut()
    }

    /// Each tab's own, out of 100. The Arena's is the wall alone, since the warlord is counted apart.
    pub fn scores(&self) -> [Amount; 4] {
        let wall = Amount::percent(
            self.town().wall().hundredths(),
            self.town().tuning().wall.hundredths(),
        );
        let score = |tab| if tab == Tab::Arena { wall } else { self.games.progress(tab).score };
        std::array::from_fn(|tab| score(Tab::ALL[tab]))
    }

    pub fn breakdown(&self) -> Vec<Points> {
        let glory = self.nights.last().map(|night| night.glory).unwrap_or_default();
        let so_far = || breakdown(self.scores(), &self.council, self.town(), glory);
        self.result.clone().unwrap_or_else(so_far)
    }

    pub fn progress(&self) -> Progress {
        let score = self.breakdown().iter().map(|line| line.points).sum();
        Progress { score, ..self.town().progress() }
    }

    pub fn helpers(&self) -> Helpers {
        let recovery = Amount::whole(self.games.hero.nights_rest().into());
        let hero_health = self.games.hero.hit_points();
        Helpers { champion: self.champion(), hero_health, recovery, pets: self.pets() }
    }

    pub fn post_help(&mut self) {
        let helpers = self.helpers();
        self.council.post(self.games.arena.town_mut(), &helpers);
    }

    fn champion(&self) -> Option<Champion> {
        let (vitality, weapon) = self.games.hero.champion()?;
        Some(Champion { name: self.games.hero.hero_name().clone(), vitality, weapon })
    }

    pub fn pets(&self) -> Vec<Pet> {
        let pets = self.games.colony.roll_call().map(|pet| Pet {
            name: pet.name.clone(),
            dead: pet.state == colony::State::Dead,
            kind: pet.kind().cloned(),
            moods: pet.moods,
            cheer: pet.helpings + u8::from(pet.has_its_wish && pet.state != colony::State::Dead),
            misnamed: pet.naming == Naming::Wasted,
        });
        pets.collect()
    }

    /// A move on one tab, and whatever it brings the others.
    pub fn play(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        let events = self.games.apply(command, now)?;
        let mut turn = Turn::at(now);
        turn.note(events.iter().cloned());
        for event in &events {
            self.react(event, &mut turn);
        }
        self.settle(&mut turn);
        Ok(turn.events)
    }

    pub fn obey(&mut self, order: &Order, now: Timestamp) -> Applied {
        let helpers = self.helpers();
        let events = self.council.obey(order, self.games.arena.town_mut(), &helpers)?;
        let mut turn = Turn::at(now);
        if let Some(service) = order.service() {
            self.games.mail.order(&Name::literal(service.keyword()));
            self.tell([Event::Posted(service)], &mut turn);
        }
        self.tell(events, &mut turn);
        if *order == Order::Redraft {
            self.draft(None);
        }
        self.settle(&mut turn);
        Ok(turn.events)
    }

    /// The four games must agree on the day, or one would refuse the dusk.
    pub fn is_sound(&self) -> bool {
        let town = self.town().progress();
        let in_step = |tab| {
            let own = self.games.progress(tab);
            own.day == town.day && !own.over
        };
        let one_calendar = town.over || in_step(Tab::Hero) && in_step(Tab::Mail);
        let nights = usize::from(town.day) - usize::from(!town.over);
        let Council { prizes, scroll, won, stories, today, .. } = &self.council;
        let counts = [prizes.len(), won.len(), stories.len(), today.boons.len()];
        let is_small = counts.iter().all(|count| *count <= MAX_THINGS)
            && today.offer.len() <= DRAFT
            && (scroll.charters.len().max(1)..=MOST_PLACES).contains(&scroll.places);
        let is_settled = match &self.result {
            Some(lines) => town.over && lines.len() <= MAX_THINGS,
            None => !town.over,
        };
        one_calendar && self.nights.len() == nights && is_small && is_settled
    }
}
