//! A clue in the voice of the family that it is about.
//!
//! The family brings only the manner. The words that say where it lives are the same in every mouth,
//! so no voice can make a clue ambiguous.

use unicode_width::UnicodeWidthStr;

use super::clue::landmark_at;
use crate::{
    games::mail::game::{Clue, Fact, FamilyId, Puzzle, Relation, View},
    kit::{
        game::Family,
        text::{Lang, Say, capitalised, tr},
    },
};

/// The columns that the smallest screen has for a remark, after its speaker's name.
pub const REMARK_WIDTH: usize = 40;
/// How many ways each family has of saying where it lives.
pub(super) const MANNERS: usize = 8;
/// The words that a day's gossip may take, and about how many a manner adds and a question takes.
const MOST_WORDS: usize = 40;
const WORDS_OF_A_MANNER: usize = 3;
const WORDS_OF_A_QUESTION: usize = 8;

pub struct Remark {
    pub speaker: FamilyId,
    pub before: String,
    /// The words that matter.
    pub place: String,
    pub after: String,
}

impl Remark {
    /// None for a lamp, which speaks for itself.
    pub fn of(view: &View, clue: Clue, lang: Lang) -> Option<Self> {
        let Clue::About(speaker, fact) = clue else { return None };
        let street = &view.puzzle.street;
        let has_manners = view.puzzle.clues.iter().take(voiced(view, lang)).any(|it| *it == clue);
        let mut voice = Voice::of(street.cast(speaker).filter(|_| has_manners), lang);
        let earlier =
            view.past.iter().flat_map(|puzzle| puzzle.heard().map(move |it| (&**puzzle, it)));
        let today = view.puzzle.heard().take_while(|heard| *heard != clue);
        for (puzzle, heard) in earlier.chain(today.map(|it| (&view.puzzle, it))) {
            if let Clue::About(family, told) = heard
                && family == speaker
            {
                voice.tell(&place(puzzle, told, lang));
            }
        }
        let place = place(&view.puzzle, fact, lang);
        let sentence = voice.tell(&place);
        let (before, after) = sentence.split_once(&place)?;
        let place = if before.is_empty() { capitalised(&place) } else { place };
        Some(Self { speaker, before: before.to_owned(), place, after: after.to_owned() })
    }

    pub fn sentence(&self) -> String {
        format!("{}{}{}", self.before, self.place, self.after)
    }
}

/// How many of the day's clues are told in a manner. The more there is to read, the fewer are.
fn voiced(view: &View, lang: Lang) -> usize {
    let puzzle = &view.puzzle;
    let words = |clue: &Clue| match clue {
        Clue::About(_, fact) => 1 + place(puzzle, *fact, lang).split(' ').count(),
        Clue::Lit(_) => puzzle.gossip(*clue).say(lang).split(' ').count(),
    };
    let needed = puzzle.clues.iter().map(words).sum::<usize>()
        + puzzle.questions.len() * WORDS_OF_A_QUESTION;
    if view.is_lesson { 0 } else { MOST_WORDS.saturating_sub(needed) / WORDS_OF_A_MANNER }
}

/// A family's manners, and what it has already said in them.
struct Voice {
    lang: Lang,
    /// The messages' ids, the longest unused first.
    manners: Vec<String>,
    said: Vec<String>,
}

impl Voice {
    /// A stranger has no manners.
    fn of(family: Option<Family>, lang: Lang) -> Self {
        let ids = |family| (0..MANNERS).map(move |it| format!("mail-voice-{family}-{it}"));
        Self { lang, manners: family.into_iter().flat_map(ids).collect(), said: vec![] }
    }

    /// A sentence that fits and is new, or else the bare words.
    fn tell(&mut self, place: &str) -> String {
        let sentences = self.manners.iter().map(|id| tr!(self.lang, id, place));
        let is_fit = |it: &String| it.width() <= REMARK_WIDTH && !self.said.contains(it);
        let Some((index, sentence)) = sentences.enumerate().find(|(_, it)| is_fit(it)) else {
            return format!("{place}.");
        };
        self.manners[index..].rotate_left(1);
        self.said.push(sentence.clone());
        sentence
    }
}

/// A clue as a line of its own, with who says it.
pub(super) fn quoted(view: &View, clue: Clue, lang: Lang) -> String {
    match Remark::of(view, clue, lang) {
        Some(remark) => {
            let family = view.puzzle.name(remark.speaker);
            tr!(lang, "mail-quote", family, words = remark.sentence().as_str())
        }
        None => view.puzzle.gossip(clue).say(lang),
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
