//! Finds every game state in a file, so that a step reaches them all.

use serde_json::Value;

/// Where a save holds a game: as it is now, as it was when its recording began, and as older rules dealt it.
pub const IN_A_SAVE: &[&str] = &["/game", "/recording/start", "/recording/opening"];
pub const IN_A_REPLAY: &[&str] = &["/start"];

/// Where a game holds a colony. A campaign has a second one, in its last dawn.
pub const COLONIES: &[&str] = &[
    "/workshop/colony",
    "/minigames/games/nursery",
    "/campaign/now/games/nursery",
    "/campaign/dawn/games/nursery",
];
pub const ROUNDS: &[&str] = &[
    "/minigames/games/round",
    "/campaign/now/games/round",
    "/campaign/dawn/games/round",
    "/puzzle/round",
];
pub const ATTEMPTS: &[&str] = &[
    "/minigames/attempts/0",
    "/minigames/attempts/1",
    "/minigames/attempts/2",
    "/minigames/attempts/3",
    "/campaign/attempt",
    "/puzzle/attempt",
];
pub const COLONY_ATTEMPT: &[&str] = &["/minigames/attempts/2"];
pub const WORKSHOP: &[&str] = &["/workshop"];

/// Calls `step` on the object at each of `places`. A place that is absent or damaged is passed over.
pub fn change_each(outer: &mut Value, places: &[&str], mut step: impl FnMut(&mut Value)) {
    for place in places {
        if let Some(inner) = outer.pointer_mut(place).filter(|inner| inner.is_object()) {
            step(inner);
        }
    }
}
