//! The commands that stock a new game before the player's first.

use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, Mode, command::parse},
    kit::command::Request,
    rules::Timestamp,
};

/// A recording keeps its own copy, so that it can still be checked after the samples change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Setup(Vec<String>);

impl Setup {
    pub fn samples(mode: Mode) -> Self {
        let lines = mode.spec().samples.lines();
        let commands = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        Self(commands.map(str::to_owned).collect())
    }

    /// Returns whether every command was accepted. A scored game takes none.
    pub fn apply(&self, game: &mut Game, now: Timestamp) -> bool {
        let mode = game.mode();
        self.0.iter().all(|line| match parse(line, mode) {
            Ok(Some(Request::Do(command))) => !mode.is_scored() && game.play(&command, now).is_ok(),
            _ => false,
        })
    }
}
