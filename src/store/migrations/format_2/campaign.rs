//! What format 2 adds to a campaign on its first day: that morning, which its seed no longer deals.

use serde_json::Value;

/// Without it, a lost first night could not be tried again.
pub fn keep_first_dawn(save: &mut Value) {
    let campaign = &save["game"]["campaign"];
    let is_first_day = campaign["now"]["games"]["gates"]["town"]["day"] == 1;
    if !is_first_day || !campaign["dawn"].is_null() {
        return;
    }
    let is_its_morning = |other: &&Value| {
        other["attempt"]["begun"] == false
            && other["attempt"]["seed"] == campaign["attempt"]["seed"]
    };
    let start = &save["recording"]["start"]["campaign"];
    let Some(first) = [campaign, start].into_iter().find(is_its_morning) else { return };
    let morning = first["now"].clone();
    save["game"]["campaign"]["dawn"] = morning;
}
