//! From format 1, that of release 0.1.0, to format 2.

mod campaign;
mod colony;
mod packing;
mod recording;
mod round;
mod workshop;

use serde_json::Value;

use super::games::{self, change_each};

pub fn save(file: &mut Value) {
    packing::unpack_recording(file);
    recording::note_in_save(file);
    migrate_games(file, games::IN_A_SAVE);
    campaign::keep_first_dawn(file);
}

pub fn replay(file: &mut Value) {
    recording::note_in_replay(file);
    migrate_games(file, games::IN_A_REPLAY);
}

fn migrate_games(file: &mut Value, places: &[&str]) {
    let rules = file["rules"].clone();
    change_each(file, places, |game| {
        packing::unpack_at(game, "/campaign/dawn");
        // The file's one version of the rules becomes that of each of its games.
        change_each(game, games::ATTEMPTS, |attempt| attempt["rules"] = rules.clone());
        change_each(game, games::WORKSHOP, |workshop| workshop["rules"] = rules.clone());
        change_each(game, games::COLONIES, colony::migrate);
        change_each(game, games::ROUNDS, round::migrate);
        change_each(game, games::COLONY_ATTEMPT, colony::mark_as_classic);
        change_each(game, games::WORKSHOP, workshop::migrate);
    });
}
