//! The pets and the medals that the player's games have brought.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    kit::{
        game::{GrownPet, Reward},
        mode::MedalId,
    },
    play::Score,
    rules::{Name, Timestamp, colony::Form},
};

/// A pet that lives in the garden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resident {
    pub pet: GrownPet,
    pub since: Timestamp,
}

impl Resident {
    pub fn all_of(score: &Score) -> impl Iterator<Item = Self> {
        let pets = score.grown.iter().filter(|_| score.earns(Reward::Pets));
        pets.map(|pet| Self { pet: pet.clone(), since: score.at })
    }
}

#[derive(Debug, Default)]
pub struct Collection {
    /// The latest first.
    pub garden: Vec<Resident>,
    /// When each was first won.
    pub medals: BTreeMap<MedalId, Timestamp>,
}

impl Collection {
    /// `scores` run from the oldest.
    pub fn of(scores: &[Score]) -> Self {
        let mut medals = BTreeMap::new();
        for score in scores.iter().filter(|score| score.earns(Reward::Medals)) {
            for medal in &score.medals {
                medals.entry(medal.clone()).or_insert(score.at);
            }
        }
        Self { garden: scores.iter().rev().flat_map(Resident::all_of).collect(), medals }
    }

    /// The pets that fill one place of the album, the latest first.
    pub fn in_album(&self, kind: &Name, form: Form) -> impl Iterator<Item = &Resident> {
        self.garden.iter().filter(move |it| it.pet.kind == *kind && it.pet.form == form)
    }

    pub fn has_look(&self, (kind, form): &(Name, Form)) -> bool {
        self.in_album(kind, *form).next().is_some()
    }

    /// The medals that a score on file was the first to win.
    pub fn first_won_by<'a>(&self, score: &'a Score) -> impl Iterator<Item = &'a MedalId> {
        score.medals.iter().filter(|medal| self.medals.get(medal) == Some(&score.at))
    }
}

/// A result as it was filed, with all that it brought. None until it has been written.
pub fn on_file<'a>(result: &Score, scores: &'a [Score]) -> Option<&'a Score> {
    let is_itself = |it: &&Score| {
        it.table() == result.table() && (it.seed, it.score) == (result.seed, result.score)
    };
    scores.iter().filter(is_itself).rfind(|own| own.practice == result.practice)
}
