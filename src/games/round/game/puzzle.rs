//! One day as the player knows it. Nothing here is hidden.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Clue, Family, Gossip, Place, Places, Question, Street};
use crate::rules::{Invalid, Name, keywords, mail::DoorNumber, require};

pub const MAX_SACK: usize = 5;
/// Clues and questions together: what fits under the street on the smallest screen.
pub const MAX_CLUES: usize = 7;

keywords!(
    pub enum Mark {
        Out = "out",
        In = "in",
    }
);
keywords!(
    /// How a letter left the sack.
    pub enum Outcome {
        Clean = "clean",
        Office = "office",
        Late = "late",
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub place: Place,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub family: Family,
    /// Wrong knocks, and a wrong return to sender.
    pub refused: Places,
    pub pencilled_out: Places,
    pub pencilled_in: Places,
    pub fate: Option<Fate>,
}

impl Letter {
    pub(super) fn to(family: Family) -> Self {
        let none = Places::NONE;
        Self { family, refused: none, pencilled_out: none, pencilled_in: none, fate: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.fate.map(|fate| fate.outcome)
    }

    pub fn mark(&self, door: DoorNumber) -> Option<Mark> {
        let out = self.pencilled_out.has(Some(door)).then_some(Mark::Out);
        out.or(self.pencilled_in.has(Some(door)).then_some(Mark::In))
    }

    /// Out, then in, then rubbed out, as on a paper grid.
    pub(super) fn cycle_mark(&mut self, door: DoorNumber) {
        let this = Places::door(door);
        let out = self.pencilled_out - this;
        let within = self.pencilled_in - this;
        (self.pencilled_out, self.pencilled_in) = match self.mark(door) {
            None => (out | this, within),
            Some(Mark::Out) => (out, within | this),
            Some(Mark::In) => (out, within),
        };
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub street: Arc<Street>,
    /// The player's address book: where each family lived yesterday.
    pub(super) book: Vec<Place>,
    /// One letter for each mover.
    pub sack: Vec<Letter>,
    pub clues: Vec<Clue>,
    pub questions: Vec<Question>,
    /// Whether exactly one of the movers has left town.
    pub leaver: bool,
    /// Whether every building was asked at once, which forfeits the perfect day.
    pub broadcast: bool,
}

impl Puzzle {
    /// A day on which nobody moves.
    pub(super) fn quiet(street: Arc<Street>, book: Vec<Place>) -> Self {
        let sack = vec![];
        let clues = vec![];
        let questions = vec![];
        Self { street, book, sack, clues, questions, leaver: false, broadcast: false }
    }

    pub fn name(&self, family: Family) -> &Name {
        self.street.name(family)
    }

    pub fn former(&self, family: Family) -> Place {
        self.book[family.0]
    }

    pub fn letter(&self, family: Family) -> Option<&Letter> {
        self.sack.iter().find(|letter| letter.family == family)
    }

    pub fn pending(&self) -> impl Iterator<Item = &Letter> {
        self.sack.iter().filter(|letter| letter.fate.is_none())
    }

    pub fn is_done(&self) -> bool {
        self.pending().next().is_none()
    }

    /// Where a family is known to be: it has not moved, or has had its letter.
    pub fn whereabouts(&self, family: Family) -> Option<Place> {
        match self.letter(family) {
            Some(letter) => letter.fate.map(|fate| fate.place),
            None => Some(self.former(family)),
        }
    }

    pub fn resident(&self, door: DoorNumber) -> Option<Family> {
        self.street.families().find(|family| self.whereabouts(*family) == Some(Some(door)))
    }

    pub fn former_resident(&self, door: DoorNumber) -> Option<Family> {
        self.street.families().find(|family| self.former(*family) == Some(door))
    }

    /// The houses that nobody lived in yesterday.
    pub fn stood_empty(&self) -> Places {
        self.street.houses() - self.book.iter().flatten().copied().collect()
    }

    /// Every place that an undelivered letter could still go to.
    pub fn free(&self) -> Places {
        let known = self.street.families().filter_map(|family| self.whereabouts(family));
        let found = self.sack.iter().any(|it| it.fate.is_some_and(|fate| fate.place.is_none()));
        let away = if self.leaver && !found { Places::AWAY } else { Places::NONE };
        (self.street.houses() - known.flatten().collect()) | away
    }

    /// Where a letter could go, before any clue is read.
    pub fn options(&self, letter: &Letter) -> Places {
        match letter.fate {
            Some(fate) => Places::of(fate.place),
            None => self.free() - Places::of(self.former(letter.family)) - letter.refused,
        }
    }

    /// The clues, then the answers that the buildings have given.
    pub fn heard(&self) -> impl Iterator<Item = Clue> {
        self.clues.iter().copied().chain(self.questions.iter().filter_map(Question::clue))
    }

    pub fn has_asked(&self) -> bool {
        self.questions.iter().any(|question| question.answer.is_some())
    }

    pub fn gossip(&self, clue: Clue) -> Gossip {
        Gossip { clue, street: self.street.clone() }
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let street = &self.street;
        street.validate()?;
        let is_home = |place: Place| place.is_none() || street.houses().has(place);
        require!(self.book.len() == street.families().len());
        require!(self.book.iter().copied().all(is_home));
        require!(self.sack.len() <= MAX_SACK);
        require!(self.sack.is_sorted_by(|first, second| first.family < second.family));
        require!(self.sack.iter().all(|letter| street.has(letter.family)));
        require!(self.clues.len() + self.questions.len() <= MAX_CLUES);
        require!(self.heard().all(|clue| clue.fits(street)));
        require!(self.questions.is_sorted_by(|first, second| first.building < second.building));
        for question in &self.questions {
            require!(street.building(question.building).is_some());
            require!(self.letter(question.family).is_some());
        }
        Ok(())
    }
}
