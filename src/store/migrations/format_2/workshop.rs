//! What format 2 changes in the Workshop.

use serde_json::{Value, json};

/// The arena's one purse becomes that of its first player, who owns any unit that names no owner.
pub fn migrate(workshop: &mut Value) {
    let Some(arena) = workshop.get_mut("arena").and_then(Value::as_object_mut) else { return };
    let Some(purse) = arena.remove("purse") else { return };
    let players = json!({ "all": [{ "name": "Player", "purse": purse }], "selected": 0 });
    arena.insert("players".to_owned(), players);
}
