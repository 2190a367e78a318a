//! Files each game's replay and score, under a name that is that game's alone.

use super::{
    error::Error, folders::Folders, format, game_name, scores, slot_name::SlotName, writing,
};
use crate::play::Outcome;

/// A game that already has a score is left as it ended, so a kill can never count it twice.
pub(super) fn keep(folders: &Folders, slot: &SlotName, outcome: &Outcome) -> Result<(), Error> {
    let name = game_name::of(slot, outcome);
    let score_path = folders.scores().join(&name);
    let replay_path = folders.replays().join(&name);
    if score_path.exists() && replay_path.exists() {
        return Ok(());
    }
    // Neither waits for the other, since one folder may refuse while the other does not.
    let replayed = writing::make_folder_for(&replay_path)
        .and_then(|()| format::write(&replay_path, &outcome.replay));
    let scored = match &outcome.score {
        Some(score) if !score_path.exists() => scores::write(folders, &score_path, score),
        Some(_) | None => Ok(()),
    };
    replayed.and(scored)
}
