//! Opens a save in spite of damage to a part that the game can do without.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{error::Part, past_game::PastGame};
use crate::{games::Game, kit::game::read_json, play::Frame};

/// Returns the parts that it dropped. Whether the rest loads is for the caller to find out.
pub(super) fn drop_damaged_parts(save: &mut Value) -> Vec<Part> {
    let has_lost_dawn = drop_dawn(save);
    let has_lost_start = drop_game(save, "/recording/start");
    let has_lost_frames = drop_items::<Frame>(save, "/recording/frames");
    let has_lost_past = drop_items::<PastGame>(save, "/past");
    let mut lost = vec![];
    if has_lost_dawn {
        lost.push(Part::Dawn);
    }
    if has_lost_start || has_lost_frames || has_lost_past {
        lost.push(Part::Replay);
    }
    lost
}

fn reads_as<T: DeserializeOwned>(value: &Value) -> bool {
    read_json::<T>(&value.to_string()).is_ok()
}

fn drop_dawn(save: &mut Value) -> bool {
    if reads_as::<Game>(&save["game"]) {
        return false;
    }
    save.pointer_mut("/game/campaign/dawn").is_some_and(|dawn| !dawn.take().is_null())
}

fn drop_game(save: &mut Value, place: &str) -> bool {
    let Some(game) = save.pointer_mut(place) else { return false };
    let is_damaged = !reads_as::<Option<Game>>(game);
    if is_damaged {
        *game = Value::Null;
    }
    is_damaged
}

fn drop_items<T: DeserializeOwned>(save: &mut Value, list: &str) -> bool {
    let Some(Value::Array(items)) = save.pointer_mut(list) else { return false };
    let count = items.len();
    items.retain(reads_as::<T>);
    items.len() < count
}
