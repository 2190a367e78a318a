//! The deals whose secrets the profile has seen: those of its scores, and those that it has begun.

use std::{fs, sync::OnceLock};

use super::{
    folders::{Folders, json_names_in},
    scores,
    slot_name::SlotName,
};
use crate::play::{Secret, Sighting};

/// The profile's memory of deals, as one sitting uses it.
#[derive(Clone)]
pub struct SeenDeals {
    folders: Folders,
    /// None for a game that is not saved, which leaves no mark.
    slot: Option<SlotName>,
    /// There may be thousands, so they are listed once. A game that ends later has left its mark.
    score_names: OnceLock<Vec<String>>,
}

impl SeenDeals {
    pub(super) fn new(folders: Folders, slot: Option<SlotName>) -> Self {
        Self { folders, slot, score_names: OnceLock::new() }
    }

    /// Whether a finished game had any of these secrets.
    pub(super) fn has_a_score(&self, secrets: &[Secret]) -> bool {
        let names = self.score_names.get_or_init(|| json_names_in(&self.folders.scores()));
        scores::have_shown(&self.folders, names, secrets)
    }

    /// Whether another game has shown any of these secrets. A game that has begun leaves its own mark on them.
    pub fn look_up(&self, sighting: &Sighting) -> bool {
        let own_name = self.slot.as_ref().map(|slot| format!("{slot}-{}", sighting.game));
        let mut is_seen = self.has_a_score(&sighting.secrets);
        for Secret { seed, of } in &sighting.secrets {
            let path = self.folders.seen().join(format!("{seed}-{of}"));
            match (fs::read_to_string(&path), &own_name) {
                // A kill may have lost the first move, and left the game's own mark.
                (Ok(name), _) => is_seen |= !name.is_empty() && Some(name) != own_name,
                (Err(_), Some(name)) if sighting.is_begun => {
                    // Without it, the score still marks the deal once the game ends.
                    let _ = fs::create_dir_all(self.folders.seen())
                        .and_then(|()| fs::write(path, name));
                }
                (Err(_), _) => {}
            }
        }
        is_seen
    }
}
