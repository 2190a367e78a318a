//! Enough of a game to list it.

use serde::{Deserialize, Serialize};

use crate::{
    games::Game,
    kit::game::{Level, Mode, Rank, Tab},
    rules::{Amount, Seed, Timestamp},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: Mode,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Rank::is_plain")]
    pub rank: Rank,
    /// Where the player last played. `seed` and `day` are those of this tab's game.
    pub tab: Option<Tab>,
    pub seed: Seed,
    pub day: Option<u8>,
    pub score: Amount,
    pub finished: bool,
    pub saved: Timestamp,
}

impl Summary {
    pub(super) fn of(game: &Game, last_tab: Option<Tab>, saved: Timestamp) -> Self {
        let tab = last_tab.unwrap_or(game.mode().tabs()[0]);
        Self {
            mode: game.mode(),
            level: game.deal().level,
            rank: game.deal().rank,
            tab: last_tab,
            seed: game.attempt(tab).map_or(game.deal().seed, |attempt| attempt.seed),
            day: game.progress(tab).map(|progress| progress.day),
            score: game.score(),
            finished: game.is_finished(),
            saved,
        }
    }
}
