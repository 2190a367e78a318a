//! A clue as the family that it is about tells it: only the words that say where it lives.

use super::clue::landmark_at;
use crate::{
    games::mail::game::{Clue, Fact, FamilyId, Puzzle, Relation},
    kit::text::{Lang, Say, sentence, tr},
};

/// The columns that the smallest screen has for a remark, after its speaker's name.
pub const REMARK_WIDTH: usize = 40;

pub struct Remark {
    pub speaker: FamilyId,
    pub words: String,
}

impl Remark {
    /// None for a lamp, which speaks for itself.
    pub fn of(puzzle: &Puzzle, clue: Clue, lang: Lang) -> Option<Self> {
        let Clue::About(speaker, fact) = clue else { return None };
        Some(Self { speaker, words: sentence(&place(puzzle, fact, lang)) })
    }
}

/// A clue as a line of its own, with who says it.
pub(super) fn quoted(puzzle: &Puzzle, clue: Clue, lang: Lang) -> String {
    match Remark::of(puzzle, clue, lang) {
        Some(Remark { speaker, words }) => {
            tr!(lang, "mail-quote", family = puzzle.name(speaker), words)
        }
        None => puzzle.gossip(clue).say(lang),
    }
}

fn place(puzzle: &Puzzle, fact: Fact, lang: Lang) -> String {
    let street = &puzzle.street;
    match fact {
        // The street still shows that family's old roof.
        Fact::Family(Relation::SameRoof, other) if puzzle.has_moved(other) => {
            tr!(lang, "mail-place-same_new_roof", other = street.name(other))
        }
        Fact::Roof(roof) => tr!(lang, "mail-place-roof", roof),
        Fact::Family(relation, other) => {
            tr!(lang, format!("mail-place-{relation}"), other = street.name(other))
        }
        Fact::Beside(door) => {
            tr!(lang, "mail-place-beside", building = landmark_at(street, door, lang))
        }
        Fact::Side(side) => tr!(lang, format!("mail-place-{side}")),
        Fact::End(true) => tr!(lang, "mail-place-end"),
        Fact::End(false) => tr!(lang, "mail-place-middle"),
        Fact::Crossed(true) => tr!(lang, "mail-place-crossed"),
        Fact::Crossed(false) => tr!(lang, "mail-place-stayed"),
        Fact::Forwarded(true) => tr!(lang, "mail-place-forwarded"),
        Fact::Forwarded(false) => tr!(lang, "mail-place-tray"),
    }
}
