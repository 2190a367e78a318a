//! The name that a game's score and replay share, and how to know it again in the name of a copy.

use chrono::NaiveDateTime;

use super::slot_name::SlotName;
use crate::{
    kit::game::Scope,
    play::{Outcome, Score},
    rules::Seed,
};

/// It stays the same from one sitting to the next, so a resumed game adds to its own replay.
pub(super) fn of(slot: &SlotName, outcome: &Outcome) -> String {
    let Outcome { began, number, replay, score } = outcome;
    // A score is never written over, so a profile is given its pet only once.
    if score.is_some() && !replay.mode.is_scored() {
        return format!("{}-pet.json", replay.mode);
    }
    let stem = format!("{}-{}", slot.as_prefix(), began.compact());
    if !replay.mode.is_scored() {
        return format!("{stem}-{}.json", replay.seed);
    }
    format!("{stem}{}{number}.json", deal(replay.seed, replay.scope))
}

fn deal(seed: Seed, scope: Scope) -> String {
    match scope {
        Scope::Town => format!("-{seed}-"),
        Scope::Tab(tab) => format!("-{seed}-{tab}-"),
    }
}

/// What tells a game from the others of its deal. It leaves out the slot, so it is the same for a
/// game that was finished from a copy of its save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    began: NaiveDateTime,
    number: u32,
}

impl Mark {
    /// Finds it in the name of a file of `score`'s deal, whatever a sync tool has added at either end.
    pub fn in_name(name: &str, score: &Score) -> Option<Self> {
        let deal = deal(score.seed, score.scope);
        name.rmatch_indices(&deal).find_map(|(at, _)| {
            let began = name.get(at.checked_sub("yyyyMMdd-HHmmss".len())?..at)?;
            let number = name[at + deal.len()..].split(|it: char| !it.is_ascii_digit()).next()?;
            let began = NaiveDateTime::parse_from_str(began, "%Y%m%d-%H%M%S").ok()?;
            Some(Self { began, number: number.parse().ok()? })
        })
    }
}
