//! What hearts, frowns and guesses have shown of each pet's kind.

use super::{Cause, Colony, Need, Reaction};
use crate::rules::content::Treat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub treat: Treat,
    pub reaction: Reaction,
}

impl Colony {
    /// Each dish and toy that a pet has tried, in the order of the first tastes.
    pub fn clues(&self, place: usize) -> Vec<Clue> {
        let mut clues = vec![];
        for change in &self.pets[place].life.changes {
            let Cause::Served { treat: Some(treat), .. } = change.cause else { continue };
            let clue = Clue { treat, reaction: self.kind_of(place).reaction(treat) };
            if !clues.contains(&clue) {
                clues.push(clue);
            }
        }
        clues
    }

    /// A favourite is known from a heart, or once the kind is named.
    pub fn known_favourite(&self, place: usize, need: Need) -> Option<Treat> {
        let was_tried = |treat: Treat| self.clues(place).iter().any(|clue| clue.treat == treat);
        self.kind_of(place).favourite(need).filter(|it| self.is_named(place) || was_tried(*it))
    }

    /// For each pet of a Picnic, the kinds that fit its own clues and leave a different kind for every other pet.
    pub fn fitting_kinds(&self) -> Vec<Vec<usize>> {
        let own: Vec<_> = (0..self.pets.len()).map(|place| self.kinds_by_clues(place)).collect();
        let mut fitting = own.clone();
        for (place, kinds) in fitting.iter_mut().enumerate() {
            let mut others = own.clone();
            others.remove(place);
            // A pet with a choice for every pet can always take what is left.
            others.retain(|choices| choices.len() < own.len());
            kinds.retain(|kind| can_all_differ(&others, &mut vec![*kind]));
        }
        fitting
    }

    fn kinds_by_clues(&self, place: usize) -> Vec<usize> {
        let clues = self.clues(place);
        let guess = self.guess_about(place);
        let fits = |kind: &usize| {
            clues.iter().all(|clue| self.kinds[*kind].reaction(clue.treat) == clue.reaction)
                && guess.is_none_or(|guess| (guess.kind == *kind) == self.is_right(guess))
        };
        (0..self.kinds.len()).filter(fits).collect()
    }
}

/// Whether each pet can have one of its choices, with no kind taken twice.
fn can_all_differ(choices: &[Vec<usize>], taken: &mut Vec<usize>) -> bool {
    let Some((first, rest)) = choices.split_first() else { return true };
    for kind in first {
        if taken.contains(kind) {
            continue;
        }
        taken.push(*kind);
        let is_possible = can_all_differ(rest, taken);
        taken.pop();
        if is_possible {
            return true;
        }
    }
    false
}
