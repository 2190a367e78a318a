//! The lines of the gossip panel.

use crate::{
    games::mail::{
        game::{Clue, Command, FamilyId, Places, Puzzle, Question, Solver},
        text::{meaning, question},
    },
    kit::text::{Lang, Say, tr},
};

/// A clue that has been heard, or a question that could still be asked.
#[derive(Clone, Copy)]
pub enum Rumour {
    Heard(Clue),
    /// A question that its building has not answered.
    Unasked(Question),
}

impl Rumour {
    /// A family's lines stand together. An answer takes its question's place, so that no line ever moves.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut clues = puzzle.clues.clone();
        clues.sort_by_key(|clue| (clue.speaker().is_none(), clue.speaker()));
        let mut rumours: Vec<_> = clues.into_iter().map(Self::Heard).collect();
        for question in &puzzle.questions {
            rumours.push(question.clue().map_or(Self::Unasked(*question), Self::Heard));
        }
        rumours
    }

    pub fn text(self, puzzle: &Puzzle, lang: Lang) -> String {
        match self {
            Self::Heard(clue) => puzzle.gossip(clue).say(lang),
            Self::Unasked(unasked) => question(puzzle, &unasked, lang),
        }
    }

    pub fn meaning(self, puzzle: &Puzzle, lang: Lang) -> String {
        match self {
            Self::Heard(clue) => meaning(puzzle, clue, lang),
            Self::Unasked(question) => {
                match puzzle.check(&Command::Ask { building: question.building }) {
                    Ok(()) => tr!(lang, "mail-means-question"),
                    Err(refusal) => refusal.say(lang),
                }
            }
        }
    }

    /// The doors that it is about.
    pub fn doors(self, puzzle: &Puzzle) -> Places {
        match self {
            Self::Heard(clue) => Solver::new(puzzle).houses_meant_by(clue),
            Self::Unasked(question) => Places::door(question.building),
        }
    }

    pub fn families(self) -> Vec<FamilyId> {
        match self {
            Self::Heard(clue) => clue.families(),
            Self::Unasked(question) => vec![question.family],
        }
    }

    /// Whether it has nothing left to tell.
    pub fn is_spent(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Unasked(_) => puzzle.has_asked() || puzzle.is_done(),
            Self::Heard(Clue::Lit(door)) => puzzle.resident(door).is_some(),
            Self::Heard(clue @ Clue::About(..)) => {
                let known: Vec<_> =
                    clue.families().into_iter().map(|it| puzzle.whereabouts(it)).collect();
                let is_made_up = known.contains(&Some(None));
                is_made_up || known.iter().all(Option::is_some)
            }
        }
    }
}
