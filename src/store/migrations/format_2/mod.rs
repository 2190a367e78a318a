//! From format 1, that of release 0.1.0, to format 2.

mod colony;
mod packing;
mod workshop;

use serde_json::Value;

use super::games::{self, change_each};

pub fn save(file: &mut Value) {
    packing::unpack_recording(file);
    change_each(file, games::IN_A_SAVE, game);
}

pub fn replay(file: &mut Value) {
    change_each(file, games::IN_A_REPLAY, game);
}

fn game(game: &mut Value) {
    packing::unpack_at(game, "/campaign/dawn");
    change_each(game, games::COLONIES, colony::migrate);
    change_each(game, games::WORKSHOP, workshop::migrate);
}
