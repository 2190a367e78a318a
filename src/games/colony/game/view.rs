//! What the player sees of the colony.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    chart::{Mark, Note},
    guest::{Guest, Numbers, PicnicView},
    par::Hindsight,
    rematch::Rematch,
};
use crate::{
    kit::game::GrownPet,
    kit::game::{DAYS, Progress},
    rules::{
        Amount, Name,
        colony::{
            Appetite, ByNeed, Cause, Change, Colony, Form, Gauge, Guess, Levels, Mood, Need,
            Reaction, State, Variant, Weather, Wish, WishTerms,
        },
        content::{PetKind, Treat},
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
    pub servings_left: ByNeed<u8>,
    /// From night 1.
    pub weather: [Weather; DAYS as usize],
    /// None in Classic.
    pub picnic: Option<PicnicView>,
    /// In the order they were made.
    pub guesses: Vec<Verdict>,
    /// Classic's best possible score. None until the end, and above six pets.
    pub par: Option<Amount>,
    pub ending: Option<Retrospect>,
    /// The campaign sets this. Its pets can be renamed, but not replaced.
    pub in_campaign: bool,
    /// The Minigames set this. Only there can the player choose between the Picnic and Classic.
    pub can_switch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PetView {
    pub name: Name,
    /// Any number. It picks a body and a coat, and has nothing to do with the kind.
    pub look: usize,
    pub age: u8,
    /// The first days of a late egg's chart, which it spent out of sight.
    pub nights_away: u8,
    pub state: State,
    /// None once it has left.
    pub moods: Option<ByNeed<Mood>>,
    pub guess: Option<Verdict>,
    /// Each day that it has seen, today included.
    pub chart: Vec<ByNeed<Mark>>,
    /// All that has befallen it by day, in order.
    pub notes: Vec<Note>,
    /// None in Classic.
    pub guest: Option<Guest>,
    /// None until the end.
    pub truth: Option<Truth>,
    /// The campaign sets this once the pets are mascots.
    pub post: Option<Post>,
}

/// The gate whose mascot a pet is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// The gate's keyword.
    pub gate: &'static str,
    pub tonight: Stand,
    /// What each serving that is left would make of it, by the place of the pet served.
    pub if_served: Vec<(usize, Treat, Stand)>,
}

/// How a gate would fare tonight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stand {
    /// What its mascot multiplies its strength by.
    pub cheer: Amount,
    pub is_raided: bool,
    /// Of the wall.
    pub loss: u64,
    pub is_robbed: bool,
}

impl Post {
    pub fn after(&self, served: usize, treat: Treat) -> Stand {
        let found = self.if_served.iter().find(|it| (it.0, it.1) == (served, treat));
        found.map_or(self.tonight, |(.., stand)| *stand)
    }
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub name: Name,
    pub kind: Name,
    pub right: bool,
}

/// A pet's secrets, which are told at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Truth {
    pub kind: Name,
    pub gauges: ByNeed<Gauge>,
    /// The numbers behind each day of the chart.
    pub levels: Vec<ByNeed<Levels>>,
    /// The gauges that it died of.
    pub ran_out: Vec<Need>,
}

/// What a finished game uncovers: its dice, and what better play would have given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retrospect {
    /// For all ten days, used or not.
    pub dice: Vec<ByNeed<u8>>,
    pub hindsight: Option<Arc<Hindsight>>,
    /// None in Classic.
    pub rematch: Option<Arc<Rematch>>,
}

impl Retrospect {
    pub(super) fn of(colony: &Colony) -> Self {
        let is_picnic = colony.picnic().is_some();
        Self {
            dice: colony.days().iter().map(|day| day.rolls).collect(),
            hindsight: Hindsight::of(colony).map(Arc::new),
            rematch: is_picnic.then(|| Arc::new(Rematch::of(colony))),
        }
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
    /// Whether it can still be named, and one kind alone fits it.
    pub fn is_sure(&self) -> bool {
        let fits = self.guest.as_ref().map(|guest| guest.fits.len());
        self.is_alive() && self.guess.is_none() && fits == Some(1)
    }

    /// Whether it can still be named, and several kinds fit it.
    pub fn is_a_riddle(&self) -> bool {
        self.guest.is_some() && self.is_alive() && self.guess.is_none() && !self.is_sure()
    }

    /// The wishes that the player has yet to choose between.
    pub fn offers(&self) -> &[Wish] {
        self.guest.as_ref().map_or(&[], |guest| &guest.offers)
    }

    /// Whether it waits to be named, or for its wish to be chosen. Neither costs a serving.
    pub fn is_waiting(&self) -> bool {
        self.is_sure() || !self.offers().is_empty()
    }

    /// Its wish, while that is yet to be granted and still could be.
    pub fn open_wish(&self) -> Option<Wish> {
        self.guest.as_ref().filter(|guest| guest.is_wishing)?.wish
    }

    pub fn granted_wish(&self) -> Option<Wish> {
        self.guest.as_ref()?.wish.filter(|wish| wish.is_granted())
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        self.guest.as_ref()?.numbers.as_ref()
    }

    fn of(colony: &Colony, place: usize, guest: Option<Guest>) -> Self {
        let pet = &colony.pets()[place];
        let life = &pet.life;
        let levels = life.levels();
        let mut chart = vec![];
        for (day, levels) in (1..).zip(&levels) {
            chart.push(ByNeed::from_fn(|need| Mark::of(pet, day, need, levels[need])));
        }
        let note = |&Change { day, need, cause, level }| Note {
            day,
            need,
            cause,
            mood: pet.gauges[need].mood(level),
        };
        Self {
            name: pet.name.clone(),
            look: pet.look,
            age: life.age,
            nights_away: pet.nights_away,
            state: life.state,
            moods: pet.moods(),
            guess: colony.guess_about(place).map(|guess| Verdict::of(colony, guess)),
            chart,
            notes: life.changes.iter().map(note).collect(),
            guest,
            truth: colony.is_over().then(|| Truth {
                kind: colony.kinds()[pet.kind].name.clone(),
                gauges: pet.gauges,
                levels,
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
        let is_serving = |note: &&Note| matches!(note.cause, Cause::Served { .. });
        self.notes.iter().filter(|note| note.need == need).filter(is_serving).count()
    }

    /// None until it is grown, and in Classic.
    pub fn form(&self) -> Option<Form> {
        self.guest.as_ref()?.form
    }

    pub fn guessed_right(&self) -> bool {
        self.guess.as_ref().is_some_and(|guess| guess.right)
    }
}

impl View {
    pub fn has_saved_every_pet(&self) -> bool {
        self.pets.iter().all(|pet| pet.state == State::Grown)
    }

    pub(super) fn of(colony: &Colony, progress: Progress, ending: Option<&Retrospect>) -> Self {
        let mut guests = Guest::all_of(colony).into_iter();
        let pets = (0..colony.pets().len()).map(|place| PetView::of(colony, place, guests.next()));
        let servings_left = ByNeed::from_fn(|need| colony.servings_left(need));
        Self {
            progress,
            kinds: colony.kinds().clone(),
            pets: pets.collect(),
            care_left: ByNeed::from_fn(|need| servings_left[need] > 0),
            servings_left,
            weather: std::array::from_fn(|index| colony.weather(index as u8 + 1)),
            picnic: PicnicView::of(colony),
            guesses: colony.guesses().iter().map(|guess| Verdict::of(colony, *guess)).collect(),
            par: ending.and_then(|ending| Some(ending.hindsight.as_ref()?.par)),
            ending: ending.cloned(),
            in_campaign: false,
            can_switch: false,
        }
    }

    pub fn variant(&self) -> Variant {
        if self.picnic.is_some() { Variant::Picnic } else { Variant::Classic }
    }

    /// Nights count from 1.
    pub fn weather_on(&self, night: u8) -> Weather {
        self.weather[usize::from(night) - 1]
    }

    pub fn tonight(&self) -> Weather {
        self.weather_on(self.progress.day)
    }

    /// Today's dishes, or its toys. Classic has none.
    pub fn basket(&self, need: Need) -> Vec<Treat> {
        let all = self.picnic.iter().flat_map(|picnic| &picnic.basket);
        all.copied().filter(|treat| treat.need() == need).collect()
    }

    /// A named pet's gauge, once a treat has gone to it or to another.
    pub fn level_after(&self, place: usize, served: usize, treat: Treat) -> Option<u8> {
        let (pet, need) = (self.pets.get(place)?, treat.need());
        let (kind, numbers) = (self.known_kind(pet)?, pet.numbers()?);
        let bonus = if self.sharers(treat).contains(&place) { self.bonus() } else { 0 };
        let mut between = self.pets.iter().take(place.max(served)).skip(place.min(served) + 1);
        let causes = if place == served {
            vec![Cause::Served { roll: kind.reaction(treat).portion(), treat: Some(treat), bonus }]
        } else if between.any(PetView::is_alive) {
            vec![Cause::Shared { bonus }]
        } else {
            vec![Cause::Shared { bonus }, Cause::Neighbour]
        };
        let (appetite, max) = (Appetite::of(kind, need), numbers.gauges[need].max);
        Some(causes.into_iter().fold(numbers.now[need], |level, it| appetite.after(it, level, max)))
    }

    /// The places of the pets that take the bonus whoever is served this.
    pub fn sharers(&self, treat: Treat) -> Vec<usize> {
        let shares = |pet: &PetView| {
            let loves = |kind: &PetKind| kind.reaction(treat) == Reaction::Heart;
            pet.is_alive() && self.known_kind(pet).is_some_and(loves)
        };
        (0..self.pets.len()).filter(|place| shares(&self.pets[*place])).collect()
    }

    /// The pets whose wishes this serving would bring nearer.
    pub fn wishers(&self, served: usize, treat: Treat) -> impl Iterator<Item = &PetView> {
        self.living()
            .filter(move |pet| pet.guest.iter().any(|it| it.steps.contains(&(served, treat))))
    }

    /// What a favourite adds.
    pub fn bonus(&self) -> u8 {
        self.picnic.as_ref().map_or(0, |picnic| picnic.bonus)
    }

    pub fn wish_terms(&self) -> Option<WishTerms> {
        self.picnic.as_ref()?.wishes
    }

    /// What a serving would spare the campaign's wall tonight.
    pub fn wall_saved(&self, served: usize, treat: Treat) -> u64 {
        let posts = self.living().filter_map(|pet| pet.post.as_ref());
        // Two mascots may share a gate.
        let saved: BTreeMap<_, _> = posts
            .map(|it| (it.gate, it.tonight.loss.saturating_sub(it.after(served, treat).loss)))
            .collect();
        saved.into_values().sum()
    }

    /// Whether another serving would spare more of the wall than plain care's.
    pub fn plain_care_costs_wall(&self) -> bool {
        self.plain_care().iter().any(|&(place, treat)| {
            let (plain, basket) = (self.wall_saved(place, treat), self.basket(treat.need()));
            let is_better = |other| basket.iter().any(|it| self.wall_saved(other, *it) > plain);
            (0..self.pets.len()).any(is_better)
        })
    }

    pub fn plain_care(&self) -> &[(usize, Treat)] {
        self.picnic.as_ref().map_or(&[], |picnic| &picnic.plain_care)
    }

    /// Whether each serving also strengthens one of the campaign's gates.
    pub fn has_mascots(&self) -> bool {
        self.living().any(|pet| pet.post.is_some())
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
        self.progress.day == 1
            && !self.progress.over
            && self.pets.iter().all(|pet| pet.notes.is_empty())
    }

    pub fn living(&self) -> impl Iterator<Item = &PetView> {
        self.pets.iter().filter(|pet| pet.is_alive())
    }

    pub fn has_care_left(&self) -> bool {
        self.care_left.energy || self.care_left.fun
    }

    /// The pets whose mood begs for care that can still be given today.
    pub fn begging(&self) -> impl Iterator<Item = &PetView> {
        // On the last day every pet grows up, whatever its gauges.
        let is_of_use = |need: &Need| self.care_left[*need] && self.progress.day < DAYS;
        Need::BOTH.into_iter().filter(is_of_use).flat_map(|need| {
            let begs =
                move |pet: &&PetView| pet.moods.is_some_and(|it| it[need] == Mood::Desperate);
            self.pets.iter().filter(begs)
        })
    }

    pub fn grown_pets(&self) -> Vec<GrownPet> {
        let grown = self.pets.iter().filter_map(|pet| {
            let kind = pet.truth.as_ref()?.kind.clone();
            Some(GrownPet { name: pet.name.clone(), kind, form: pet.guest.as_ref()?.form? })
        });
        grown.collect()
    }
}
