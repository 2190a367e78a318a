//! One day as the player knows it. Nothing here is hidden.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Clue, FamilyId, Gossip, Place, Places, Question, Street};
use crate::rules::{Invalid, Name, keywords, mail::DoorNumber, require};

pub const MAX_SACK: usize = 6;
/// Clues and questions together: what fits under the street on the smallest screen.
pub const MAX_CLUES: usize = 7;

keywords!(
    /// A pencil mark on the grid: a door is ruled out for a letter, or thought to be its own.
    pub enum Mark {
        Out = "out",
        In = "in",
    }
);
keywords!(
    /// How a letter left the sack.
    pub enum LetterOutcome {
        Clean = "clean",
        Office = "office",
        Late = "late",
    }
);

/// Where a letter went, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub place: Place,
    pub outcome: LetterOutcome,
    /// It tells apart the two ways in which a late letter can end.
    pub by_office: bool,
}

/// A letter to a family that has moved, with the doors that were tried or pencilled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub family: FamilyId,
    /// Wrong knocks, and a wrong return to sender.
    pub refused: Places,
    pub pencilled_out: Places,
    pub pencilled_in: Places,
    pub fate: Option<Fate>,
}

impl Letter {
    pub(super) fn to(family: FamilyId) -> Self {
        let none = Places::NONE;
        Self { family, refused: none, pencilled_out: none, pencilled_in: none, fate: None }
    }

    pub fn outcome(&self) -> Option<LetterOutcome> {
        self.fate.map(|fate| fate.outcome)
    }

    pub fn mark(&self, door: DoorNumber) -> Option<Mark> {
        if self.pencilled_out.has(Some(door)) {
            Some(Mark::Out)
        } else if self.pencilled_in.has(Some(door)) {
            Some(Mark::In)
        } else {
            None
        }
    }

    /// Out, then in, then rubbed out, as on a paper grid.
    pub(super) fn cycle_mark(&mut self, door: DoorNumber) {
        let before = self.mark(door);
        let place = Places::door(door);
        self.pencilled_out = self.pencilled_out - place;
        self.pencilled_in = self.pencilled_in - place;
        match before {
            None => self.pencilled_out = self.pencilled_out | place,
            Some(Mark::Out) => self.pencilled_in = self.pencilled_in | place,
            Some(Mark::In) => {}
        }
    }
}

/// One day's sack and clues.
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
        Self {
            street,
            book,
            sack: vec![],
            clues: vec![],
            questions: vec![],
            leaver: false,
            broadcast: false,
        }
    }

    pub fn name(&self, family: FamilyId) -> &Name {
        self.street.name(family)
    }

    /// Where a family lived yesterday.
    pub fn former(&self, family: FamilyId) -> Place {
        self.book[family.0]
    }

    pub fn letter(&self, family: FamilyId) -> Option<&Letter> {
        self.sack.iter().find(|letter| letter.family == family)
    }

    pub fn movers(&self) -> impl Iterator<Item = FamilyId> {
        self.sack.iter().map(|letter| letter.family)
    }

    pub fn has_moved(&self, family: FamilyId) -> bool {
        self.letter(family).is_some()
    }

    /// The letters that are still in the sack.
    pub fn pending(&self) -> impl Iterator<Item = &Letter> {
        self.sack.iter().filter(|letter| letter.fate.is_none())
    }

    pub fn is_done(&self) -> bool {
        self.pending().next().is_none()
    }

    /// Where a family is known to be: it has not moved, or has had its letter.
    pub fn whereabouts(&self, family: FamilyId) -> Option<Place> {
        match self.letter(family) {
            Some(letter) => letter.fate.map(|fate| fate.place),
            None => Some(self.former(family)),
        }
    }

    /// The first of two families whose house is known, with its door.
    pub fn first_placed(&self, families: [FamilyId; 2]) -> Option<(FamilyId, DoorNumber)> {
        families.into_iter().find_map(|family| Some((family, self.whereabouts(family).flatten()?)))
    }

    pub fn resident(&self, door: DoorNumber) -> Option<FamilyId> {
        self.street.families().find(|family| self.whereabouts(*family) == Some(Some(door)))
    }

    pub fn former_resident(&self, door: DoorNumber) -> Option<FamilyId> {
        self.street.families().find(|family| self.former(*family) == Some(door))
    }

    /// The houses that nobody lived in yesterday.
    pub fn stood_empty(&self) -> Places {
        self.street.houses() - self.book.iter().flatten().copied().collect()
    }

    /// The houses that a mover could take at dawn.
    pub fn free_at_dawn(&self) -> Places {
        self.stood_empty() | self.movers().filter_map(|family| self.former(family)).collect()
    }

    /// Every place that an undelivered letter could still go to.
    pub fn free(&self) -> Places {
        let mut free = self.street.houses();
        for family in self.street.families() {
            if let Some(Some(door)) = self.whereabouts(family) {
                free = free - Places::door(door);
            }
        }
        let is_leaver_found = self.movers().any(|family| self.whereabouts(family) == Some(None));
        if self.leaver && !is_leaver_found { free | Places::AWAY } else { free }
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

    pub fn has_lamp(&self) -> bool {
        self.clues.iter().any(|clue| matches!(clue, Clue::Lit(_)))
    }

    pub fn unanswered(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| question.answer.is_none())
    }

    /// Whether the day's one free question is still to be asked.
    pub fn may_ask(&self) -> bool {
        !self.questions.is_empty() && !self.has_asked()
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
        require!(self.movers().all(|family| street.has(family)));
        require!(self.clues.len() + self.questions.len() <= MAX_CLUES);
        require!(self.heard().all(|clue| clue.fits(street)));
        require!(self.questions.is_sorted_by(|first, second| first.building < second.building));
        for question in &self.questions {
            require!(street.building(question.building).is_some());
            require!(self.has_moved(question.family));
        }
        Ok(())
    }
}
