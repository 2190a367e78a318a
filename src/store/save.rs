//! What a save holds.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    error::{Cause, Error, Part},
    format::{self, Loaded, Versioned},
    migrations::{self, Migration},
    pace::SavedClock,
    past_game::PastGame,
    salvage,
    summary::Summary,
};
use crate::{
    games::Game,
    kit::game::RULES,
    play::{Outcome, Play, Recording, Sitting},
    rules::Timestamp,
};

/// The fields before `clock` are enough to list a save, so their order matters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// The newest rules among its games, so that an older version knows to leave it alone.
    rules: u32,
    pub(super) summary: Summary,
    pub clock: Option<SavedClock>,
    pub game: Game,
    pub recording: Recording,
    /// What `--record` is to write, if it differs from the recording.
    #[serde(skip)]
    pub(super) sitting: Option<Sitting>,
    /// Set by a migration that has just changed the rules of an unfinished game. It is never written.
    #[serde(default, skip_serializing)]
    pub(super) rules_changed: bool,
    /// The games that a migration has just taken out of the recording. They are never written here.
    #[serde(default, skip_serializing)]
    past: Vec<PastGame>,
}

impl Versioned for Save {
    const MIGRATIONS: &'static [Migration] = migrations::SAVE;
    const MAX_BYTES: usize = 256 << 20;
    const MAX_RULES: u32 = RULES;

    fn salvage(file: &mut Value) -> Vec<Part> {
        salvage::drop_damaged_parts(file)
    }
}

impl Save {
    /// Cheap however large the game, since its collections are shared.
    pub fn of(play: &Play, clock: Option<SavedClock>, now: Timestamp) -> Self {
        let game = play.game();
        Self {
            rules: game.versions().into_iter().max().unwrap_or(RULES),
            summary: Summary::of(game, play.last_tab(), now),
            clock,
            game: game.clone(),
            recording: play.recording().clone(),
            sitting: play.sitting().cloned(),
            rules_changed: false,
            past: vec![],
        }
    }

    /// Also returns the past games that a migration took out of it.
    pub(super) fn read(path: &Path) -> Result<(Loaded<Self>, Vec<Outcome>), Error> {
        let mut loaded = format::read::<Self>(path)?;
        let Self { game, recording, past, .. } = &mut loaded.file;
        if game.versions().iter().any(|rules| *rules > RULES) {
            return Err(Cause::Newer.in_file(path));
        }
        let began = recording.began;
        let outcome = |PastGame { number, replay }| Outcome { began, number, replay, score: None };
        let past = past.drain(..).map(outcome).collect();
        Ok((loaded, past))
    }
}
