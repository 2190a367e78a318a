//! Gives a campaign of rules 1 the land, the stories and the council that one of rules 2 has.

use serde_json::{Value, json};

use super::{RULES_2, change_rates, complete};
use crate::store::migrations::format_3::{
    TABS,
    json::{each, fill, items, set},
    result::is_over,
};

const STORIES: usize = 3;
const FAMILIES: [&str; 12] = [
    "dumont", "faure", "garcia", "klein", "leroy", "martin", "novak", "petit", "rossi", "silva",
    "weber", "zola",
];

/// Gets a campaign as it is now, and as it was at its last dawn.
pub fn campaign(state: &mut Value, attempt: &Value) {
    for tab in TABS {
        each(state, &format!("games/{tab}"), |game| complete(tab, game, attempt));
    }
    // In a campaign no stars fall, and the market sells no runes.
    let land = json!({ "stars": [], "errands": RULES_2["campaign_errands"] });
    each(state, "games/hero/tuning", |tuning| set(tuning, land.clone()));
    each(state, "games/arena/stock/runes", |shelf| shelf["on_sale"] = json!(0));
    for nights in ["nights/*", "today"] {
        each(state, nights, |night| fill(night, json!({ "walked": false })));
    }
    each(state, "council", migrate_council);
    if !is_over("arena", &state["games"]["arena"]) {
        each(state, "games/mail", change_rates);
        deal_stories(state);
    }
}

fn migrate_council(council: &mut Value) {
    let today = json!({ "offer": [], "favours": [], "thanked": [], "boons": [] });
    fill(council, json!({ "charters": [], "stories": [], "today": today }));
}

/// Its street may also house people who are none of the town's twelve families, and have no story.
fn deal_stories(state: &mut Value) {
    let surnames = items(&state["games"]["mail"]["puzzle"]["street"]["families"]);
    let families = surnames.iter().filter_map(Value::as_str).map(str::to_lowercase);
    let known = families.filter(|family| FAMILIES.contains(&family.as_str()));
    let untold = known.take(STORIES).map(|family| json!({ "family": family, "stage": "untold" }));
    let stories: Value = untold.collect();
    each(state, "council", |council| council["stories"] = stories.clone());
}
