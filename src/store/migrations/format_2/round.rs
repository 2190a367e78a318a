//! What format 2 changes in a Round: its tuning no longer lists the surnames that a street is drawn from.

use serde_json::Value;

/// The street itself holds its residents' names, so nobody is lost.
pub fn migrate(round: &mut Value) {
    if let Some(tuning) = round.get_mut("tuning").and_then(Value::as_object_mut) {
        tuning.remove("families");
    }
}
