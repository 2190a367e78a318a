//! The commands that stock a Workshop before the player's first.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        Game,
        modes::command::{Request, parse},
    },
    kit::game::Mode,
    rules::Timestamp,
};

/// A recording keeps its own copy, so that it can still be checked after the samples change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Setup(Vec<String>);

impl Setup {
    /// Something to try on each tab.
    pub fn samples() -> Self {
        let lines = include_str!("../../assets/workshop/samples.txt").lines();
        let commands = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        Self(commands.map(str::to_owned).collect())
    }

    /// Returns whether every command was accepted. A scored game takes none.
    pub fn apply(&self, game: &mut Game, now: Timestamp) -> bool {
        let is_workshop = game.mode() == Mode::Workshop;
        self.0.iter().all(|line| match parse(line, Mode::Workshop) {
            Ok(Some(Request::Do(command))) => is_workshop && game.apply(&command, now).is_ok(),
            _ => false,
        })
    }
}

/// Stocks an empty Workshop with the samples, and records nothing.
#[cfg(test)]
pub fn furnish(game: &mut Game, now: Timestamp) {
    assert!(Setup::samples().apply(game, now), "a sample is refused");
}
