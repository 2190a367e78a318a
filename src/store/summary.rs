//! Enough of a game to list it.

use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, Mode},
    kit::game::{Level, Players, Rank, Tab},
    rules::{Amount, Seed, Timestamp},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: Mode,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Rank::is_plain")]
    pub rank: Rank,
    #[serde(default, skip_serializing_if = "Players::is_one")]
    pub players: Players,
    /// Where the player last played. `seed` and `day` are those of this tab's game.
    pub tab: Option<Tab>,
    pub seed: Seed,
    /// None in the Workshop, and when that game has ended but other minigames have not.
    pub day: Option<u8>,
    pub score: Amount,
    pub finished: bool,
    pub saved: Timestamp,
}

impl Summary {
    pub(super) fn of(game: &Game, last_tab: Option<Tab>, saved: Timestamp) -> Self {
        let tab = last_tab.unwrap_or(game.mode().tabs()[0]);
        let progress = game.progress(tab);
        Self {
            mode: game.mode(),
            level: game.deal().level,
            rank: game.deal().rank,
            players: game.deal().players,
            tab: last_tab,
            seed: game.attempt(tab).map_or(game.deal().seed, |attempt| attempt.seed),
            day: progress.filter(|it| !it.over || game.is_finished()).map(|it| it.day),
            score: game.score(),
            finished: game.is_finished(),
            saved,
        }
    }
}
